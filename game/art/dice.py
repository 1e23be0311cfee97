"""Solid dice: at rest, thrown across the table, and the empty place where one will go."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.art.cube import Pose, cube_art
from game.ui.canvas import Canvas
from game.ui.colours import BLACK, PAPER
from game.ui.geometry import Point, around
from game.ui.motion import phase, towards

FACE_SHARE = 0.74  # of its sprite
TUMBLING_SHARE = 0.58  # which leaves room to stand on a corner
TILTS = (-6, 4, -3, 7, -4)

TUMBLE_SECONDS = 1.0
FLIGHT = 0.8  # one die's share of a throw; each leaves the hand a little after the one before
STAGGER = 0.05
BOUNCES = (0.34, 0.62, 0.82)  # when in its flight a die hits the table
HOPS = (0.35, 0.7, 0.24)  # how high it rises before each, in its own sides
FAN = (0.3, 1.5, 0.1, 1.2, 0.7)  # how far in front of its place each sets out, in the same measure
POSES = 32  # in a flight: enough for the eye, and few enough to be drawn in time
SQUASH_STEPS = 32

_SHADOW = f'<ellipse rx="98" ry="40" fill="{BLACK}"/>'


def die_art(face: int, tilt: int = 0, colour: str = PAPER, numerals: bool = False) -> str:
    """At rest, as a sprite."""
    return cube_art(Pose(face, tilt), colour, numerals, FACE_SHARE)


@lru_cache(maxsize=256)
def pose_in_flight(rest: Pose, place: int, step: int, way: int) -> Pose:
    """Worked backwards from the result. `way` is 1 for a throw to the right, and -1 to the left."""
    to_go = (1 - step / POSES) ** 1.5
    tilt = rest.tilt - way * to_go * (50 + 25 * place)
    return Pose(rest.result, tilt, to_go * (560 + 45 * place), way)


def flown(place: int, progress: float) -> float:
    """How far the die at this place is through its own flight."""
    return phase(progress, STAGGER * place, STAGGER * place + FLIGHT)


def height_in_flight(share: float) -> float:
    for start, end, top in zip((0, *BOUNCES), BOUNCES, HOPS, strict=False):
        if share < end:
            hop = phase(share, start, end)
            return 4 * top * hop * (1 - hop)
    return 0


def _flight(hand: Point, end: Point, side: float, place: int, share: float) -> tuple[Point, float]:
    """Where a die's shadow is, and its height. Dice fan out, so that each has a path of its own."""
    start = (hand[0], max(hand[1], end[1] + side * FAN[place]))
    held = (start[1] - hand[1]) / side * (1 - phase(share, 0, BOUNCES[0]) ** 2)
    return towards(start, end, 1 - (1 - share) ** 1.8), held + height_in_flight(share)


def knock_times(count: int) -> list[float]:
    """The seconds into a throw of so many dice at which one of them hits the table."""
    shares = (STAGGER * place + FLIGHT * hit for place in range(count) for hit in BOUNCES)
    return sorted(TUMBLE_SECONDS * share for share in shares)


class DiceView(NamedTuple):
    canvas: Canvas
    numerals: bool = False

    def die(
        self,
        face: int,
        centre: Point,
        side: float,
        tilt: int = 0,
        colour: str = PAPER,
        *,
        lift: float = 0,
        zoom: float = 1,
        squash: float = 0,
    ) -> None:
        """`lift` raises it off its shadow. `zoom` and `squash` are for a die on the move."""
        self._shadow(centre, side, lift / side, zoom)
        art = die_art(face, tilt, colour, self.numerals)
        if flat := round(squash * SQUASH_STEPS) / SQUASH_STEPS:
            art = f'<g transform="matrix({1 + flat} 0 0 {1 - flat} 0 {90 * flat})">{art}</g>'
        self.canvas.sprite(art, (centre[0], centre[1] - lift), side / FACE_SHARE, zoom=zoom)

    def rolled(
        self,
        face: int,
        centre: Point,
        side: float,
        place: int,
        progress: float,
        hand: Point | None = None,
        tilt: int | None = None,
    ) -> None:
        """It falls from the thrower's `hand` and bounces to `centre`. `place` 0 leaves first."""
        share, tilt = flown(place, progress), TILTS[place] if tilt is None else tilt
        if share >= 1:
            self.die(face, centre, side, tilt)
        elif share > 0:
            hand = hand or (centre[0] - 3 * side, centre[1] - side)
            (x, y), height = _flight(hand, centre, side, place, share)
            step = math.ceil(share * POSES)
            pose = pose_in_flight(Pose(face, tilt), place, step, 1 if hand[0] <= centre[0] else -1)
            growth = min(1, 0.4 + 4 * step / POSES)  # out of a hand that is smaller than it
            self._shadow((x, y), side, height, growth)
            art = cube_art(pose, PAPER, self.numerals, TUMBLING_SHARE)
            self.canvas.sprite(art, (x, y - height * side), growth * side / TUMBLING_SHARE)

    def slot(self, centre: Point, side: float, colour: str) -> None:
        self.canvas.outline(around(centre, side), colour, side * 0.23, 3)

    def _shadow(self, centre: Point, side: float, height: float, zoom: float) -> None:
        under = (centre[0] + side * 0.06 * zoom, centre[1] + side * 0.45 * zoom)
        opacity = 0.24 / (1 + height / 2)
        self.canvas.sprite(_SHADOW, under, side * 1.2, zoom=zoom, opacity=opacity)


def in_a_row(centre: Point, count: int, pitch: float) -> list[Point]:
    return [(centre[0] + (n - (count - 1) / 2) * pitch, centre[1]) for n in range(count)]
