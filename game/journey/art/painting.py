"""A land put together for the map, with its path."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain
from random import Random

from game.art.lands.backcloth import Landmark, hills, sky, standing
from game.art.lands.scenery import PARTY, PARTY_THINGS, SCENERY, Scenery
from game.art.shapes import at, curves_through, disc, line
from game.engine.computer import Level
from game.ui.canvas import Canvas
from game.ui.colours import edge_of, mix
from game.ui.geometry import STAGE, Point

WORLD = STAGE.inflate(640, 400)  # the hills are level beyond it
HORIZON = 280
HILLS = (  # each one's heights, from left to right
    (236, 250, 214, 240, 258, 232, 206, 244),
    (300, 312, 276, 290, 322, 318, 282, 300),
    (530, 540, 498, 478, 502, 540, 506, 480),
)


def waypoints(places: Sequence[Point]) -> list[Point]:
    """The stops' places, after a point out of sight and before another."""
    return [(-90, places[0][1] - 30), *places, (STAGE.right + 90, places[-1][1] - 50)]


def along(places: Sequence[Point], distance: float) -> Point:
    """A point of the path. The stops lie at 0, 1, 2 and so on."""
    curves = curves_through(waypoints(places))
    number = min(int(distance + 1), len(curves) - 1)
    return _point_of(curves[number], distance + 1 - number)


def draw_map(canvas: Canvas, rival: Level) -> None:
    with canvas.in_order(STAGE):  # as its stops are
        canvas.scenery(_with_its_path(rival))


def draw_party(canvas: Canvas) -> None:
    canvas.scenery(backcloth(PARTY) + PARTY_THINGS)


@lru_cache(maxsize=2)
def _with_its_path(rival: Level) -> str:
    scenery = SCENERY[rival]
    first, *_, last = points = waypoints(scenery.places)
    way = [(WORLD.left - 40, first[1]), *points, (WORLD.right + 40, last[1])]
    return backcloth(scenery) + road(way, scenery.path) + standing(_things(rival))


def backcloth(scenery: Scenery) -> str:
    step = WORLD.width / (len(HILLS[0]) - 1)
    crests = [[(WORLD.x + n * step, y) for n, y in enumerate(heights)] for heights in HILLS]
    distance = scenery.distance + standing(scenery.skyline)
    return sky(scenery.sky, HORIZON) + distance + hills(crests, scenery.ground)


def road(points: Sequence[Point], colour: str) -> str:
    side = mix(colour, edge_of(colour), 0.7)
    dot = disc(0, 0, 3.5, mix(colour, side, 0.5))
    sides, tops, dots = [], [], []
    for curve in curves_through(points):
        way = "M{:.0f} {:.0f}C{:.0f} {:.0f} {:.0f} {:.0f} {:.0f} {:.0f}".format(*chain(*curve))
        sides.append(at(0, 6, line(way, side, 46)))
        tops.append(line(way, colour, 46))
        dots += [at(*_point_of(curve, step / 7), dot) for step in range(7)]
    return "".join(sides + tops + dots)


def _point_of(curve: Sequence[Point], t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    pulls = list(zip(weights, curve, strict=True))
    return sum(w * x for w, (x, _) in pulls), sum(w * y for w, (_, y) in pulls)


@cache
def _things(rival: Level) -> list[Landmark]:
    """The landmarks, and plants and the like wherever they hide nothing."""
    scenery, rng = SCENERY[rival], Random(rival.value)
    count, (x, y) = len(scenery.places), scenery.places[-1]
    taken = [(along(scenery.places, n / 3 - 1), 22.0) for n in range(3 * count + 4)]
    taken += [((x, y + 8), 52) for x, y in scenery.places] + [((x, y - 30), 88)]
    taken += [((x, y - 80), 30) for x, y in scenery.places]  # where the die stands
    taken += [((each.x, each.y - each.room / 5), each.room * 0.9) for each in scenery.landmarks]
    things = list(scenery.landmarks)
    for kinds, reach, tries in ((scenery.tall, 44, 110), (scenery.small, 22, 90)):
        for _ in range(tries):
            x, y = rng.randrange(-60, 1340), rng.randrange(290, 730)
            scale = 0.55 + y / 1200
            middle, room = (x, y - reach * scale), reach * scale
            if all(math.dist(middle, other) > room + its for other, its in taken):
                taken.append((middle, room * 1.3))
                things.append(Landmark(x, y, at(0, 0, kinds[len(things) % len(kinds)], scale)))
    return things
