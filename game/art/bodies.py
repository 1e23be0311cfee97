"""Whole figures, as sprites that stand on the foot of their square: dice with limbs, and rivals."""

import re
from collections.abc import Mapping
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from game.art.expressions import PINK, Gaze, expression, flipped, pair
from game.art.faces import HAT_ART, die_block, die_face
from game.art.rivals import AMBER, HEADS, tilted
from game.art.shapes import at, blunt, disc, line, oval
from game.engine.computer import Level
from game.engine.reactions import Mood
from game.players.looks import COLOURS, Look
from game.ui.colours import BLACK, GOLD, INK, PAPER, edge_of, mix
from game.ui.geometry import Point

RIM_WIDTH = 4.5


class Die(NamedTuple):
    """A person's character."""

    colour: str
    hat: str = "none"

    @classmethod
    def of(cls, look: Look) -> "Die":
        return cls(COLOURS[look.colour].fill, look.hat)


class Pose(Enum):
    """The left arm and the right, as the picture shows them."""

    REST = ("down", "down")
    CHEER = ("up", "up")
    WAVE = ("down", "up")
    SHRUG = ("out", "out")
    PROUD = ("hip", "hip")
    THINK = ("hip", "chin")
    FRET = ("cheek", "cheek")
    HAUL_LEFT = ("across", "reach")  # on a rope that leads off to the right
    HAUL_RIGHT = ("reach", "across")


class _Body(NamedTuple):
    fur: str
    shapes: str
    arm_width: int = 14
    top: int = -62  # of its head, where a crown sits


# A right arm: its shoulder, the bend of its elbow, and its hand.
_DIE_ARMS = {
    "down": ((56, 22), (84, 26), (86, 56)),
    "up": ((56, 22), (88, 14), (92, -26)),
    "out": ((56, 26), (82, 40), (93, 12)),
    "hip": ((56, 16), (112, 34), (64, 58)),
    "chin": ((60, 34), (82, 84), (28, 62)),
    "cheek": ((60, 44), (84, 78), (44, 54)),
    "reach": ((56, 30), (74, 46), (94, 42)),
    "across": ((58, 44), (44, 88), (-58, 60)),
}
_RIVAL_ARMS = {
    "down": ((26, 44), (46, 48), (50, 68)),
    "up": ((26, 48), (70, 44), (78, 4)),
    "out": ((26, 46), (54, 62), (70, 40)),
    "hip": ((26, 42), (72, 54), (36, 68)),
    "chin": ((31, 50), (34, 74), (13, 40)),
    "cheek": ((32, 52), (52, 56), (34, 30)),
    "reach": ((26, 46), (50, 56), (72, 46)),
    "across": ((28, 48), (10, 74), (-40, 56)),
}
_IN_FRONT = ("chin", "cheek", "across")
_PAINT = re.compile(r"#[0-9a-f]{6}")
_LINE_WIDTH = re.compile(r'stroke-width="([\d.]+)"')


def _trunk(fur: str, belly: str, wide: int = 35) -> str:
    return oval(0, 57, wide, 33, fur) + oval(0, 62, wide - 13, 23, belly)


def _paws(colour: str, wide: int = 16) -> str:
    return pair(oval(wide + 4, 88, wide, 8, colour))


def _claws(colour: str) -> str:
    return pair(line("M15 80V92M6 93L15 90L26 93", colour, 6))


_BODIES = {
    Level.CHICK: _Body(
        GOLD, _claws("#ff8a2b") + oval(0, 50, 41, 34, GOLD) + oval(0, 58, 26, 21, "#ffe9a0"), 18
    ),
    Level.FROG: _Body(
        "#62cf55",
        pair(tilted(40, 72, 15, 21, "#4fb246", 30))
        + oval(0, 52, 38, 38, "#62cf55")
        + oval(0, 59, 25, 27, "#e4f7b4")
        + pair(line("M60 91L36 91L56 83M36 91L22 92", "#62cf55", 9)),
        12,
    ),
    Level.RABBIT: _Body(
        "#f1ecff",
        disc(39, 76, 12, PAPER) + _trunk("#f1ecff", "#ffd9e8") + _paws("#ddd5f2", 20),
        top=-54,
    ),
    Level.CAT: _Body(
        "#9aa6c9",
        line("M28 80Q76 90 72 58Q70 42 82 38", "#7f8bb0", 12)
        + _trunk("#9aa6c9", "#eef1ff")
        + _paws("#eef1ff"),
        top=-56,
    ),
    Level.FOX: _Body(
        "#ff8a3d",
        blunt("M26 82Q90 96 90 26Q50 34 26 70Z", "#e8752c", 4)
        + blunt("M90 26Q90 46 85 57L77 47L66 50L66 35Q78 28 90 26Z", PAPER, 4)
        + _trunk("#ff8a3d", PAPER)
        + _paws("#5b2d2a"),
    ),
    Level.OCTOPUS: _Body(
        "#ff8fc4",
        pair(line("M24 30Q40 84 62 84Q76 83 73 70", "#e07aac", 15))
        + pair(line("M18 30Q22 88 42 89", "#f084b8", 15), line("M8 30Q2 84 16 89", "#ff8fc4", 15))
        + oval(0, 36, 33, 22, "#ff8fc4")
        + pair(disc(54, 82, 2.6, PAPER), disc(64, 84, 2.6, PAPER), disc(33, 84, 2.6, PAPER)),
        top=-68,
    ),
    Level.OWL: _Body(
        "#a877f0",
        _claws(AMBER)
        + oval(0, 46, 45, 40, "#a877f0")
        + oval(0, 58, 28, 24, "#efe4ff")
        + line("M-16 56q5 6 10 0M6 56q5 6 10 0M-5 68q5 6 10 0", "#a877f0", 3),
        20,
    ),
    Level.DRAGON: _Body(
        "#ee5148",
        pair(blunt("M28 50L72 18L92 54L76 50L68 64L56 56L44 68Z", AMBER, 4))
        + line("M-24 78Q-56 96-72 80", "#d1443c", 13)
        + blunt("M-68 72L-88 66L-80 88Z", AMBER, 4)
        + _trunk("#ee5148", "#ffd9a0", 37)
        + line("M-18 56H18M-19 66H19M-13 76H13", "#f0b06a", 2.5)
        + _paws("#b43d36"),
    ),
}
_CROWN = (
    line("M-34 0L-42-38L-19-21L0-46L19-21L42-38L34 0Z", mix(GOLD, BLACK, 0.55), 13)
    + blunt("M-34 0L-42-38L-19-21L0-46L19-21L42-38L34 0Z", GOLD, 7)
    + line("M-33-2H33", AMBER, 7)
    + disc(0, -18, 7, "#e8453c")
    + pair(disc(23, -13, 3.5, PINK))
)
CROWN = at(0, 40, _CROWN, 1.9)  # a sprite, whose band is at y = 40


def top_of(who: Die | Level) -> float:
    """Where a crown sits, in the figure's square."""
    return -42 if isinstance(who, Die) else _BODIES[who].top + 6


def hauling_hand(who: Die | Level) -> Point:
    """Where a rope leaves the figure's square, if it leads off to the right."""
    return (87, 38) if isinstance(who, Die) else _RIVAL_ARMS["reach"][-1]


@lru_cache(maxsize=64)
def figure_art(who: Die | Level, mood: Mood, pose: Pose, gaze: Gaze, is_blinking: bool) -> str:
    if isinstance(who, Die):
        behind, in_front = _arms(_DIE_ARMS, pose, mix(who.colour, BLACK, 0.1), 16)
        feet = pair(oval(27, 93, 21, 11, edge_of(who.colour)))
        body = _rimmed(behind + feet + die_block(who.colour), who.colour)
        hat = _rimmed(HAT_ART[who.hat], INK)
        face = die_face(mood, gaze, is_blinking)
        return at(0, -1, body + face + hat + _rimmed(in_front, who.colour), 0.93)
    (fur, shapes, arm_width, _), head = _BODIES[who], HEADS[who]
    behind, in_front = _arms(_RIVAL_ARMS, pose, mix(fur, BLACK, 0.06), arm_width)
    face = expression(head.features, mood, gaze, is_blinking)
    body = _rimmed(shapes, fur) + _rimmed(behind, fur)
    return body + at(0, -16, _rimmed(head.shapes, fur) + face, 1.2) + _rimmed(in_front, fur)


def _arms(
    arms: Mapping[str, tuple[Point, ...]], pose: Pose, colour: str, width: int
) -> tuple[str, str]:
    """Those behind the head, and those in front of it."""
    layers = ["", ""]
    for is_right, name in enumerate(pose.value):
        shoulder, elbow, hand = arms[name]
        path = "M{} {}Q{} {} {} {}".format(*shoulder, *elbow, *hand)
        arm = line(path, colour, width) + disc(*hand, max(10, width * 0.62), colour)
        layers[name in _IN_FRONT] += arm if is_right else flipped(arm)
    return layers[0], layers[1]


def _rimmed(shapes: str, colour: str) -> str:
    """With a dark edge, so that a green frog shows on green grass."""
    rim = mix(colour, INK, 0.68)
    wider = _LINE_WIDTH.sub(lambda old: f'stroke-width="{float(old[1]) + RIM_WIDTH}"', shapes)
    edge = f'stroke="{rim}" stroke-width="{RIM_WIDTH}" stroke-linejoin="round"'
    return f"<g {edge}>{_PAINT.sub(rim, wider)}</g>{shapes}"
