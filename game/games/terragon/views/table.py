"""The tiles on the sand, the spaces pressed into it, and the marks laid over both."""

import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.art.hexagons import SPRITE_PER_RADIUS, STROKED, THICKNESS, corners, hexagon
from game.art.shapes import at, disc, line
from game.games.terragon.views.camera import Camera
from game.games.terragon.views.island import draw_island
from game.games.terragon.views.rocks import THICK_ROCK, rock_art, rocks_near
from game.games.terragon.views.tiles import PUPILS, tile_art, worried_art
from game.rules.hexes import Space
from game.rules.terragon import Colour, Terragon
from game.ui.canvas import Canvas
from game.ui.colours import BLACK, BUTTON, GOLD, INK, PAPER, SOFT, THICK_FOCUS, WHITE
from game.ui.geometry import Box, Point, around
from game.ui.icons import icon

Arts: TypeAlias = tuple[tuple[Space, str], ...]

DAMP, DEEP = "#9a6208", "#2e1802"  # the sand in a hollow, and in a lit one
GAIN = "#12803c"
GLANCE = 0.11  # how far pupils move, in a space's radii
PICTURE_MARGIN = 0.1  # of sand round the tiles of a picture, as a share of its shorter side


def _shade(colour: str, opacity: float, radius: float, drop: float = 0) -> str:
    """See-through, so that it suits every land's sand."""
    paint = f'fill="{colour}" opacity="{opacity}" transform="translate(0 {drop})"'
    return f'<polygon points="{corners(radius)}" {paint}/>'


def _broken_rim(colour: str, width: float) -> str:
    return "".join(
        f'<path d="M-24-66L0-80L24-66" transform="rotate({turn})" {STROKED.format(colour)}'
        f'"{width}"/>'
        for turn in range(0, 360, 60)
    )


def _cross(colour: str, opacity: float) -> str:
    return f'<g transform="scale(.36)" opacity="{opacity}">{icon("cross", colour)}</g>'


_LIP = f'<path d="M-57-33L0-66L57-33V-23L0-55L-57-23z" fill="{DAMP}" opacity=".25"/>'
_ARROW = f'<path d="M0-30V28M-24 6L0 30L24 6" {STROKED}"{{1}}"/>'
PLAIN_SPACE = _shade(DAMP, 0.15, 60)
LEGAL_SPACE = _shade(DAMP, 0.36, 66) + _LIP
BARRED_SPACE = _shade(DAMP, 0.08, 60) + _cross(DAMP, 0.7)
# Dark inside and broken round the edge, so that it looks like no tile, even in grey.
LIT_SPACE = hexagon(DEEP, GOLD, 20, 92) + _broken_rim(WHITE, 8) + _ARROW.format(GOLD, 13)
CAPTURING_SPACE = hexagon(PAPER, "none", 0, 80) + _broken_rim(GAIN, 13)
SHADOW = f'<g transform="translate(7 0)">{_shade(BLACK, 0.17, 86, THICKNESS)}</g>'
_HALF_LOOP = line("M-48-14A50 50 0 0 1 40-30M46-60V-26H12", PAPER, 17)
LOOP = f"{disc(0, 0, 96, PAPER)}{disc(0, 0, 86, INK)}{_HALF_LOOP}{at(0, 0, _HALF_LOOP, turn=180)}"
_RECENT = f'<circle cy="-66" r="10" fill="{WHITE}" stroke="{INK}" stroke-width="5"/>'

_THICK_RIM = hexagon(BLACK, "none", 0) + _broken_rim(GOLD, 20)
_OUTLINED = hexagon("none", BUTTON, 4, 80)
_THICK = {  # what takes their place in high contrast, where the sand is black
    PLAIN_SPACE: _OUTLINED,
    LEGAL_SPACE: hexagon(BUTTON, WHITE, 9, 80),
    BARRED_SPACE: _OUTLINED + _cross(SOFT, 1),
    LIT_SPACE: _THICK_RIM + _ARROW.format(WHITE, 22),
}
_THICK_FOCUS = hexagon("none", BLACK, 36, 100) + hexagon("none", THICK_FOCUS, 22, 95)


def _ring(colour: str) -> str:
    return hexagon("none", INK, 21, 99) + hexagon("none", colour, 12, 95)


@lru_cache(maxsize=4)
def threatened(state: Terragon) -> Mapping[Space, Space]:
    """Each tile that one more would capture, and the space for that one."""
    return {tile: gap for gap in state.open_spaces for tile in state.captures(gap)}


_fitting = lru_cache(maxsize=4)(Camera.fitting)  # a picture is drawn again in every frame


class TableView(NamedTuple):
    canvas: Canvas
    camera: Camera
    sharp_radius: float  # where a gliding camera will come to rest; sprites are made for that size
    ground: Box  # the island, off which no hollow or rock is drawn

    @classmethod
    def on_an_island(cls, canvas: Canvas, box: Box, spaces: Iterable[Space]) -> "TableView":
        """For a picture. It draws the sand, and fits these spaces on it."""
        draw_island(canvas, box)
        margin = PICTURE_MARGIN * min(box.size)
        camera = _fitting(box.inflate(-margin, -margin).move(0, -margin / 8), tuple(spaces))
        return cls(canvas, camera, camera.radius, box)

    @classmethod
    def picture_of(
        cls, canvas: Canvas, box: Box, state: Terragon, more: Iterable[Space] = ()
    ) -> "TableView":
        """An island with room for a position's tiles and rocks, and for some `more` spaces."""
        return cls.on_an_island(canvas, box, [*state.table, *rocks_near(state), *more])

    def has_ground_at(self, space: Space) -> bool:
        return self.camera.shows(space, self.ground)

    def stamp(self, art: str, spaces: Iterable[Space], opacity: float = 1.0) -> None:
        art = _THICK.get(art, art) if self.canvas.has_thick_marks else art
        for space in spaces:
            self.sprite(art, self.camera.centre_of(space), opacity=opacity)

    def sprite(self, art: str, centre: Point, zoom: float = 1.0, opacity: float = 1.0) -> None:
        size, zoom = (
            self.sharp_radius * SPRITE_PER_RADIUS,
            zoom * self.camera.radius / self.sharp_radius,
        )
        self.canvas.sprite(art, centre, size, zoom=zoom, opacity=opacity)

    def tiles(
        self,
        table: Mapping[Space, Colour],
        worried: Mapping[Space, Space] | None = None,
        watched: Point | None = None,
        rocks: Iterable[Space] = (),
    ) -> None:
        """Those that are `worried` have their eyes on what is `watched`, or else on their gap."""
        gaps = {space: gap for space, gap in (worried or {}).items() if space in table}
        arts = tuple((s, (worried_art if s in gaps else tile_art)(c)) for s, c in table.items())
        rock = THICK_ROCK if self.canvas.has_thick_marks else rock_art(self.canvas.land)
        stones = tuple((space, rock) for space in rocks if self.has_ground_at(space))
        self.canvas.still(_draw_tiles, self.camera, self.sharp_radius, arts, stones)
        for space, gap in gaps.items():
            self._pupils(space, watched or self.camera.centre_of(gap))

    def position(self, state: Terragon) -> None:
        """Once the game is over, no tile has anything to fear."""
        self.tiles(state.table, threatened(state) if state.turn else {}, rocks=state.options.rocks)

    def _pupils(self, space: Space, watched: Point) -> None:
        (x, y), radius = self.camera.centre_of(space), self.camera.radius
        share = GLANCE * radius / max(radius, math.dist((x, y), watched))
        self.sprite(PUPILS, (x + (watched[0] - x) * share, y + (watched[1] - y) * share))

    def capturing(self, space: Space, count: int, zoom: float = 1) -> None:
        """The mark of a space where a tile would capture so many."""
        centre, radius = self.camera.centre_of(space), self.camera.radius * zoom
        self.canvas.sprite(CAPTURING_SPACE, centre, radius * SPRITE_PER_RADIUS)
        self.canvas.text(f"+{count}", around(centre, radius * 1.5), radius * 0.8, INK)

    def loops(self, gaps: Iterable[Space]) -> None:
        for gap in gaps:
            self.sprite(LOOP, self.camera.centre_of(gap), 0.52)

    def rings(self, spaces: Iterable[Space]) -> None:
        self.stamp(_ring(GOLD), spaces)

    def focus(self, space: Space) -> None:
        self.stamp(_THICK_FOCUS if self.canvas.has_thick_marks else _ring(WHITE), [space])

    def alarm(self, spaces: Iterable[Space], shake: float) -> None:
        """Point at the tiles that stand in a move's way."""
        for space in spaces:
            x, y = self.camera.centre_of(space)
            self.sprite(_ring(WHITE), (x + 6 * shake, y))
            self.canvas.pill("!", (x + 6 * shake, y - self.camera.radius * 0.85), 20, INK, WHITE)

    def recent(self, spaces: Iterable[Space]) -> None:
        """A dot on each tile of the latest turn."""
        self.stamp(_RECENT, spaces)


def _draw_tiles(
    canvas: Canvas, camera: Camera, sharp_radius: float, tiles: Arts, rocks: Arts
) -> None:
    """Lower rows overlap higher ones."""
    view = TableView(canvas, camera, sharp_radius, camera.area)
    view.stamp(SHADOW, dict(tiles))
    for space, art in sorted(tiles + rocks, key=lambda pair: pair[0][1]):
        view.stamp(art, [space])
