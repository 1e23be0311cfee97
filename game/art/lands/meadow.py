"""The menu's land: Frog's hills, left open so that the title and the cards stand out."""

from functools import cache
from itertools import cycle

from game.art.lands import props as p
from game.art.lands.backcloth import hills, places, sky, strewn
from game.art.lands.scenery import SCENERY
from game.art.shapes import at
from game.engine.computer import Level

HORIZON = 300
CRESTS = (
    places("-640,260 -300,220 -20,300 330,220 700,280 1060,200 1400,260 1920,220"),
    places("-640,380 -260,340 100,390 440,330 860,380 1240,350 1600,390 1920,350"),
    places("-640,560 -300,600 -20,590 300,550 660,580 960,610 1320,540 1920,590"),
)
CLOUDS = "150,150 1130,146 -120,70 1420,90 330,-70 900,-130 620,-300"
# Beside the cards, and beyond the stage for windows of other shapes.
TREES = places("34,470 1246,500 -110,380 1400,400 -190,640 1470,660 150,900 1120,940 560,1060")
FLOWERS = "28,590 1256,590 -60,700 1340,710 420,800 860,830"


@cache
def meadow() -> str:
    scenery = SCENERY[Level.FROG]
    kinds = cycle((p.tree(p.LEAF), p.tree("#ff9fcf", "#ffd9ec")))
    trees = "".join(at(x, y, tree, 1.1) for (x, y), tree in zip(TREES, kinds, strict=False))
    behind = sky(scenery.sky, HORIZON) + strewn(p.cloud(), CLOUDS)
    return behind + hills(CRESTS, scenery.ground) + trees + strewn(p.flower("#ffc2de"), FLOWERS)
