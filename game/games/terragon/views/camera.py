"""Where the edgeless table lies on the stage. One geometry serves drawing and clicks."""

from collections.abc import Collection
from typing import NamedTuple

from game.rules import hexes
from game.rules.hexes import ROOT_3, Space
from game.ui.geometry import Box, Point, around
from game.ui.motion import between

LARGEST_RADIUS = 52
WORTH_ZOOMING_IN = 1.25


class Camera(NamedTuple):
    area: Box
    middle: Point  # the point of the table that lies at the middle of the area
    radius: float  # from a space's centre to its corners, in stage units

    @classmethod
    def fitting(cls, area: Box, spaces: Collection[Space]) -> "Camera":
        xs, ys = zip(*map(hexes.centre, spaces), strict=True)
        width, height = max(xs) - min(xs) + ROOT_3, max(ys) - min(ys) + 2
        radius = min(LARGEST_RADIUS, area.width / width, area.height / height)
        return cls(area, ((min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2), radius)

    def following(self, area: Box, spaces: Collection[Space]) -> "Camera":
        """Stay still if that shows every space well, since a moving table is hard to aim at."""
        fitting, room = Camera.fitting(area, spaces), area.inflate(1, 1)
        shows_all = all(room.contains(self.box_of(space)) for space in spaces)
        return self if shows_all and fitting.radius < self.radius * WORTH_ZOOMING_IN else fitting

    def towards(self, other: "Camera", share: float) -> "Camera":
        x, y = (between(a, b, share) for a, b in zip(self.middle, other.middle, strict=True))
        area = Box(*(between(a, b, share) for a, b in zip(self.area, other.area, strict=True)))
        return Camera(area, (x, y), between(self.radius, other.radius, share))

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
        return self.space_at(point) == space
