"""Tiles and empty spaces as SVG shapes. Every colour has a symbol of its own."""

import math
from functools import cache

from game.rules.terragon import Colour
from game.ui.canvas import Canvas
from game.ui.theme import BLACK, PANEL, WHITE, Point, edge_of, mix

SPRITE_PER_RADIUS = 200 / 90  # a space's corners lie 90 units from the middle of its sprite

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


def _points(*radii: float, count: int = 6) -> str:
    corners = ((radii[n % len(radii)], math.tau * n / count) for n in range(count))
    return " ".join(f"{r * math.sin(turn):.2f},{-r * math.cos(turn):.2f}" for r, turn in corners)


_STROKED = 'fill="none" stroke="{0}" stroke-linecap="round" stroke-width='
_SYMBOLS = {
    Colour.RED: '<path d="M0-34L33 24H-33z" fill="{0}"/>',
    Colour.ORANGE: '<path d="M8-33A34 34 0 1 0 32 13A27 27 0 0 1 8-33z" fill="{0}"/>',
    Colour.YELLOW: f'<polygon points="{_points(38, 16, count=10)}" fill="{{0}}"/>',
    Colour.PINK: '<path d="M0 32C-58-6-22-48 0-18C22-48 58-6 0 32z" fill="{0}"/>',
    Colour.GREEN: '<rect x="-25" y="-25" width="50" height="50" rx="3" fill="{0}"/>',
    Colour.TEAL: f'<path d="M-26 0H26M0-26V26" {_STROKED}"17"/>',
    Colour.BLUE: f'<path d="M-25 0H25" {_STROKED}"20"/>',
    Colour.PURPLE: f'<circle r="24" {_STROKED}"13"/>',
    Colour.CLEAR: f'<path d="M-28 12L8-24M-6 26L26-6" {_STROKED}"8"/>',
}


@cache
def hexagon(fill: str, stroke: str, width: float, radius: float = 84, drop: float = 0) -> str:
    return (
        f'<polygon points="{_points(radius - width / 2)}" fill="{fill}" stroke="{stroke}" '
        f'stroke-width="{width}" stroke-linejoin="round" transform="translate(0 {drop})"/>'
    )


@cache
def tile_art(colour: Colour) -> str:
    fill = FILLS[colour]
    if colour is Colour.CLEAR:
        glass = mix(PANEL, fill, 0.38)
        side, top, ink = edge_of(glass), hexagon(glass, fill, 6, drop=-3), WHITE
    else:
        side, top, ink = edge_of(fill), hexagon(fill, fill, 10, 85, -3), mix(fill, BLACK, 0.68)
    symbol = f'<g transform="translate(0 -3)">{_SYMBOLS[colour].format(ink)}</g>'
    return hexagon(side, side, 10, 85, 6) + top + symbol


def draw_tile(canvas: Canvas, colour: Colour, centre: Point, radius: float) -> None:
    canvas.sprite(tile_art(colour), centre, radius * SPRITE_PER_RADIUS)
