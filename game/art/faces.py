"""A die with a face for each player, and the hats that it can wear."""

import math
from functools import cache

from game.art.expressions import AHEAD, Features, Gaze, cheeks, expression
from game.art.shapes import at
from game.engine.reactions import Mood
from game.players.looks import COLOURS, Look
from game.ui.colours import GOLD, INK, PAPER, SOFT, WHITE, edge_of

RED, TEAL, BLUE, PURPLE, BROWN, STEEL = (
    "#e8453c",
    "#27d3c3",
    "#5b8cff",
    "#7d52e0",
    "#9a6238",
    "#aab3d6",
)
FELT = "#6a6fae"  # as dark as still shows on a panel


# Its top, on which a hat sits, is at y = -46.
_BODY = '<rect x="-62" y="-46" width="124" height="120" rx="34" fill="{}" transform="{}"/>'
_SHINE = f'<ellipse cx="-36" cy="-33" rx="12" ry="5" fill="{WHITE}" opacity=".4"/>'
_FEATURES = Features(eye=(16, 2), mouth=(9, 21))


def _shape(path: str, colour: str) -> str:
    edge = f'stroke="{colour}" stroke-width="8" stroke-linejoin="round"'
    return f'<path d="{path}" fill="{colour}" {edge}/>'


def _dot(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:.0f}" cy="{y:.0f}" r="{radius}" fill="{colour}"/>'


_PETALS = "".join(
    _dot(36 + 19 * math.sin(turn), -52 - 19 * math.cos(turn), 14, PAPER)
    for turn in (math.tau * petal / 5 for petal in range(5))
)

HAT_ART = {
    "none": "",
    "party": _shape("M-6-46L28-86L44-40z", TEAL)
    + _shape("M12-64L36-60", PAPER)
    + _dot(29, -88, 11, GOLD),
    "bow": _shape("M32-48L4-72L6-32zM32-48L66-62L58-24z", "#ff5d73") + _dot(32, -48, 10, "#ffc2cb"),
    "cap": _shape("M-48-40C-48-90 44-90 44-40z", BLUE)
    + _shape("M-48-38H78Q70-50 40-48z", PAPER)
    + _dot(-2, -82, 7, PAPER),
    "flower": _PETALS + _dot(36, -52, 11, GOLD),
    "bobble": _shape("M-48-44C-44-88 44-88 48-44z", RED)
    + _shape("M-54-46H54V-36H-54z", PAPER)
    + _dot(0, -86, 13, PAPER),
    "ears": "".join(_dot(x, -56, 23, BROWN) + _dot(x, -56, 12, "#ffc9a8") for x in (-42, 42)),
    "top": _shape("M-30-46L-34-94H34L30-46zM-56-46H56V-42H-56z", FELT) + _shape("M-29-58H29", RED),
    "pirate": _shape("M-76-42Q-46-50-36-74Q0-104 36-74Q46-50 76-42z", FELT)
    + _shape("M-74-40H74", GOLD)
    + _dot(0, -68, 13, PAPER)
    + _dot(-5, -69, 3, INK)
    + _dot(5, -69, 3, INK),
    "horns": _shape("M-44-48Q-82-52-74-92Q-62-66-36-62zM44-48Q82-52 74-92Q62-66 36-62z", PAPER)
    + _shape("M-48-42C-46-86 46-86 48-42z", STEEL)
    + _shape("M-52-40H52", GOLD),
    "wizard": _shape("M-36-46L-4-88L34-95L16-80L36-46zM-68-44H68V-40H-68z", PURPLE)
    + _dot(-8, -58, 6, GOLD)
    + _dot(6, -76, 4, GOLD)
    + _dot(17, -54, 4, GOLD),
    "crown": _shape("M-38-46L-46-84L-21-67L0-92L21-67L46-84L38-46z", GOLD) + _dot(0, -59, 7, RED),
}


@cache
def face_art(colour: str, is_glad: bool = False) -> str:
    """For a guest."""
    return die_block(colour) + die_face(Mood.GLAD if is_glad else Mood.CALM)


@cache
def look_art(look: Look | None, is_glad: bool = False) -> str:
    """With no look, it is a guest who has no seat."""
    if look is None:
        return face_art(SOFT, is_glad)
    return face_art(COLOURS[look.colour].fill, is_glad) + HAT_ART[look.hat]


def die_block(colour: str) -> str:
    side = _BODY.format(edge_of(colour), "translate(0 12)")
    return side + _BODY.format(colour, "scale(1)") + _SHINE


def die_face(mood: Mood, gaze: Gaze = AHEAD, is_blinking: bool = False) -> str:
    return at(0, 5, cheeks(28, 18) + expression(_FEATURES, mood, gaze, is_blinking), 1.5)
