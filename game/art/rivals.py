"""The rivals' heads."""

from functools import cache
from typing import NamedTuple

from game.art.expressions import PINK, Features, cheeks, expression, pair
from game.art.shapes import at, blunt, line, oval
from game.engine.computer import Level
from game.engine.reactions import Mood
from game.ui.colours import GOLD, INK, PAPER


class Head(NamedTuple):
    shapes: str
    features: Features
    below: str = ""  # what shows of its body, in a picture of the head alone


def tilted(x: float, y: float, wide: float, high: float, colour: str, turn: int) -> str:
    return at(x, y, oval(0, 0, wide, high, colour), turn=turn)


def _ball(wide: int, high: int, colour: str, side: str) -> str:
    return oval(0, 9, wide, high, side) + oval(0, 3, wide, high, colour)


_EAR, AMBER = "#ffb3d1", "#ffab2e"
_NOSE = blunt("M-4 9h8L0 13Z", PINK, 4)
HEADS = {
    Level.CHICK: Head(
        oval(0, -42, 6, 13, GOLD)
        + pair(tilted(10, -39, 5, 11, GOLD, 35))
        + _ball(42, 41, GOLD, "#c1a135")
        + cheeks(29, 12)
        + blunt("M-9 9L0 3L9 9L0 16Z", "#ff8a2b", 4),
        Features(eye=(17, -4), open_beak=blunt("M-6 18L0 27L6 18L0 20Z", "#e8453c", 4)),
        below=pair(tilted(44, 18, 8, 16, "#dbb63d", -30)),
    ),
    Level.FROG: Head(
        _ball(49, 34, "#62cf55", "#4a9d40")
        + pair(oval(24, -27, 20, 23, "#62cf55"), oval(4, -2, 1.7, 1.7, "#31672a"))
        + cheeks(33, 9),
        Features(eye=(24, -21), mouth=(17, 11), eye_size=13),
    ),
    Level.RABBIT: Head(
        pair(tilted(19, -38, 12, 27, "#f1ecff", 10), tilted(19, -40, 6, 18, _EAR, 10))
        + _ball(41, 37, "#f1ecff", "#b7b3c1")
        + cheeks(27, 14)
        + _NOSE,
        Features(eye=(16, -1), mouth=(7, 19)),
    ),
    Level.CAT: Head(
        pair(blunt("M14-32L39-48L42-12Z", "#9aa6c9", 7), blunt("M24-30L35-37L36-22Z", _EAR, 4))
        + _ball(46, 38, "#9aa6c9", "#757e98")
        + line("M0-33v11M-10-32l2 8M10-32l-2 8", "#687088", 4)
        + oval(0, 20, 19, 15, "#eef1ff")
        + pair(line("M30 13l22-3M30 20l21 5", "#eef1ff", 2.2))
        + _NOSE,
        Features(eye=(20, -4), mouth=(7, 19)),
    ),
    Level.FOX: Head(
        pair(blunt("M12-30L37-54L44-12Z", "#ff8a3d", 7), blunt("M24-30L34-41L37-22Z", "#5b2d2a", 4))
        + blunt("M-53 14Q-40-32 0-32Q40-32 53 14Q30 48 0 50Q-30 48-53 14Z", "#c1682e", 3)
        + blunt("M-53 9Q-40-36 0-36Q40-36 53 9Q30 42 0 44Q-30 42-53 9Z", "#ff8a3d", 3)
        + blunt("M-53 9Q-20-2 0 17Q20-2 53 9Q30 42 0 44Q-30 42-53 9Z", PAPER, 3)
        + oval(0, 16, 6.5, 4.8, INK),
        Features(eye=(19, -7), mouth=(7, 26)),
    ),
    Level.OCTOPUS: Head(
        oval(0, -4, 41, 40, "#ff8fc4")
        + oval(-17, -31, 5, 5, "#ffc2df")
        + oval(-3, -36, 3, 3, "#ffc2df")
        + oval(20, -29, 4, 4, "#ffc2df")
        + cheeks(28, 13),
        Features(eye=(16, 0), mouth=(7, 18)),
        below=pair(
            line("M26 24q14 22 27 6", "#d175a0", 13), line("M10 28q3 26 19 20", "#ff8fc4", 13)
        ),
    ),
    Level.OWL: Head(
        pair(blunt("M16-34L42-47L40-16Z", "#a877f0", 7))
        + _ball(45, 42, "#a877f0", "#7f5ab6")
        + pair(oval(19, -4, 21, 21, "#efe4ff"))
        + pair(oval(19, -4, 16.5, 16.5, GOLD), oval(19, -4, 13.5, 13.5, "#efe4ff"))
        + blunt("M-6 11h12L0 23Z", AMBER, 4)
        + line("M-20 32q5 6 10 0M-5 36q5 6 10 0M10 32q5 6 10 0", "#6e4e9e", 3),
        Features(eye=(19, -4), eye_size=12, open_beak=line("M-6 23L0 30L6 23", "#e8453c", 3.5)),
    ),
    Level.DRAGON: Head(
        pair(
            blunt("M34-6L60-22L55-4L63 6L52 10L54 22L36 18Z", AMBER, 4),
            blunt("M15-31Q20-48 35-56Q35-38 31-24Z", PAPER, 4),
        )
        + blunt("M-8-35L0-49L8-35Z", AMBER, 5)
        + _ball(43, 40, "#ee5148", "#b43d36")
        + oval(0, 22, 28, 19, "#ffb199")
        + pair(oval(9, 12, 2.6, 3.4, "#772824")),
        Features(eye=(18, -9), mouth=(10, 23)),
    ),
}


@cache
def rival_art(rival: Level, mood: Mood = Mood.CALM) -> str:
    """Its head alone, as a sprite."""
    head = HEADS[rival]
    return at(0, 0, head.below + head.shapes + expression(head.features, mood), 1.5)
