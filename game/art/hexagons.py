"""Hexagons as SVG shapes: flat ones, and tiles with thickness."""

import math
from functools import cache

from game.ui.colours import BLACK, WHITE, edge_of, mix

SPRITE_PER_RADIUS = 200 / 90  # a space's corners lie 90 units from the middle of its sprite
THICKNESS = 14  # of a tile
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
    side, inked = edge_of(fill), symbol.format(ink or mix(fill, BLACK, 0.68))
    top = hexagon(fill, rim or mix(fill, BLACK, 0.24), 6, 85)
    shine = f'<path d="M-58-4V-34L-16-58" {STROKED.format(mix(fill, WHITE, 0.55))}"8"/>'
    face = f'<g transform="translate(0 {-THICKNESS / 2})">{top}{shine}{inked}</g>'
    return hexagon(side, side, 10, 85, THICKNESS / 2) + face
