"""The sand that the tiles lie on, with a shore to suit each land."""

import math
from functools import lru_cache
from itertools import cycle
from random import Random
from typing import NamedTuple

from game.art.lands import props
from game.art.shapes import at, disc, line, oval, patch
from game.engine.computer import Level
from game.ui.canvas import Canvas
from game.ui.colours import BLACK, GOLD, PAPER, SOFT, WHITE, mix
from game.ui.geometry import Box, Point

SQUARENESS = 3.5  # 2 would be an oval, and a rectangle has no end of it
SAND = "#f6dfa8"
SHORE_SHARE = 0.036  # of the island's height
OVERHANG = 16  # of the reeds and such on its shore
OUTLINE_POINTS, GRAINS = 120, 70
TRINKET_TURNS = (0.085, 0.11, 0.16, 0.34, 0.39, 0.415, 0.57, 0.6, 0.625, 0.87, 0.895, 0.93)


class Shore(NamedTuple):
    sand: str
    border: str  # of the water, the hedge or the kerb
    lump: str = ""  # the colour of what is set all along it
    trinkets: tuple[str, ...] = ()


_LEAF = patch("M-16 0q14-16 32 0q-16 14-32 0z", "{}")
SHORES = {
    Level.CHICK: Shore(
        "#f9e4ae", "#d9a441", "#f2c94c", (props.tuft("#5ea83c"), props.flower(WHITE))
    ),
    Level.FROG: Shore(SAND, props.WATER, "", (props.LOTUS, props.LILY, props.REEDS)),
    Level.RABBIT: Shore(
        "#fbe8c6", "#3f9a4d", "#55b85a", (props.flower("#ff8fc0"), props.flower(PAPER))
    ),
    Level.CAT: Shore("#f7dfc0", "#5d4a8c", "#c9b8e4", (props.yarn("#ff8fc0"), "", "")),
    Level.FOX: Shore(
        "#fae6bb",
        "#8a5a2e",
        "#a8713a",
        (props.toadstool(), _LEAF.format("#e8553c"), _LEAF.format(GOLD)),
    ),
    Level.OCTOPUS: Shore(
        SAND, "#8fdcf5", "", (props.starfish("#ff7a72"), at(0, 0, props.coral("#ff8fc0"), 0.6), "")
    ),
    Level.OWL: Shore("#ece0cc", "#8f9fe0", WHITE, (at(0, 0, props.crystal("#9fe4ff"), 0.6), "")),
    Level.DRAGON: Shore(
        "#f0cfa4", props.LAVA, "", (props.rock("#5c3a5c"), at(0, 0, props.crystal("#c49aff"), 0.6))
    ),
}


def reach(across: float, down: float) -> float:
    """From the middle, in half widths and half heights: 1 is on an island's outline."""
    return math.pow(abs(across) ** SQUARENESS + abs(down) ** SQUARENESS, 1 / SQUARENESS)


def draw_island(canvas: Canvas, box: Box, land: Level | None = None) -> None:
    """It fills the box, shore and all. A picture of a position lies in no land, and has none."""
    shapes = _dark_island(box) if canvas.has_thick_marks else _island(box, land)
    canvas.drawing(shapes, box.inflate(2 * OVERHANG, 2 * OVERHANG) if land else box)


def _edge(box: Box, turn: float) -> Point:
    across, down = math.cos(math.tau * turn), math.sin(math.tau * turn)
    scale = 2 * reach(across, down)
    return box.centerx + box.width * across / scale, box.centery + box.height * down / scale


def _outline(box: Box) -> str:
    points = (_edge(box, number / OUTLINE_POINTS) for number in range(OUTLINE_POINTS))
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "z"


@lru_cache(maxsize=16)
def _dark_island(box: Box) -> str:
    return line(_outline(box.inflate(-6, -6)), SOFT, 3, BLACK)


@lru_cache(maxsize=16)
def _island(box: Box, land: Level | None) -> str:
    width = box.height * SHORE_SHARE
    if land is None:
        return _sand(box.inset(bottom=width * 0.6), SAND, width * 0.6)
    shore, top = SHORES[land], box.inflate(-2 * width, -2 * width).move(0, -width / 4)
    verge = top.inflate(width * 0.5, width * 0.9).move(0, width / 4)
    trinkets = zip(TRINKET_TURNS, cycle(shore.trinkets), strict=False)
    return (
        patch(_outline(box.inflate(-4, -4)), shore.border)
        + ("" if shore.lump else line(_outline(verge), mix(shore.border, WHITE, 0.6), 7))
        + _sand(top, shore.sand, width / 2)
        + _grains(top, mix(shore.sand, "#a06a20", 0.25))
        + (_lumps(verge, shore.lump, width * 0.66) if shore.lump else "")
        + "".join(at(*_edge(verge, turn), art) for turn, art in trinkets)
    )


def _sand(box: Box, colour: str, depth: float) -> str:
    side = patch(_outline(box.move(0, depth)), mix(colour, "#6b4520", 0.45))
    return side + patch(_outline(box), colour)


def _grains(box: Box, colour: str) -> str:
    """Near the edge, where they are seldom among the spaces."""
    scatter = Random(1)
    places = (
        _edge(box.scale_by(scatter.uniform(0.8, 0.96)), scatter.random()) for _ in range(GRAINS)
    )
    return "".join(disc(round(x), round(y), scatter.choice((2, 3)), colour) for x, y in places)


def _lumps(box: Box, colour: str, radius: float) -> str:
    """Bales, bushes, cobbles or snow. Lower ones overlap higher ones."""
    count = round((box.width + box.height) / radius)
    lump = oval(0, 3, radius * 1.1, radius * 0.85, mix(colour, BLACK, 0.2))
    lump += oval(0, -1, radius * 1.05, radius * 0.8, colour)
    places = sorted((_edge(box, n / count) for n in range(count)), key=lambda place: place[1])
    return "".join(at(x, y, lump, 1 - int(x + y) % 3 * 0.08) for x, y in places)
