"""The table in play: its spaces as targets, and what it shows of the move that is being chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from math import dist
from statistics import fmean
from typing import NamedTuple

from game.games.terragon import by_ear
from game.games.terragon.draft import Draft
from game.games.terragon.views.camera import Camera
from game.games.terragon.views.table import (
    BARRED_LIT_SPACE,
    BARRED_SPACE,
    LEGAL_SPACE,
    LIT_SPACE,
    PLAIN_SPACE,
    TableView,
)
from game.games.terragon.views.tiles import tile_art
from game.language.messages import Text, series
from game.rules.core import Expects
from game.rules.hexes import Space, centre
from game.rules.terragon import Place
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point
from game.ui.page import Page, Target
from game.ui.widgets import LIT

LEAN = 1e-6  # stage units to a row: only enough to break a tie


class Spaces(NamedTuple):
    """As one frame shows them."""

    view: TableView
    draft: Draft
    lit: Sequence[Space]  # by a hint or a tutorial

    @property
    def in_reading_order(self) -> list[Space]:
        """The tiles and the spaces round them."""
        return sorted([*self.draft.spaces, *self.draft.table], key=lambda space: space[::-1])

    def focus_box(self, space: Space) -> Box:
        """Two spaces lie equally far up. An unseen lean has Up and Down keep a space's number."""
        return self.view.camera.box_of(space).move(-LEAN * space[1], 0)

    def tell(self, space: Space) -> Text:
        state, table = self.draft.state, self.draft.table
        if space in table:
            return by_ear.tell_tile(table, space)
        move = Place(self.draft.colour, space)
        return series(
            LIT if space in self.lit else "",
            by_ear.tell_prospect(state, move) if state.expects is Expects.MOVE else "",
            by_ear.tell_neighbours(table, space),
        )

    def sight_of(self, space: Space) -> tuple[Text, Box, Callable[[], Text]]:
        """Its label, its box and its state, for a listener who looks round."""
        return by_ear.place_of(space), self.focus_box(space), partial(self.tell, space)

    def add_targets(self, page: Page, pick: Callable[[Space], None], near: Space | None) -> None:
        """The focus starts `near` a space, if one is given."""
        legal = self.draft.legal
        first = near and min(
            self.lit or legal, key=lambda space: dist(centre(space), centre(near)), default=None
        )
        for space in self.in_reading_order:
            page.add(
                Target(
                    ("space", space),
                    by_ear.place_of(space),
                    self.focus_box(space),
                    partial(pick, space),
                    primary=space == first,
                    radius=None,
                    is_futile=space not in legal and space not in self.lit,
                    is_ringed=space in self.lit,
                    shows=self._middle_of_captures(space) if space in self.lit else None,
                    contains=partial(self.view.camera.is_in, space),
                    drop_zone=True,
                    state=partial(self.tell, space),
                )
            )

    def _middle_of_captures(self, space: Space) -> Point | None:
        places = [self.view.camera.centre_of(tile) for tile in self.draft.state.captures(space)]
        return (fmean(x for x, _ in places), fmean(y for _, y in places)) if places else None

    def draw(self, is_placing: bool, is_free_choice: bool) -> None:
        """Without a free choice, an unlit space would be refused."""
        view = self.view
        legal = LEGAL_SPACE if is_placing and is_free_choice else PLAIN_SPACE
        barred = BARRED_SPACE if is_placing else PLAIN_SPACE
        view.canvas.still(_draw_hollows, view.camera, view.sharp_radius, self.draft, legal, barred)
        for space in self.lit:
            view.stamp(LIT_SPACE if space in self.draft.legal else BARRED_LIT_SPACE, [space])

    def draw_preview(self, page: Page) -> None:
        """What a tile would do where the player points."""
        match page.attention.considered:
            case ("space", (int(q), int(r))):
                space, view = (q, r), self.view
            case _:
                return
        if space in self.draft.legal:
            zoom = 0.68 if space in self.lit else 1  # so that it still shows as lit
            if captures := self.draft.state.captures(space):
                view.rings(captures)
                view.capturing(space, len(captures), zoom)
            else:
                view.sprite(tile_art(self.draft.colour), view.camera.centre_of(space), zoom, 0.55)
        if page.attention.by_keys:
            view.focus(space)


def _draw_hollows(
    canvas: Canvas, camera: Camera, sharp_radius: float, draft: Draft, legal: str, barred: str
) -> None:
    """One that is off the sand waits until the table has glided."""
    view, allowed = TableView(canvas, camera, sharp_radius), draft.legal
    for space in filter(camera.shows, draft.spaces):
        view.stamp(legal if space in allowed else barred, [space])
