"""Tiles as SVG shapes. Every colour has a symbol of its own."""

from functools import cache
from typing import NamedTuple

from game.art.hexagons import SPRITE_PER_RADIUS, STROKED, corners, tile
from game.rules.terragon import Colour
from game.ui.canvas import Canvas
from game.ui.colours import PANEL, WHITE, mix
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
    Colour.CLEAR: "#dfe9ff",
}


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


@cache
def tile_art(colour: Colour) -> str:
    fill, (outline, pen) = FILLS[colour], SYMBOLS[colour]
    ink = f'{STROKED}"{pen}"' if pen else 'fill="{0}"'
    symbol = f'<path d="{outline}" {ink}/>'
    if colour is Colour.CLEAR:
        return tile(mix(PANEL, fill, 0.38), symbol, rim=fill, ink=WHITE)
    return tile(fill, symbol)


def draw_tile(canvas: Canvas, colour: Colour, centre: Point, radius: float) -> None:
    canvas.sprite(tile_art(colour), centre, radius * SPRITE_PER_RADIUS)
