"""Where a land's stops lie: evenly along its route, however many there are."""

from functools import cache

from game.journey.art.routes import ROUTES
from game.journey.art.trail import Trail
from game.journey.plan import Land, Tug
from game.ui.geometry import Point
from game.ui.motion import between

ASIDE = 96  # from the path to a duel
BEFORE_THE_RIVAL = 138  # where the traveller waits
WAITING_ROOM = 70  # by which the last stretch is longer than the others, for that


class Course:
    """A `place` counts stops along the path from 0, and may lie between two."""

    def __init__(self, land: Land) -> None:
        route = ROUTES[land.rival]
        self.trail, self._last = Trail(route.way), len(land.stops) - 1
        self._asides = {
            place: ASIDE * route.duel_side
            for place, stop in enumerate(land.stops)
            if isinstance(stop, Tug)
        }
        self.stops = [self._point(place) for place in range(len(land.stops))]

    def footing(self, place: float) -> Point:
        """Of the traveller, who keeps to the path past a duel, and stops short of the rival."""
        return self.trail.at(self._distance(place) - BEFORE_THE_RIVAL * self._near_rival(place))

    def detours(self) -> list[tuple[Point, Point, Point]]:
        """For each duel: where a side track leaves the path, the duel, and where it comes back."""
        at, reach = self.trail.at, 0.9 * ASIDE
        middles = ((self._distance(place), self.stops[place]) for place in self._asides)
        return [(at(middle - reach), duel, at(middle + reach)) for middle, duel in middles]

    def _near_rival(self, place: float) -> float:
        """1 at the last stop, and 0 a stop away."""
        return max(0.0, 1 - abs(place - self._last))

    def _point(self, place: int) -> Point:
        return self.trail.beside(self._distance(place), self._asides.get(place, 0))

    def _distance(self, place: float) -> float:
        _, first, *_, last, end = self.trail.bends
        if place > self._last:
            return between(last, end, place - self._last)
        if place < 0:
            return first * (place + 1)
        evenly = between(first, last - WAITING_ROOM, place / self._last)
        return evenly + WAITING_ROOM * self._near_rival(place)


@cache
def course_of(land: Land) -> Course:
    return Course(land)
