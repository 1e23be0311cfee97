"""Where the edgeless table lies on the stage. One geometry serves drawing and clicks."""

import math
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from game.games.terragon.views.island import reach
from game.rules import hexes
from game.rules.hexes import ROOT_3, Space
from game.ui.geometry import Box, Point, around
from game.ui.motion import between

LARGEST_RADIUS = 62
ROOMY_RADIUS = 46  # down to this size, a turn begins with room for one more ring of spaces
LEAST_SHARE = 0.95  # of the size that just fits: a larger table still has some room
WORTH_ZOOMING_IN = 1.08


class Camera(NamedTuple):
    area: Box  # its corners are rounded off, as the island's are
    middle: Point  # the point of the table that lies at the middle of the area
    radius: float  # from a space's centre to its corners, in stage units

    @classmethod
    def fitting(cls, area: Box, spaces: Collection[Space]) -> "Camera":
        xs, ys = zip(*map(hexes.centre, spaces), strict=True)
        unit = cls(area, ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), 1)
        furthest = max(unit._reach_of(space, area) for space in spaces)
        return unit._replace(radius=min(LARGEST_RADIUS, 1 / furthest))

    @classmethod
    def with_room(cls, area: Box, spaces: Collection[Space]) -> "Camera":
        """With room to grow, so that the table seldom has to move before the turn is over."""
        tight, roomy = (cls.fitting(area, each) for each in (spaces, hexes.border(spaces)))
        smallest = min(ROOMY_RADIUS, tight.radius * LEAST_SHARE)
        return tight._replace(radius=max(roomy.radius, smallest))

    def for_a_turn(self, spaces: Collection[Space]) -> "Camera":
        """Still, if moving would gain little."""
        wanted = Camera.with_room(self.area, spaces)
        drift = math.dist(self.middle, wanted.middle)
        is_near = drift < 1 and wanted.radius / WORTH_ZOOMING_IN < self.radius <= wanted.radius
        return self if is_near and all(self.shows(each, self.area) for each in spaces) else wanted

    def shows(self, space: Space, ground: Box) -> bool:
        """Whether all of it lies on an island of that size."""
        return self._reach_of(space, ground) < 1.001

    def _reach_of(self, space: Space, ground: Box) -> float:
        """Of its furthest corner."""
        (x, y), radius = self.centre_of(space), self.radius
        across, down = abs(x - ground.centerx), abs(y - ground.centery)
        corners = ((across, down + radius), (across + radius * ROOT_3 / 2, down + radius / 2))
        return max(reach(2 * x / ground.width, 2 * y / ground.height) for x, y in corners)

    def towards(self, other: "Camera", share: float) -> "Camera":
        x, y = (between(a, b, share) for a, b in zip(self.middle, other.middle, strict=True))
        return Camera(self.area, (x, y), between(self.radius, other.radius, share))

    def centre_of(self, space: Space) -> Point:
        x, y = hexes.centre(space)
        return (
            self.area.centerx + (x - self.middle[0]) * self.radius,
            self.area.centery + (y - self.middle[1]) * self.radius,
        )

    def box_of(self, space: Space) -> Box:
        return around(self.centre_of(space), ROOT_3 * self.radius, 2 * self.radius)

    def space_at(self, point: Point) -> Space:
        return hexes.space_at(
            self.middle[0] + (point[0] - self.area.centerx) / self.radius,
            self.middle[1] + (point[1] - self.area.centery) / self.radius,
        )

    def is_in(self, space: Space, point: Point) -> bool:
        return _space_under(self, point) == space


_space_under = lru_cache(maxsize=2)(Camera.space_at)  # every space asks, in every frame
