"""The shape of each land's path, and the feature that gives it that shape."""

from itertools import cycle
from typing import NamedTuple

from game.art.lands import props as p
from game.art.lands.backcloth import Landmark, places, strewn
from game.art.lands.scenery import HOUSES
from game.art.shapes import at, block, disc, line, oval, smooth
from game.engine.computer import Level
from game.ui.colours import GOLD
from game.ui.geometry import Point

LEFT, RIGHT = -1, 1
SOIL, STONE, REEF = "#8a5a34", "#d8cff0", "#d9668c"


class Route(NamedTuple):
    way: tuple[Point, ...]  # the way in, the first stop, any bends, the rival, and the way out
    duel_side: int  # as one walks
    landmarks: tuple[Landmark, ...]  # one with no shapes only keeps its ground clear
    floor: str = ""  # under the path
    deck: str = ""  # over it


def _clear(where: str, room: int) -> list[Landmark]:
    return [Landmark(int(x), int(y), "", room) for x, y in places(where)]


def _row_of(things: tuple[str, ...], where: str, scale: float, room: int) -> list[Landmark]:
    placed = zip(places(where), cycle(things), strict=False)
    return [Landmark(int(x), int(y), at(0, 0, thing, scale), room) for (x, y), thing in placed]


def _carrot_bed(x: int, top: int, bottom: int) -> str:
    soil = block(x - 52, top + 6, 104, bottom - top, p.shade(SOIL), 26)
    soil += block(x - 52, top, 104, bottom - top, SOIL, 26)
    rows = range(top + 34, bottom - 4, 44)
    return soil + "".join(at(x + side, y, p.CARROT) for y in rows for side in (-24, 24))


_FARM = Route(
    places(
        "-90,470 110,500 270,600 440,560 500,410 620,320 780,360 820,540 980,600 1130,420 1370,370"
    ),
    RIGHT,
    (
        Landmark(940, 270, p.WINDMILL, 70),
        Landmark(270, 400, p.BARN, 140),
        Landmark(110, 385, p.FENCE + at(-76, 0, p.FENCE), 50),
        Landmark(635, 620, p.pool(72, 30, p.WATER, "#d9c27a") + at(62, 4, p.REEDS), 100),
        Landmark(925, 470, p.SHEEP + at(-20, -50, p.SHEEP, 0.8), 60),
    ),
)
_POND = Route(
    places(
        "-90,640 90,630 220,590 230,450 330,335 540,290 750,330 850,450 880,600 1030,620 1140,420"
        " 1370,370"
    ),
    RIGHT,
    (
        *_clear("400,540 540,480 680,540 540,610", 130),
        *_row_of((p.REEDS,), "330,640 720,675", 1.2, 40),
    ),
    floor=at(540, 525, p.pool(250, 150, p.WATER, "#d7e8a0"))
    + strewn(at(0, 0, p.LILY, 1.5), "370,500 600,630 640,440 470,420")
    + strewn(at(0, 0, p.LOTUS, 2), "520,540 400,590"),
)
_GARDEN = Route(
    places(
        "-90,640 90,630 190,570 200,400 250,315 380,315 430,400 430,550 480,630 610,630 660,550"
        " 660,400 710,315 840,315 890,400 890,550 950,630 1080,600 1140,420 1370,370"
    ),
    LEFT,
    tuple(_clear("315,460 315,560 315,660 545,340 545,440 545,530 775,460 775,560 775,660", 66)),
    floor=_carrot_bed(315, 400, 690) + _carrot_bed(545, 290, 556) + _carrot_bed(775, 400, 690),
)
_CANAL = smooth(places("-2000,440 -300,440 200,440 620,440 900,450 1040,570 1100,760 1120,1400"))
_TOWN = Route(
    places("-90,575 70,575 400,575 487,520 487,358 570,294 860,304 1140,370 1370,350"),
    RIGHT,
    (
        *_clear("-40,450 60,450 160,450 260,450 360,450 460,450 560,450 660,450", 60),
        *_clear("760,450 850,455 920,470 1000,530 1050,600 1080,670 1100,730", 64),
        *_row_of(tuple(p.house(*each) for each in HOUSES), "150,378 236,378 322,378", 1, 60),
        Landmark(740, 630, p.FOUNTAIN, 90),
        Landmark(1215, 680, p.house(*HOUSES[1], 110), 70),
    ),
    floor=line(_CANAL, STONE, 100)
    + line(_CANAL, p.shade(p.WATER), 80)
    + at(0, 4, line(_CANAL, p.WATER, 70))
    + strewn(line("M-16 0q8-7 16 0t16 0", "#dff4ff", 4), "30,450 330,436 740,446 970,500 1080,680"),
    deck=block(449, 378, 76, 124, p.WOOD, 8)
    + line("".join(f"M455 {y}h64" for y in range(395, 495, 15)), p.DARK_WOOD, 2)
    + line("M449 378q-12 62 0 124M525 378q12 62 0 124", p.DARK_WOOD, 10)
    + "".join(disc(x, y, 9, STONE) for x in (449, 525) for y in (378, 502)),
)
_FOREST = Route(
    places(
        "-90,600 110,610 300,630 410,545 260,420 380,300 610,330 650,490 790,620 1000,600 1140,420"
        " 1370,370"
    ),
    LEFT,
    (
        *_row_of(
            (p.pine("#2a7a58"), p.tree("#e8553c"), p.pine("#1f6a52"), p.tree("#ff8a2b")),
            "480,460 545,620 740,400 40,470 130,370 220,290 620,715 480,730 1220,690",
            1.35,
            56,
        ),
        Landmark(880, 400, at(0, 0, p.DEN, 0.85), 105),
        Landmark(850, 485, p.CAMPFIRE, 55),
    ),
)
_RIDGE = places("-90,330 90,340 260,350 390,450 500,580 680,630 860,600 1000,510 1140,410 1370,370")
_REEF = Route(
    _RIDGE,
    LEFT,
    (
        *_row_of(
            tuple(map(p.coral, ("#ffb13d", "#c08cff", "#ff9fcf", "#4fe0d6"))),
            "30,425 180,425 290,480 385,590 460,660 590,715 790,712 950,655 1060,585 1240,490",
            0.95,
            40,
        ),
        Landmark(700, 420, at(0, 0, p.WRECK, 0.9), 140),
        Landmark(160, 640, p.TREASURE, 80),
    ),
    floor=at(0, 26, line(smooth(_RIDGE), p.shade(REEF), 140))
    + at(0, 14, line(smooth(_RIDGE), REEF, 140)),
)


def _mountain(x: int, y: int, wide: int, high: int) -> Landmark:
    return Landmark(x, y, p.peak(wide, high, "#7275d0", p.SNOW), wide)


_PEAKS = Route(
    places(
        "-90,660 100,650 500,645 890,635 980,585 890,530 620,490 430,455 390,385 480,325 820,300"
        " 1140,380 1370,330"
    ),
    RIGHT,
    (
        _mountain(60, 480, 170, 250),
        _mountain(210, 540, 130, 190),
        _mountain(1210, 740, 170, 220),
        _mountain(1090, 770, 100, 120),
        Landmark(700, 430, at(0, 0, p.SNOWMAN, 0.7), 44),
    ),
)
_VOLCANO = Route(
    places(
        "-90,600 90,620 400,640 760,636 1060,595 1170,460 1040,325 780,290 520,320 260,400 90,390"
    ),
    LEFT,
    (
        *_clear("570,490 700,490 830,490 950,490", 120),
        Landmark(80, 392, at(0, 0, p.CASTLE, 0.7), 90),
    ),
    floor=oval(770, 484, 300, 118, "#2f1836")
    + oval(770, 468, 284, 106, "#8a4466")
    + at(770, 468, p.pool(246, 80, p.LAVA, "#3a1e3b"))
    + oval(770, 476, 150, 40, "#ffa53a")
    + strewn(oval(0, 0, 22, 9, GOLD), "730,470 840,486 620,460 930,452 800,430")
    + strewn(at(0, 0, p.rock("#47203a"), 0.7), "590,500 900,520"),
)
ROUTES = {
    Level.CHICK: _FARM,
    Level.FROG: _POND,
    Level.RABBIT: _GARDEN,
    Level.CAT: _TOWN,
    Level.FOX: _FOREST,
    Level.OCTOPUS: _REEF,
    Level.OWL: _PEAKS,
    Level.DRAGON: _VOLCANO,
}
