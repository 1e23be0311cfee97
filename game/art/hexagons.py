"""Hexagons as SVG shapes: flat ones, and tiles with thickness."""

import math
from functools import cache

from game.ui.colours import BLACK, edge_of, mix

SPRITE_PER_RADIUS = 200 / 90  # a space's corners lie 90 units from the middle of its sprite
STROKED = 'fill="none" stroke="{0}" stroke-linecap="round" stroke-width='
PLUS = f'<path d="M-26 0H26M0-26V26" {STROKED}"17"/>'


def corners(*radii: float, count: int = 6) -> str:
    turns = ((radii[n % len(radii)], math.tau * n / count) for n in range(count))
    return " ".join(f"{r * math.sin(turn):.2f},{-r * math.cos(turn):.2f}" for r, turn in turns)


@cache
def hexagon(fill: str, stroke: str, width: float, radius: float = 84, drop: float = 0) -> str:
    return (
        f'<polygon points="{corners(radius - width / 2)}" fill="{fill}" stroke="{stroke}" '
        f'stroke-width="{width}" stroke-linejoin="round" transform="translate(0 {drop})"/>'
    )


def tile(fill: str, symbol: str, rim: str = "", ink: str = "") -> str:
    """`symbol` has a {0} wherever it takes the ink."""
    top = hexagon(fill, rim, 6, drop=-3) if rim else hexagon(fill, fill, 10, 85, -3)
    inked, side = symbol.format(ink or mix(fill, BLACK, 0.68)), edge_of(fill)
    return f'{hexagon(side, side, 10, 85, 6)}{top}<g transform="translate(0 -3)">{inked}</g>'
