"""A land put together for the map, with its path."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import cycle
from random import Random

from game.art.effects import CONFETTI_COLOURS
from game.art.lands.backcloth import FAR, Landmark, hills, sky, standing
from game.art.lands.scenery import PARTY, PARTY_THINGS, SCENERY, Scenery
from game.art.shapes import at, blunt, disc, line, oval, smooth
from game.journey.art.course import course_of
from game.journey.art.routes import ROUTES
from game.journey.art.trail import Trail
from game.journey.plan import Land
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, PAPER, edge_of, mix
from game.ui.geometry import STAGE, Point

WORLD = STAGE.inflate(640, 400)  # the hills are level beyond it
HORIZON = 280
HILLS = (  # each one's heights, from left to right
    (236, 250, 214, 240, 258, 232, 206, 244),
    (300, 312, 276, 290, 322, 318, 282, 300),
    (530, 540, 498, 478, 502, 540, 506, 480),
)
_PENNANTS = "".join(
    at(x, -100 - x * x / 420, blunt("M-10 0h20L0 22z", colour, 3))
    for x, colour in zip(range(-84, 85, 28), cycle(CONFETTI_COLOURS), strict=False)
)
STAGE_OF_THE_MATCH = (  # round the rival's stop
    oval(0, 72, 122, 40, edge_of(GOLD))
    + oval(0, 60, 122, 40, GOLD)
    + oval(0, 58, 108, 32, "#d8382f")
    + line("M-104-126q104 52 208 0", PAPER, 3)
    + _PENNANTS
    + "".join(line(f"M{x} 56V-126", PAPER, 8) + disc(x, -132, 10, GOLD) for x in (-104, 104))
)


def draw_map(canvas: Canvas, land: Land) -> None:
    canvas.scenery(_with_its_path(land))


def draw_party(canvas: Canvas) -> None:
    canvas.scenery(backcloth(PARTY) + PARTY_THINGS)


@cache
def _with_its_path(land: Land) -> str:
    scenery, route, course = SCENERY[land.rival], ROUTES[land.rival], course_of(land)
    tracks = "".join(_side_track(detour, scenery.path) for detour in course.detours())
    ground = route.floor + tracks + road(route.way, scenery.path) + route.deck
    stage = at(*course.stops[-1], STAGE_OF_THE_MATCH)
    return backcloth(scenery) + ground + standing(_things(land)) + stage


def backcloth(scenery: Scenery) -> str:
    step = WORLD.width / (len(HILLS[0]) - 1)
    crests = [[(WORLD.x + n * step, y) for n, y in enumerate(heights)] for heights in HILLS]
    distance = scenery.distance + standing(scenery.skyline)
    return sky(scenery.sky, HORIZON) + distance + hills(crests, scenery.ground)


def road(points: Sequence[Point], colour: str) -> str:
    """An end that has left the stage runs on, for a wide window."""
    side = mix(colour, edge_of(colour), 0.7)
    ends = (end for end in (points[0], points[-1]) if not STAGE.collidepoint(end))
    way = smooth(points) + "".join(f"M{x} {y}H{math.copysign(FAR, x)}" for x, y in ends)
    dots = "".join(f"M{x:.0f} {y:.0f}h.1" for x, y in Trail(points).every(28))
    top = line(way, colour, 46) + line(dots, mix(colour, side, 0.5), 7)
    return at(0, 6, line(way, side, 46)) + top


def _side_track(points: Sequence[Point], colour: str) -> str:
    """Stepping stones, so that nobody takes it for the way on."""
    stone = oval(0, 3, 10, 8, edge_of(colour)) + oval(0, 0, 10, 8, colour)
    return "".join(at(x, y, stone) for x, y in Trail(points).every(24))


@cache
def _things(land: Land) -> list[Landmark]:
    """The landmarks, and plants and the like wherever they hide nothing."""
    scenery, course, rng = SCENERY[land.rival], course_of(land), Random(land.rival.value)
    things, (x, y) = list(ROUTES[land.rival].landmarks), course.stops[-1]
    taken = [(point, 22.0) for point in course.trail.every(50)]
    taken += [((x, y + 8), 60) for x, y in course.stops] + [((x, y - 20), 135)]
    taken += [((x, y - 80), 30) for x, y in course.stops]  # where the die stands
    taken += [((each.x, each.y - each.room / 5), each.room * 0.9) for each in things]
    for kinds, reach, tries in ((scenery.tall, 44, 110), (scenery.small, 22, 90)):
        for _ in range(tries):
            x, y = rng.randrange(-60, 1340), rng.randrange(290, 730)
            scale = 0.55 + y / 1200
            middle, room = (x, y - reach * scale), reach * scale
            if all(math.dist(middle, other) > room + its for other, its in taken):
                taken.append((middle, room * 1.3))
                things.append(Landmark(x, y, at(0, 0, kinds[len(things) % len(kinds)], scale)))
    return things
