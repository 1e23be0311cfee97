"""Eyes, brows and mouths for every mood. They fit any head that is about 90 units wide."""

from typing import NamedTuple, TypeAlias

from game.art.shapes import at, blunt, disc, line, oval
from game.engine.reactions import Mood
from game.ui.colours import INK, WHITE

PINK = "#ff7d9c"
Gaze: TypeAlias = tuple[int, int]  # across and down, each from -2 to 2
AHEAD: Gaze = (0, 0)


class Features(NamedTuple):
    eye: tuple[int, int]  # the middle of the one on the right
    mouth: tuple[int, int] | None = None  # half its width, and how far down; a bird has none
    open_beak: str = ""
    eye_size: float = 10


# The left brow and the right, as the right would be drawn: from its inner end, outwards.
_BROWS = {
    Mood.CALM: ("M-5 0q5-3 11 0",) * 2,
    Mood.THINKING: ("M-5 0q5-4 11 0", "M-5-3q6-6 12 0"),
    Mood.GLAD: ("M-5 1q5-4 11 0",) * 2,
    Mood.STARTLED: ("M-6-3q6-7 13 1",) * 2,
    Mood.PLEASED: ("M-5-1q5-5 11 0",) * 2,
    Mood.WORRIED: ("M-7-3q5 5 13 5",) * 2,
    Mood.SAD: ("M-6-1q5 3 12 4",) * 2,
}
_DROP = line("M0-8Q7 2 4 5Q0 9-4 5Q-7 2 0-8Z", WHITE, 1.6, "#6cc8ff")


def pair(*shapes: str) -> str:
    """The right side of something, and its mirror image."""
    right = "".join(shapes)
    return right + flipped(right)


def flipped(shapes: str) -> str:
    return f'<g transform="scale(-1 1)">{shapes}</g>'


def cheeks(x: int, y: int) -> str:
    return pair(oval(x, y, 7, 4.5, PINK, 0.55))


def expression(
    features: Features, mood: Mood, gaze: Gaze = AHEAD, is_blinking: bool = False
) -> str:
    x, y = features.eye
    left, right = (at(x, y - features.eye_size - 6, line(brow, INK, 2.8)) for brow in _BROWS[mood])
    shapes = _eyes(features, mood, gaze, is_blinking) + flipped(left) + right
    shapes += at(x + 19, y - 13, _DROP) if mood is Mood.WORRIED else ""
    return shapes + _mouth(features, mood)


def _eyes(features: Features, mood: Mood, gaze: Gaze, is_blinking: bool) -> str:
    x, y = features.eye
    if mood is Mood.GLAD:
        return pair(line(f"M{x - 7} {y + 3}q7-13 14 0", INK, 4.5))
    if is_blinking:
        return pair(line(f"M{x - 8} {y + 1}q8 5 16 0", INK, 3.5))
    white, pupil = features.eye_size, features.eye_size * 0.66
    if mood is Mood.STARTLED:
        white, pupil = white * 1.15, pupil * 0.75
    eyes = pair(oval(x, y, white + 0.9, white * 1.1 + 0.9, INK, 0.35))
    eyes += pair(oval(x, y, white, white * 1.1, WHITE))
    step = (white - pupil) / 2
    for middle in (-x, x):
        across, down = middle + gaze[0] * step, y + gaze[1] * step
        eyes += oval(across, down, pupil, pupil * 1.13, INK)
        eyes += disc(across + pupil * 0.3, down - pupil * 0.42, pupil * 0.34, WHITE)
    return eyes


def _mouth(features: Features, mood: Mood) -> str:
    if features.mouth is None:
        return features.open_beak if mood in (Mood.GLAD, Mood.STARTLED) else ""
    half, y = features.mouth
    wide = half + 3
    mouths = {
        Mood.CALM: line(f"M{-half} 1q{half} 7 {2 * half} 0", INK, 3.5),
        Mood.THINKING: line(f"M{1 - half} 2q{half + 2} 10 {2 * half} -3", INK, 3.5),
        Mood.GLAD: _grin(wide, 19) + oval(0, 9.5, 5.5, 3.4, PINK),
        Mood.STARTLED: oval(0, 5, 5, 6.5, INK),
        Mood.PLEASED: _grin(wide, 12) + oval(0, 5.8, 4.5, 2.2, PINK),
        Mood.WORRIED: line(f"M{-half} 6q{half / 2}-5 {half} 0t{half} 0", INK, 3.5),
        Mood.SAD: line(f"M{-half} 6q{half}-6 {2 * half} 0", INK, 3.5),
    }
    return at(0, y, mouths[mood])


def _grin(half: int, depth: int) -> str:
    return blunt(f"M{-half}-1h{2 * half}c0 {depth}-{2 * half} {depth}-{2 * half} 0Z", INK, 2)
