"""The table in play: its spaces as targets, and what it shows of the move that is being chosen."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import dist
from statistics import fmean
from typing import NamedTuple

from game.games.terragon import by_ear
from game.games.terragon.views.camera import Camera
from game.games.terragon.views.table import LIT_SPACE, Arts, TableView
from game.games.terragon.views.tiles import tile_art
from game.language.messages import Text, series
from game.rules.hexes import Space, centre
from game.rules.terragon import Colour, Terragon
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.page import Page, Target
from game.ui.widgets import LIT

LEAN = 1e-6  # stage units to a row: only enough to break a tie


class Spaces(NamedTuple):
    """As one frame shows them."""

    view: TableView
    state: Terragon
    legal: Mapping[Space, Colour]  # those that a tap would fill, and with what
    lit: Sequence[Space]  # by a hint or a tutorial

    @property
    def in_reading_order(self) -> list[Space]:
        """The tiles, the spaces round them, and the rocks that are in sight."""
        rocks = filter(self.view.has_ground_at, self.state.options.rocks)
        spaces = [*self.state.open_spaces, *self.state.table, *rocks]
        return sorted(spaces, key=lambda space: space[::-1])

    def focus_box(self, space: Space) -> Box:
        """Two spaces lie equally far up. An unseen lean has Up and Down keep a space's number."""
        return self.view.camera.box_of(space).move(-LEAN * space[1], 0)

    def tell(self, space: Space) -> Text:
        lit = LIT if space in self.lit else ""
        return series(lit, by_ear.tell_space(self.state, space, self.legal.get(space)))

    def sight_of(self, space: Space) -> tuple[Text, Box, Callable[[], Text]]:
        """Its label, its box and its state, for a listener who looks round."""
        return by_ear.place_of(space), self.focus_box(space), partial(self.tell, space)

    def nearest_to(self, space: Space) -> Space | None:
        """Of those that are worth choosing."""
        choices = self.lit or self.legal
        return min(choices, key=lambda each: dist(centre(each), centre(space)), default=None)

    def target(self, space: Space, pick: Callable[[Space], None], is_first: bool = False) -> Target:
        return Target(
            ("space", space),
            by_ear.place_of(space),
            self.focus_box(space),
            partial(pick, space),
            primary=is_first,
            radius=None,
            is_futile=space not in self.legal,
            is_ringed=space in self.lit,
            shows=self._middle_of_captures(space) if space in self.lit else None,
            contains=partial(self.view.camera.is_in, space),
            drop_zone=True,
            state=partial(self.tell, space),
        )

    def _middle_of_captures(self, space: Space) -> Point | None:
        places = [self.view.camera.centre_of(tile) for tile in self.state.captures(space)]
        return (fmean(x for x, _ in places), fmean(y for _, y in places)) if places else None

    def draw(self, legal_art: str, other_art: str) -> None:
        """One that is off the island waits until the table has glided."""
        view = self.view
        arts = tuple(
            (space, legal_art if space in self.legal else other_art)
            for space in self.state.open_spaces
        )
        view.canvas.still(_draw_hollows, view.camera, view.sharp_radius, view.ground, arts)
        view.stamp(LIT_SPACE, self.lit)

    def draw_preview(self, page: Page) -> None:
        """What a tile would do where the player points."""
        match page.attention.considered:
            case ("space", (int(q), int(r))):
                space, view = (q, r), self.view
            case _:
                return
        if colour := self.legal.get(space):
            zoom = 0.68 if space in self.lit else 1  # so that it still shows as lit
            if self.state.dice and (captures := self.state.captures(space)):
                view.rings(captures)
                view.capturing(space, len(captures), zoom)
            else:
                view.sprite(tile_art(colour), view.camera.centre_of(space), zoom, 0.55)
        if page.attention.by_keys:
            view.focus(space)


def _draw_hollows(
    canvas: Canvas, camera: Camera, sharp_radius: float, ground: Box, arts: Arts
) -> None:
    view = TableView(canvas, camera, sharp_radius, ground)
    for space, art in arts:
        view.stamp(art, filter(view.has_ground_at, [space]))
