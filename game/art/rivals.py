"""The rivals' faces. Each is a head of its own, with eyes and a mouth that follow its mood."""

from functools import cache
from typing import NamedTuple

from game.engine.computer import Level
from game.engine.reactions import Mood
from game.ui.colours import GOLD, INK, PAPER, WHITE


class _Head(NamedTuple):
    shapes: str
    eye: tuple[int, int]  # the middle of the one on the right
    mouth: tuple[int, int] | None = None  # half its width, and how far down; a bird has none
    open_beak: str = ""
    eye_white: int = 0  # its radius, for eyes that stand out from the head


def _oval(x: float, y: float, wide: float, high: float, colour: str, turn: int = 0) -> str:
    place = f"translate({x} {y}) rotate({turn})"
    return f'<ellipse rx="{wide}" ry="{high}" fill="{colour}" transform="{place}"/>'


def _line(path: str, width: float, colour: str = INK, fill: str = "none") -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="{fill}" stroke="{colour}" stroke-width="{width}" {ends}/>'


def _patch(path: str, colour: str, rounding: float = 4) -> str:
    return _line(path, rounding, colour, colour)


def _pair(*shapes: str) -> str:
    right = "".join(shapes)
    return f'{right}<g transform="scale(-1 1)">{right}</g>'


def _ball(wide: int, high: int, colour: str, side: str) -> str:
    return _oval(0, 9, wide, high, side) + _oval(0, 3, wide, high, colour)


def _cheeks(x: int, y: int) -> str:
    return f'<g opacity=".55">{_pair(_oval(x, y, 7, 4.5, _PINK))}</g>'


_PINK, _EAR, _AMBER = "#ff7d9c", "#ffb3d1", "#ffab2e"
_NOSE = _patch("M-4 9h8L0 13Z", _PINK)
_HEADS = {
    Level.CHICK: _Head(
        _oval(0, -42, 6, 13, GOLD)
        + _pair(_oval(10, -39, 5, 11, GOLD, 35), _oval(44, 18, 8, 16, "#dbb63d", -30))
        + _ball(42, 41, GOLD, "#c1a135")
        + _cheeks(29, 12)
        + _patch("M-9 9L0 3L9 9L0 16Z", "#ff8a2b"),
        eye=(17, -4),
        open_beak=_patch("M-6 18L0 27L6 18L0 20Z", "#e8453c"),
    ),
    Level.FROG: _Head(
        _ball(49, 34, "#62cf55", "#4a9d40")
        + _pair(_oval(24, -27, 20, 23, "#62cf55"), _oval(4, -2, 1.7, 1.7, "#31672a"))
        + _cheeks(33, 9),
        eye=(24, -23),
        mouth=(17, 11),
        eye_white=13,
    ),
    Level.RABBIT: _Head(
        _pair(_oval(19, -38, 12, 27, "#f1ecff", 10), _oval(19, -40, 6, 18, _EAR, 10))
        + _ball(41, 37, "#f1ecff", "#b7b3c1")
        + _cheeks(27, 14)
        + _NOSE,
        eye=(16, -1),
        mouth=(7, 19),
    ),
    Level.CAT: _Head(
        _pair(_patch("M14-32L39-48L42-12Z", "#9aa6c9", 7), _patch("M24-30L35-37L36-22Z", _EAR))
        + _ball(46, 38, "#9aa6c9", "#757e98")
        + _line("M0-33v11M-10-32l2 8M10-32l-2 8", 4, "#687088")
        + _oval(0, 20, 19, 15, "#eef1ff")
        + _pair(_line("M30 13l22-3M30 20l21 5", 2.2, "#eef1ff"))
        + _NOSE,
        eye=(20, -4),
        mouth=(7, 19),
    ),
    Level.FOX: _Head(
        _pair(_patch("M12-30L37-54L44-12Z", "#ff8a3d", 7), _patch("M24-30L34-41L37-22Z", "#5b2d2a"))
        + _patch("M-53 14Q-40-32 0-32Q40-32 53 14Q30 48 0 50Q-30 48-53 14Z", "#c1682e", 3)
        + _patch("M-53 9Q-40-36 0-36Q40-36 53 9Q30 42 0 44Q-30 42-53 9Z", "#ff8a3d", 3)
        + _patch("M-53 9Q-20-2 0 17Q20-2 53 9Q30 42 0 44Q-30 42-53 9Z", PAPER, 3)
        + _oval(0, 16, 6.5, 4.8, INK),
        eye=(19, -7),
        mouth=(7, 26),
    ),
    Level.OCTOPUS: _Head(
        _pair(_line("M26 24q14 22 27 6", 13, "#d175a0"), _line("M10 28q3 26 19 20", 13, "#ff8fc4"))
        + _oval(0, -4, 41, 40, "#ff8fc4")
        + _oval(-17, -31, 5, 5, "#ffc2df")
        + _oval(-3, -36, 3, 3, "#ffc2df")
        + _oval(20, -29, 4, 4, "#ffc2df")
        + _cheeks(28, 13),
        eye=(16, 0),
        mouth=(7, 16),
    ),
    Level.OWL: _Head(
        _pair(_patch("M16-34L42-47L40-16Z", "#a877f0", 7))
        + _ball(45, 42, "#a877f0", "#7f5ab6")
        + _pair(_oval(19, -4, 21, 21, "#efe4ff"))
        + _pair(_oval(19, -4, 16.5, 16.5, GOLD), _oval(19, -4, 13.5, 13.5, "#efe4ff"))
        + _patch("M-6 11h12L0 23Z", _AMBER)
        + _line("M-20 32q5 6 10 0M-5 36q5 6 10 0M10 32q5 6 10 0", 3, "#6e4e9e"),
        eye=(19, -4),
        open_beak=_line("M-6 23L0 30L6 23", 3.5, "#e8453c"),
    ),
    Level.DRAGON: _Head(
        _pair(
            _patch("M34-6L60-22L55-4L63 6L52 10L54 22L36 18Z", _AMBER),
            _patch("M15-31Q20-48 35-56Q35-38 31-24Z", PAPER),
        )
        + _patch("M-8-35L0-49L8-35Z", _AMBER, 5)
        + _ball(43, 40, "#ee5148", "#b43d36")
        + _oval(0, 22, 28, 19, "#ffb199")
        + _pair(_oval(9, 12, 2.6, 3.4, "#772824")),
        eye=(18, -9),
        mouth=(10, 23),
    ),
}


@cache
def rival_art(rival: Level, mood: Mood = Mood.CALM) -> str:
    head = _HEADS[rival]
    face = head.shapes + _eyes(head, mood) + _mouth(head, mood)
    return f'<g transform="scale(1.5)">{face}</g>'


def _eyes(head: _Head, mood: Mood) -> str:
    x, y = head.eye
    if mood is Mood.GLAD:
        return _pair(_line(f"M{x - 7} {y + 2}q7-12 14 0", 4.5))
    if mood is Mood.BLINKING:
        return _pair(_line(f"M{x - 7} {y + 1}q7 4 14 0", 3.5))
    eyes = _pair(_oval(x, y, head.eye_white, head.eye_white, WHITE)) if head.eye_white else ""
    brow = y - max(14, head.eye_white + 2)
    right, up, size = 0.0, 0, 1.0
    if mood is Mood.THINKING:
        right, up = 2.5, 3
        eyes += _line(f"M{-x - 6} {brow}h12M{x - 4} {brow - 5}l12 3", 3)
    elif mood is Mood.STARTLED:
        size = 1.22
        eyes += _pair(_line(f"M{x - 6} {brow - 2}q6-5 13 1", 3))
    for middle in (right - x, right + x):
        eyes += _oval(middle, y - up, 6.3 * size, 7.6 * size, INK)
        eyes += _oval(middle + 2, y - up - 3, 2.5 * size, 2.5 * size, WHITE)
    return eyes


def _mouth(head: _Head, mood: Mood) -> str:
    if head.mouth is None:
        return head.open_beak if mood in (Mood.GLAD, Mood.STARTLED) else ""
    half, y = head.mouth
    if mood is Mood.THINKING:
        return _line(f"M-3 {y + 4}q5-3 11-2", 3.5)
    if mood is Mood.STARTLED:
        return _oval(0, y + 5, 5, 6.5, INK)
    if mood is Mood.GLAD:
        wide = 2 * half + 4
        grin = _patch(f"M{-half - 2} {y - 1}h{wide}c0 19-{wide} 19-{wide} 0Z", INK, 2)
        return grin + _oval(0, y + 9.5, 5.5, 3.4, _PINK)
    return _line(f"M{-half} {y}q{half} 9 {2 * half} 0", 3.5)
