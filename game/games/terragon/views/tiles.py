"""Tiles as SVG shapes. Every colour has a symbol of its own."""

from functools import cache
from typing import NamedTuple

from game.art.dice import SQUASH_STEPS
from game.art.hexagons import SPRITE_PER_RADIUS, STROKED, corners, tile
from game.art.shapes import disc, line
from game.rules.terragon import Colour
from game.ui.canvas import Canvas
from game.ui.colours import INK, WHITE
from game.ui.geometry import Point

FILLS = {
    Colour.RED: "#e8453c",
    Colour.ORANGE: "#ff9233",
    Colour.YELLOW: "#ffdc4a",
    Colour.PINK: "#ff9fcf",
    Colour.GREEN: "#58c84d",
    Colour.TEAL: "#27d3c3",
    Colour.BLUE: "#3f7df6",
    Colour.PURPLE: "#a468ef",
    Colour.CLEAR: "#d6ebff",
}
PUPILS = "".join(disc(x, -24, 11, INK) + disc(x + 4, -28, 3.5, WHITE) for x in (-29, 29))


class Symbol(NamedTuple):
    outline: str  # an SVG path of only M, L, C and z, which paper can draw too
    pen: int = 0  # with none it is filled


SYMBOLS = {
    Colour.RED: Symbol("M0-34L33 24L-33 24z"),
    Colour.ORANGE: Symbol(
        "M8-33C-10-37-27-26-32-9C-37 8-28 26-11 32C6 38 25 30 32 13C20 15 8 10 3-1C-3-12-1-25 8-33z"
    ),
    Colour.YELLOW: Symbol(f"M{corners(38, 16, count=10).replace(' ', 'L')}z"),
    Colour.PINK: Symbol("M0 32C-58-6-22-48 0-18C22-48 58-6 0 32z"),
    Colour.GREEN: Symbol("M-25-25L25-25L25 25L-25 25z"),
    Colour.TEAL: Symbol("M-26 0L26 0M0-26L0 26", pen=17),
    Colour.BLUE: Symbol("M-25 0L25 0", pen=20),
    Colour.PURPLE: Symbol(
        "M0-24C13-24 24-13 24 0C24 13 13 24 0 24C-13 24-24 13-24 0C-24-13-13-24 0-24z", pen=13
    ),
    Colour.CLEAR: Symbol("M-28 12L8-24M-6 26L26-6", pen=8),
}


def _tile(colour: Colour, placing: str = "scale(1)") -> str:
    outline, pen = SYMBOLS[colour]
    ink = f'{STROKED}"{pen}"' if pen else 'fill="{0}"'
    symbol = f'<g transform="{placing}"><path d="{outline}" {ink}/></g>'
    if colour is Colour.CLEAR:
        return tile(FILLS[colour], symbol, rim=WHITE, ink="#5b82b8")
    return tile(FILLS[colour], symbol)


@cache
def tile_art(colour: Colour) -> str:
    return _tile(colour)


@cache
def worried_art(colour: Colour) -> str:
    """Its symbol is where a mouth would be. `PUPILS` go over it."""
    eye = line("M6-24a23 25 0 1 0 46 0a23 25 0 1 0-46 0", INK, 4, WHITE)
    eye += line("M12-66Q28-56 50-56", INK, 8)
    return f'{_tile(colour, "translate(0 40) scale(.66)")}{eye}<g transform="scale(-1 1)">{eye}</g>'


def squashed_art(art: str, squash: float) -> str:
    """Wider and lower, in few enough steps that each is drawn only once."""
    flat = round(squash * SQUASH_STEPS) / SQUASH_STEPS
    return f'<g transform="matrix({1 + flat} 0 0 {1 - flat} 0 {90 * flat})">{art}</g>'


def draw_tile(canvas: Canvas, colour: Colour, centre: Point, radius: float) -> None:
    canvas.sprite(tile_art(colour), centre, radius * SPRITE_PER_RADIUS)
