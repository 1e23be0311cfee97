"""What each land looks like."""

import math
from itertools import count, cycle
from typing import NamedTuple

from game.art.effects import CONFETTI_COLOURS
from game.art.lands import props as p
from game.art.lands.backcloth import Landmark, strewn
from game.art.shapes import at, blunt, disc, line, oval, patch
from game.engine.computer import Level
from game.ui.colours import GOLD, PAPER, WHITE


class Scenery(NamedTuple):
    sky: tuple[str, str]  # overhead, and at the horizon
    ground: tuple[str, str, str]  # from far to near
    felt: str  # the floor of a sheet or a dialog there, as dark as a panel
    path: str
    distance: str  # behind the hills
    tall: tuple[str, ...]  # scattered where there is room
    small: tuple[str, ...]
    skyline: tuple[Landmark, ...] = ()  # behind the hills too


_STARS = strewn(
    p.twinkle(), "60,110 170,40 330,60 360,170 450,24 860,30 930,90 990,170 1060,110 1240,120"
)
HOUSES = (("#f2a0a8", "#8a3f6b"), ("#ffd08a", "#c4553f"), ("#9fd0e8", "#3f5a9e"))


def _far_house(number: int, x: int) -> Landmark:
    tall = 80 + number % 3 * 14 - 30 * (380 < x < 900)
    return Landmark(x, 268, at(0, 0, p.house(*HOUSES[number % 3], tall), 0.95))


SCENERY = {
    Level.CHICK: Scenery(
        ("#58b8ff", "#fff0c2"),
        ("#c3e070", "#9bd45c", "#84c64f"),
        "#27481a",
        "#ffe6b0",
        at(190, 160, p.sun("#ffe066")) + strewn(p.cloud(), "340,140 1100,130 1220,180"),
        (p.tree("#3fa84f", p.RED), p.HAYSTACK, at(0, 0, p.flower(GOLD, p.DARK_WOOD, 40), 1.5)),
        (p.tuft("#63ad3f"), p.flower(WHITE), p.tuft("#63ad3f")),
    ),
    Level.FROG: Scenery(
        ("#45a6ff", "#b5e2ff"),
        ("#8fdc8a", "#69ca68", "#55b85a"),
        "#14472f",
        "#ffe0a6",
        strewn(p.cloud(), "130,160 1010,150 300,120 1220,140"),
        (p.tree(p.LEAF), p.tree("#1f8f6a"), at(0, 0, p.REEDS, 1.2), p.tree("#ffb25e")),
        (p.tuft("#3f9f4c"), p.toadstool("#ff9fcf"), p.flower("#fff09a", "#ff9233")),
    ),
    Level.RABBIT: Scenery(
        ("#8fb8ff", "#ffe3f1"),
        ("#c2ecb0", "#9fdf92", "#84d182"),
        "#54244e",
        "#fff1dc",
        at(200, 280, p.RAINBOW) + strewn(p.cloud(), "1040,150 370,200 1220,190"),
        (p.tree("#ff9fcf", WHITE), p.tree("#c9a0ff", WHITE), p.FENCE),
        (p.flower("#ff6f9c"), p.flower(WHITE), p.flower("#a468ef"), p.tuft("#5fb866")),
    ),
    Level.CAT: Scenery(
        ("#6a55c9", "#ffb98a"),
        ("#a98fc4", "#9079b8", "#7d68a8"),
        "#3a2c6b",
        "#ffe2c2",
        at(1000, 130, p.sun("#ffdf9a")) + strewn(p.cloud("#ffc9c2"), "220,130 1190,130"),
        (p.LAMP, p.tree("#3fae8a"), p.LAMP),
        (p.yarn("#ff7aa8"), line("M-16 0h14M6 0h14M-6 9h16", "#b5a3d6", 5), p.yarn("#4fd6c8")),
        tuple(map(_far_house, count(), range(-280, 1600, 84))),
    ),
    Level.FOX: Scenery(
        ("#4fb0c9", "#ffe9b0"),
        ("#efc65e", "#dfb04a", "#b9a63f"),
        "#1a443c",
        "#fff0cf",
        strewn(p.cloud(PAPER), "230,135 1040,130")
        + "".join(
            at(x, 272 - x * 7 % 22, p.far_pine("#4f9a80" if x % 3 else "#3c8570"), 1.1 - x % 4 / 12)
            for x in range(-300, 1600, 37)
        ),
        (p.tree("#e8553c"), p.pine("#2a7a58"), p.tree("#ffcf3f"), p.tree("#ff8a2b")),
        (
            p.toadstool(),
            at(0, 0, patch("M-10 0q8-14 22-8q-6 14-22 8z", "#b8432c")),
            p.tuft("#9c6428"),
        ),
    ),
    Level.OCTOPUS: Scenery(
        ("#39c6e8", "#1a7fc9"),
        ("#1f74b8", "#2a93c2", "#3fb0c4"),
        "#0f3d66",
        "#ffeec2",
        "".join(patch(f"M{x}-200h70l-90 480h-130z", WHITE, 0.1) for x in (260, 560, 1000, 1300))
        + strewn(p.fish("#ffb13d"), "220,130 170,160 270,170")
        + strewn(p.fish("#ff8fc0"), "1000,130 1060,105")
        + strewn(p.BUBBLE, "70,170 90,130 66,100 1200,160 1220,120 340,80"),
        (p.coral("#ff7a9c"), p.seaweed("#3fdc9a"), p.coral("#ffb13d"), p.coral("#c08cff")),
        (p.starfish("#ffcf5a"), at(0, -14, p.BUBBLE), at(0, -14, p.fish("#ffe066"), 0.8)),
    ),
    Level.OWL: Scenery(
        ("#161a52", "#4a4aa8"),
        ("#8f9fe0", "#aebcf0", "#c8d4fa"),
        "#2b2f78",
        "#7c6fc9",
        line("M-300 150q300-140 560-50t480-20t460-10t400 20", "#4fe8c0", 46, more='opacity=".2"')
        + _STARS
        + at(
            235,
            128,
            p.sun("#fff3c9") + disc(-12, -8, 9, "#ecdca6") + disc(14, 14, 6, "#ecdca6"),
            0.8,
        )
        + "".join(
            at(x, 280, p.peak(190, high, "#5a5cb8", p.SNOW))
            for x, high in (
                (-150, 170),
                (90, 180),
                (360, 140),
                (700, 110),
                (1010, 190),
                (1260, 160),
            )
        ),
        (p.pine("#2a6f7a", p.SNOW), p.pine("#33588f", p.SNOW)),
        (at(0, -8, p.twinkle(WHITE)), at(0, 0, p.rock("#8f9ad6"), 0.6)),
    ),
    Level.DRAGON: Scenery(
        ("#3a1650", "#ff7a4a"),
        ("#733a5c", "#5c2f54", "#48264a"),
        "#4f1d3c",
        "#f0b98a",
        _STARS
        + at(1000, 280, p.peak(200, 150, "#5c2c52", "#8a4466"))
        + at(1270, 280, p.peak(200, 180, "#5c2c52", "#8a4466"))
        + at(200, 275, p.VOLCANO),
        (p.crystal("#c06cff"), p.rock("#8a5a7a"), p.crystal("#4fe0d6"), p.crystal("#ff6f9c")),
        (line("M-18 0l10-5 8 6 16-6", p.LAVA, 3), at(0, -8, p.twinkle("#ffb347"))),
    ),
}
_BUNTING = "".join(
    at(x, 130 + 56 * math.sin(math.pi * (x % 640) / 640), blunt("M-15 0h30L0 30z", colour, 3))
    for x, colour in zip(range(-300, 1600, 40), cycle(CONFETTI_COLOURS), strict=False)
)
PARTY = SCENERY[Level.FROG]._replace(
    sky=("#2a2278", "#ff9a7a"),
    ground=("#5fae78", "#4a9e68", "#3a8c5c"),
    distance=_STARS,
)
PARTY_THINGS = (
    at(0, 30, _BUNTING)
    + strewn(p.tree(p.LEAF, p.LAMPLIGHT), "60,360 500,310 290,300 1220,350 780,320 1000,290")
    + oval(640, 532, 180, 40, "#c9862b")
    + oval(640, 516, 180, 40, "#ffe0a6")
    + strewn(p.flower("#ff9fcf"), "70,680 260,660 1010,690")
    + strewn(p.flower(WHITE), "160,700 400,690 880,670 1200,670")
)
