"""A land put together: in full for the map, and at dusk to lie behind a table."""

import math
import re
from collections.abc import Sequence
from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache, lru_cache
from itertools import chain, cycle
from random import Random

from game.engine.computer import Level
from game.journey.art.lands import PARTY, PARTY_THINGS, SCENERY, Landmark, Scenery
from game.journey.art.shapes import at, block, curves_through, disc, line, patch, smooth
from game.ui.canvas import Canvas
from game.ui.colours import edge_of, mix
from game.ui.geometry import STAGE, Point

WORLD = STAGE.inflate(640, 400)  # it fills windows of other shapes too
HORIZON, SKY_BAND = 280, 10
HILLS = (  # each one's heights, from left to right
    (236, 250, 214, 240, 258, 232, 206, 244),
    (300, 312, 276, 290, 322, 318, 282, 300),
    (530, 540, 498, 478, 502, 540, 506, 480),
)
DUSK = "#0f2a5c"
MIDDLE = STAGE.centred(width=780).inset(bottom=60)  # stays bare behind a table
CORNERS = ((300, 330), (990, 640), (980, 310), (320, 630))  # of that middle


def waypoints(places: Sequence[Point]) -> list[Point]:
    """The stops' places, after a point out of sight and before another."""
    return [(-90, places[0][1] - 30), *places, (STAGE.right + 90, places[-1][1] - 50)]


def along(places: Sequence[Point], distance: float) -> Point:
    """A point of the path. The stops lie at 0, 1, 2 and so on."""
    curves = curves_through(waypoints(places))
    number = min(int(distance + 1), len(curves) - 1)
    return _point_of(curves[number], distance + 1 - number)


def draw_by_day(canvas: Canvas, rival: Level) -> None:
    canvas.scenery(_by_day(rival), WORLD)


def draw_at_dusk(canvas: Canvas, rival: Level) -> None:
    canvas.scenery(_at_dusk(rival), WORLD)


def draw_party(canvas: Canvas) -> None:
    canvas.scenery(backcloth(PARTY) + PARTY_THINGS, WORLD)


@lru_cache(maxsize=2)
def _by_day(rival: Level) -> str:
    scenery = SCENERY[rival]
    first, *_, last = points = waypoints(scenery.places)
    way = [(WORLD.left - 40, first[1]), *points, (WORLD.right + 40, last[1])]
    return backcloth(scenery) + road(way, scenery.path) + standing(_things(rival))


@lru_cache(maxsize=2)
def _at_dusk(rival: Level) -> str:
    scenery = SCENERY[rival]
    things = [each for each in _things(rival) if not MIDDLE.collidepoint((each.x, each.y))]
    for (x, y), shapes in zip(CORNERS, cycle(scenery.tall), strict=False):
        things.append(Landmark(x, y, at(0, 0, shapes, 1.3)))
    by_day = backcloth(scenery) + standing(things)
    return re.sub("#[0-9a-f]{6}", lambda found: _darkened(found[0]), by_day)


@lru_cache(maxsize=256)
def _darkened(colour: str) -> str:
    """Dark enough for any text, but with its hue kept, so that it does not turn to grey."""
    hue, lightness, saturation = rgb_to_hls(*(level / 255 for level in bytes.fromhex(colour[1:])))
    dark = hls_to_rgb(hue, 0.1 + 0.2 * lightness, min(saturation, 0.6))
    return mix("#" + bytes(round(255 * level) for level in dark).hex(), DUSK, 0.45)


def backcloth(scenery: Scenery) -> str:
    """No pixel is painted more often than it must be, and bands are quicker than a gradient."""
    tops, (high, low) = range(0, HORIZON, SKY_BAND), scenery.sky
    bands = (_band(top, top + SKY_BAND, mix(high, low, top / HORIZON)) for top in tops)
    sky = _band(WORLD.top, 0, high) + "".join(bands)
    feet = (*(max(heights) + 12 for heights in HILLS[1:]), WORLD.bottom)
    hills = "".join(map(_hill, HILLS, feet, scenery.ground))
    return sky + scenery.distance + standing(scenery.skyline) + hills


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


def standing(things: Sequence[Landmark]) -> str:
    """The nearest last, so that it hides what stands behind it."""
    return "".join(at(x, y, shapes) for x, y, shapes, _ in sorted(things, key=lambda each: each.y))


def _band(top: float, bottom: float, colour: str) -> str:
    return block(WORLD.x, top, WORLD.width, bottom - top + 3, colour, 0)


def _hill(heights: Sequence[int], foot: float, colour: str) -> str:
    step = WORLD.width / (len(heights) - 1)
    crest = smooth([(WORLD.x + n * step, y) for n, y in enumerate(heights)])
    return patch(f"{crest}V{foot}H{WORLD.x}z", colour)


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
