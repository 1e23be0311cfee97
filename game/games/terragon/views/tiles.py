"""Tiles as SVG shapes. Every colour has a symbol of its own."""

from functools import cache

from game.rules.terragon import Colour
from game.ui.canvas import Canvas
from game.ui.theme import PANEL, WHITE, Point, mix
from game.views.hexagons import PLUS, SPRITE_PER_RADIUS, STROKED, corners, tile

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


_SYMBOLS = {
    Colour.RED: '<path d="M0-34L33 24H-33z" fill="{0}"/>',
    Colour.ORANGE: '<path d="M8-33A34 34 0 1 0 32 13A27 27 0 0 1 8-33z" fill="{0}"/>',
    Colour.YELLOW: f'<polygon points="{corners(38, 16, count=10)}" fill="{{0}}"/>',
    Colour.PINK: '<path d="M0 32C-58-6-22-48 0-18C22-48 58-6 0 32z" fill="{0}"/>',
    Colour.GREEN: '<rect x="-25" y="-25" width="50" height="50" rx="3" fill="{0}"/>',
    Colour.TEAL: PLUS,
    Colour.BLUE: f'<path d="M-25 0H25" {STROKED}"20"/>',
    Colour.PURPLE: f'<circle r="24" {STROKED}"13"/>',
    Colour.CLEAR: f'<path d="M-28 12L8-24M-6 26L26-6" {STROKED}"8"/>',
}


@cache
def tile_art(colour: Colour) -> str:
    fill, symbol = FILLS[colour], _SYMBOLS[colour]
    if colour is Colour.CLEAR:
        return tile(mix(PANEL, fill, 0.38), symbol, rim=fill, ink=WHITE)
    return tile(fill, symbol)


def draw_tile(canvas: Canvas, colour: Colour, centre: Point, radius: float) -> None:
    canvas.sprite(tile_art(colour), centre, radius * SPRITE_PER_RADIUS)
