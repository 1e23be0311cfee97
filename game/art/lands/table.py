"""Each land as it lies round a table.

A board hides most of it, so what tells the land stands on the skyline, at either side of the
banner. The middle is left open for whatever is played there.
"""

from functools import cache
from itertools import cycle

from game.art.lands import props as p
from game.art.lands.backcloth import Landmark, hills, places, sky, standing, strewn
from game.art.lands.scenery import HOUSES, SCENERY
from game.art.shapes import at, disc, line, patch
from game.engine.computer import Level
from game.ui.canvas import Canvas
from game.ui.colours import PAPER, WHITE

HORIZON = 240
CRESTS = (
    places("-640,150 -330,200 -40,170 250,104 640,206 1010,150 1330,196 1620,140 1920,190"),
    places("-640,300 -300,270 20,300 330,250 700,290 1060,262 1400,300 1920,260"),
    places("-640,520 -260,470 100,500 480,456 860,506 1240,466 1600,510 1920,480"),
)
LEFT, RIGHT = (255, 108), (1000, 160)  # the hilltops
# Round the edge of the stage, and beyond it for windows of other shapes.
TALL = places(
    "-30,196 392,140 -52,300 1338,330 14,470 1270,520 -84,600 1372,640 "
    "-190,420 1490,450 -300,680 1600,700 -420,330 1720,340 110,900 1190,896 430,1040 "
    "960,1090 70,1150"
)
SMALL = places(
    "250,380 1040,390 90,610 1180,640 330,660 930,670 -40,400 1320,420 -30,710 "
    "1320,720 -150,540 1440,560 20,780 1260,790 250,960 1150,980 660,1000"
)


def _on(place: tuple[int, int], shapes: str, scale: float, across: int = 0, down: int = 0) -> str:
    return at(place[0] + across, place[1] + down, shapes, scale)


def _clouds(colour: str = WHITE) -> str:
    return strewn(p.cloud(colour), "-110,90 930,62 -260,60 1420,70 330,-70 900,-130 620,-300")


_STARS = strewn(
    p.twinkle(),
    "110,24 170,70 380,30 470,110 640,130 800,100 890,22 1090,30 1180,116 1260,100 -70,50 1360,40 "
    "200,-60 560,-40 840,-90 1130,-50 380,-200 980,-260 90,-330 700,-380",
)
_STREET = "".join(
    at(x, 232 - 96 * (-60 < x < 480) - 34 * (x > 820), p.house(*house, 62 + x % 3 * 16), 0.92)
    for x, house in zip(range(-330, 1650, 82), cycle(HOUSES), strict=False)
)
_WOOD = "".join(
    at(x, y + 26 + x * 7 % 22, p.far_pine("#4f9a80" if x % 3 else "#3c8570"), 1 - x % 4 / 12)
    for (start, high), (end, low) in zip(CRESTS[0], CRESTS[0][1:], strict=False)
    for x in range(int(start), int(end), 43)
    for y in [high + (low - high) * (x - start) / (end - start)]
)
_MOON = p.sun("#fff3c9") + disc(-12, -8, 9, "#ecdca6") + disc(14, 14, 6, "#ecdca6")
_AURORA = "M-900 90q500 60 800-20t560-20t480 0t460-10t800 20"
_PEAKS = ((-130, 220, 190), (90, 200, 150), (400, 190, 150), (760, 250, 150), (1200, 230, 170))

# For each land, what lies behind the hills and what stands on them.
_VIEWS = {
    Level.CHICK: (
        at(180, 44, p.sun("#ffe066"), 0.7) + _clouds(),
        _on(LEFT, p.WINDMILL, 0.8, 30, 6)
        + _on(RIGHT, p.BARN, 0.95)
        + strewn(p.FENCE, "888,176 -90,186")
        + strewn(p.SHEEP, "880,214 200,134 -110,500 1400,520 560,800"),
    ),
    Level.FROG: (
        _clouds(),
        _on(LEFT, p.toadstool("#ff9fcf"), 2, 0, 6)
        + _on(LEFT, p.REEDS, 1.3, -62, 12)
        + at(960, 196, p.pool(210, 40, p.WATER, "#d7e8a0"))
        + strewn(at(0, 0, p.REEDS, 1.8), "1060,166 -90,210")
        + _on(RIGHT, p.LOTUS, 2, -60, 12)
        + strewn(p.LILY, "820,200 1100,210")
        + at(640, 830, p.pool(420, 84, p.WATER, "#d7e8a0") + strewn(p.LOTUS, "-200,-30 160,-20")),
    ),
    Level.RABBIT: (
        at(1000, 210, p.RAINBOW) + _clouds(),
        _on(RIGHT, p.BURROW, 0.8, 0, 8)
        + strewn(at(0, 0, p.CARROT, 1.7), "255,108 310,116 205,114 -60,220 1330,250"),
    ),
    Level.CAT: (
        at(900, 86, p.sun("#ffdf9a")) + _clouds("#ffc9c2") + _STREET,
        at(640, 860, p.FOUNTAIN, 1.3),
    ),
    Level.FOX: (
        _clouds(PAPER) + _WOOD,
        _on(RIGHT, p.DEN, 0.95, 0, 6) + _on(LEFT, p.tree("#e8553c"), 1) + at(880, 200, p.CAMPFIRE),
    ),
    Level.OCTOPUS: (
        "".join(patch(f"M{x}-500h70l-150 760h-130z", WHITE, 0.12) for x in (300, 640, 1000, 1340))
        + strewn(p.fish("#ffb13d"), "160,40 120,76 210,74 -90,110 420,-70")
        + strewn(p.fish("#ff8fc0"), "750,120 800,146 1200,130 1380,90 860,-110")
        + strewn(p.BUBBLE, "380,60 396,28 370,10 1100,90 1086,50 640,130 660,-40"),
        _on(RIGHT, p.WRECK, 0.76, -10, 6) + _on(LEFT, p.TREASURE, 0.95, 44, 2),
    ),
    Level.OWL: (
        line(_AURORA, "#4fe8c0", 46, more='opacity=".2"')
        + _STARS
        + at(230, 50, _MOON, 0.75)
        + "".join(at(x, y, p.peak(190, high, "#5a5cb8", p.SNOW)) for x, y, high in _PEAKS),
        _on(RIGHT, p.OBSERVATORY, 0.9, -10, 4) + _on(LEFT, p.SNOWMAN, 0.85, 66, 6),
    ),
    Level.DRAGON: (
        _STARS
        + "".join(at(x, y, p.peak(190, high, "#5c2c52", "#8a4466")) for x, y, high in _PEAKS)
        + at(990, 205, p.VOLCANO, 0.88),
        _on(LEFT, p.CASTLE, 0.6, 10, 6) + at(640, 830, p.pool(420, 84, p.LAVA, "#2f1836")),
    ),
}


def draw_land(canvas: Canvas, land: Level) -> None:
    canvas.scenery(_round_a_table(land))


@cache
def _round_a_table(land: Level) -> str:
    scenery, (distance, landmarks) = SCENERY[land], _VIEWS[land]
    things = [
        Landmark(int(x), int(y), at(0, 0, shapes, 0.7 + y / 900))
        for where, kinds in ((TALL, scenery.tall), (SMALL, scenery.small))
        for (x, y), shapes in zip(where, cycle(kinds), strict=False)
    ]
    ground = hills(CRESTS, scenery.ground)
    return sky(scenery.sky, HORIZON) + distance + ground + landmarks + standing(things)
