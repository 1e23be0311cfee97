"""Celebrations: a burst of sparks, and confetti."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

from game.ui.canvas import Canvas
from game.ui.motion import between, ease_out, swell
from game.ui.theme import GOLD, STAGE, WHITE, Point

CONFETTI_COLOURS = ("#e8453c", "#ff9233", "#ffdc4a", "#ff9fcf", "#58c84d", "#27d3c3", "#a468ef")
CONFETTI_PIECES = 44
CONFETTI_SECONDS = 1.5
TURN_STEP = 30  # few enough angles that every turned piece stays in the cache
PIECE = '<rect x="-70" y="-40" width="140" height="80" rx="20" fill="{}" transform="rotate({})"/>'
SPARK = '<path d="M0-95Q14-14 95 0Q14 14 0 95Q-14 14-95 0Q-14-14 0-95z" fill="{}"/>'


def draw_burst(canvas: Canvas, centre: Point, reach: float, count: int, progress: float) -> None:
    if not 0 < progress < 1:
        return
    zoom = round(swell(progress) * 8) / 8
    for number in range(count):
        angle = math.tau * (number + 0.5) / count
        distance = reach * between(0.3, 1 if number % 2 else 0.75, ease_out(progress))
        at = (centre[0] + math.cos(angle) * distance, centre[1] + math.sin(angle) * distance)
        canvas.sprite(SPARK.format(WHITE if number % 2 else GOLD), at, 36, zoom=zoom)


class _Piece(NamedTuple):
    colour: str
    rest: Point
    spin: float


@cache
def _confetti() -> list[_Piece]:
    scatter = Random(7)
    pieces = []
    for number in range(CONFETTI_PIECES):
        colour = CONFETTI_COLOURS[number % len(CONFETTI_COLOURS)]
        from_edge = 14 + 270 * (number + scatter.random()) / CONFETTI_PIECES
        x = from_edge if number % 2 else STAGE.width - 64 - from_edge * 0.8
        pieces.append(_Piece(colour, (x, scatter.uniform(12, 112)), scatter.uniform(400, 900)))
    return pieces


def draw_confetti(canvas: Canvas, progress: float) -> None:
    """It bursts from the headline, flutters, and comes to rest on either side of it."""
    flown = ease_out(progress)
    for colour, (x, y), spin in _confetti():
        at = (
            between(STAGE.centerx, x, flown),
            between(70, y, flown) + swell(flown) * (spin - 560) * 0.5,
        )
        angle = round(spin * flown / TURN_STEP) * TURN_STEP % 180
        canvas.sprite(PIECE.format(colour, angle), at, 22)
