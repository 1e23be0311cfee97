"""Dice: at rest, tumbling, and as the empty place where one will go."""

import math
from functools import cache
from typing import NamedTuple

from game.ui.canvas import Canvas
from game.ui.colours import BUTTON, INK, PANEL, PAPER, edge_of, mix
from game.ui.geometry import Point, around
from game.ui.motion import bounce, ease_out, phase

FACE_SHARE = 0.74  # of its sprite, which leaves room to turn
TILTS = (-6, 4, -3, 7, -4)
TURN_STEP = 9  # degrees
TUMBLE_SECONDS = 0.95
USED = mix(PANEL, PAPER, 0.55)

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


_PIP_SPREAD, _PIP_RADIUS = 37, 13.5
_PIP = f'<circle r="90" fill="{INK}"/>'


def _pip_places(face: int, tilt: float) -> list[Point]:
    cos, sin = (_PIP_SPREAD * turn(math.radians(tilt)) for turn in (math.cos, math.sin))
    return [(x * cos - y * sin, x * sin + y * cos) for x, y in PIPS.get(face, ())]


@cache
def die_art(face: int, tilt: int = 0, colour: str = PAPER) -> str:
    """A face of 0 is blank."""
    body = f'<rect x="-74" y="-74" width="148" height="148" rx="34" transform="rotate({tilt})"/>'
    pips = (f'<circle cx="{x}" cy="{y}" r="{_PIP_RADIUS}"/>' for x, y in _pip_places(face, tilt))
    return (
        f'<g fill="{edge_of(colour)}" transform="translate(0 9)">{body}</g>'
        f'<g fill="{colour}">{body}</g><g fill="{INK}">{"".join(pips)}</g>'
    )


class DiceView(NamedTuple):
    canvas: Canvas
    numerals: bool = False

    def die(
        self, face: int, centre: Point, side: float, tilt: int = 0, colour: str = PAPER
    ) -> None:
        art = die_art(0 if self.numerals else face, tilt, colour)
        self.canvas.sprite(art, centre, side / FACE_SHARE)
        self._numeral(face, centre, side)

    def rolled(self, face: int, centre: Point, side: float, place: int, progress: float) -> None:
        """The die at `place` in a throw. Each lands a little after the one before."""
        own = phase(progress, 0, min(1, 0.76 + 0.08 * place))
        tilt = TILTS[place]
        if own >= 1:
            self.die(face, centre, side, tilt)
            return
        turns_left = max(0, int((0.8 - own) * 9))
        shown = (face - 1 + turns_left * (1 + 4 * (place % 2))) % 6 + 1
        to_go = 1 - ease_out(own)
        at = (centre[0] - to_go * side * 0.7, centre[1] - bounce(own, 2) * side * 0.75)
        # A blank body at one of a few angles, with the pips laid on it, needs few sprites.
        angle = round((tilt - to_go * (400 + 70 * place)) / TURN_STEP) * TURN_STEP
        size = side / FACE_SHARE
        self.canvas.sprite(die_art(0, angle % 90), at, size)
        with self.canvas.in_order(around(at, size)):
            for x, y in _pip_places(0 if self.numerals else shown, angle):
                self.canvas.sprite(
                    _PIP, (at[0] + x * size / 200, at[1] + y * size / 200), size * _PIP_RADIUS / 90
                )
        self._numeral(shown, at, side)

    def slot(self, centre: Point, side: float, colour: str = BUTTON) -> None:
        self.canvas.outline(around(centre, side), colour, side * 0.23, 3)

    def _numeral(self, face: int, centre: Point, side: float) -> None:
        if self.numerals:
            self.canvas.text(str(face), around(centre, side), side * 0.72, INK)


def in_a_row(centre: Point, count: int, pitch: float) -> list[Point]:
    return [(centre[0] + (n - (count - 1) / 2) * pitch, centre[1]) for n in range(count)]
