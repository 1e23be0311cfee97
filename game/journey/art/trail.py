"""A smooth way through some points, measured along its length."""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise

from game.art.shapes import curves_through
from game.ui.geometry import Point
from game.ui.motion import between

PIECES = 16  # straight ones that stand for each curve


class Trail:
    def __init__(self, points: Sequence[Point]) -> None:
        curves = curves_through(points)
        self._points = [_point_of(curve, n / PIECES) for curve in curves for n in range(PIECES)]
        self._points.append(points[-1])
        self._reach = [0.0, *accumulate(math.dist(*pair) for pair in pairwise(self._points))]
        self.bends = self._reach[::PIECES]  # how far along each of the given points lies

    def at(self, distance: float) -> Point:
        """Before its start or past its end, that end."""
        reach, distance = self._reach, min(max(distance, 0), self._reach[-1])
        piece = min(bisect(reach, distance), len(reach) - 1)
        share = (distance - reach[piece - 1]) / (reach[piece] - reach[piece - 1])
        (x, y), (to_x, to_y) = self._points[piece - 1 : piece + 1]
        return between(x, to_x, share), between(y, to_y, share)

    def beside(self, distance: float, gap: float) -> Point:
        """To the right of one who walks it, or with a gap below zero to their left."""
        (x, y), (back_x, back_y), (on_x, on_y) = (self.at(distance + n) for n in (0, -20, 20))
        heading = math.atan2(on_y - back_y, on_x - back_x)
        return x - gap * math.sin(heading), y + gap * math.cos(heading)

    def every(self, pace: int) -> list[Point]:
        return [self.at(distance) for distance in range(0, round(self._reach[-1]), pace)]


def _point_of(curve: Sequence[Point], t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    pulls = list(zip(weights, curve, strict=True))
    return sum(w * x for w, (x, _) in pulls), sum(w * y for w, (_, y) in pulls)
