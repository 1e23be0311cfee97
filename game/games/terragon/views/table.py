"""The tiles on the table, the spaces around them, and the marks laid over both."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.art.hexagons import SPRITE_PER_RADIUS, STROKED, hexagon
from game.games.terragon.views.camera import Camera
from game.games.terragon.views.tiles import tile_art
from game.language.messages import Text
from game.rules.hexes import Space
from game.rules.terragon import Colour, Place
from game.ui.canvas import Canvas
from game.ui.colours import BLACK, BUTTON, GOLD, INK, PANEL, SOFT, TABLE, THICK_FOCUS, WHITE, mix
from game.ui.geometry import Box, Point
from game.ui.icons import icon
from game.ui.motion import bounce, ease_out, phase

PLAIN_SPACE = hexagon("none", BUTTON, 4, 80)
LEGAL_SPACE = hexagon(mix(PANEL, BUTTON, 0.55), mix(BUTTON, SOFT, 0.55), 5, 80)
_CROSS = icon("cross", mix(BUTTON, SOFT, 0.4))
BARRED_SPACE = f'{PLAIN_SPACE}<g transform="scale(.36)">{_CROSS}</g>'
# Dark inside and broken round the edge, so that it looks like no tile, even in grey.
BARRED_LIT_SPACE = hexagon(TABLE, "none", 0) + "".join(
    f'<path d="M-24-66L0-80L24-66" transform="rotate({turn})" {STROKED.format(GOLD)}"11"/>'
    for turn in range(0, 360, 60)
)
_ARROW = f'<path d="M0-30V28M-24 6L0 30L24 6" {STROKED}"{{1}}"/>'
LIT_SPACE = BARRED_LIT_SPACE + _ARROW.format(GOLD, 13)
_RECENT = f'<circle cy="-56" r="11" fill="{WHITE}" stroke="{INK}" stroke-width="5"/>'


_THICK_RIM = BARRED_LIT_SPACE.replace('"11"', '"20"')
_THICK = {  # what takes their place in high contrast
    LEGAL_SPACE: hexagon(BUTTON, WHITE, 9, 80),
    BARRED_LIT_SPACE: _THICK_RIM,
    LIT_SPACE: _THICK_RIM + _ARROW.format(WHITE, 22),
}
_THICK_FOCUS = hexagon("none", BLACK, 36, 100) + hexagon("none", THICK_FOCUS, 22, 95)


def _ring(colour: str) -> str:
    return hexagon("none", INK, 23, 96) + hexagon("none", colour, 13, 92)


class TableView(NamedTuple):
    canvas: Canvas
    camera: Camera
    sharp_radius: float  # where a gliding camera will come to rest; sprites are made for that size

    @classmethod
    def still(cls, canvas: Canvas, area: Box, spaces: Iterable[Space]) -> "TableView":
        camera = Camera.fitting(area, list(spaces))
        return cls(canvas, camera, camera.radius)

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

    def tiles(self, table: Mapping[Space, Colour]) -> None:
        for space in sorted(table, key=lambda space: space[1]):  # lower rows overlap higher ones
            self.stamp(tile_art(table[space]), [space])

    def rings(self, spaces: Iterable[Space]) -> None:
        self.stamp(_ring(GOLD), spaces)

    def focus(self, space: Space) -> None:
        self.stamp(_THICK_FOCUS if self.canvas.has_thick_marks else _ring(WHITE), [space])

    def alarm(self, spaces: Iterable[Space], shake: float) -> None:
        """Point at the tiles that stand in a move's way."""
        for space in spaces:
            x, y = self.camera.centre_of(space)
            self.sprite(hexagon("none", WHITE, 16, 94), (x + 6 * shake, y))
            self.canvas.pill("!", (x + 6 * shake, y - self.camera.radius * 0.85), 20, WHITE, INK)

    def recent(self, spaces: Iterable[Space]) -> None:
        """A dot on each tile of the latest turn."""
        self.stamp(_RECENT, spaces)

    def landing(self, move: Place, progress: float) -> None:
        """A tile that drops, hops once, and sends a ripple over the table."""
        x, y = self.camera.centre_of(move.space)
        ripple = phase(progress, 0.33, 1)
        if ripple:
            wave = hexagon("none", WHITE, 6)
            self.sprite(wave, (x, y), 1 + 0.6 * ease_out(ripple), 0.7 * (1 - ripple))
        height = bounce(progress, 1)
        self.sprite(
            tile_art(move.colour), (x, y - height * self.camera.radius * 0.7), 1 + height / 4
        )

    def tag(self, text: Text, space: Space, *, below: bool = True) -> None:
        (x, y), away = self.camera.centre_of(space), self.camera.radius + 6
        self.canvas.pill(text, (x, y + away if below else y - away), 21, GOLD, INK)
