"""Which letters can be drawn, and making words fit a box."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.platform.interface import Fonts

LINE_HEIGHT = 1.22
SMALLEST_SHARE = 0.55  # text shrinks this far to fit, and only then is cut
LONGEST_TEXT = 600
# Unicode's "default ignorable" characters, other than its controls and format characters.
_BLANK_MARKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)

Measure: TypeAlias = Callable[[str], int]  # the width of a line, in pixels


def can_draw(fonts: Fonts, letter: str) -> bool:
    return letter.isprintable() and (letter.isascii() or fonts.has_letter(letter))


def visible(text: str) -> str:
    """Without the unseen marks that come along when text is copied, and with plain spaces."""
    spaced = re.sub(r"\s", " ", _BLANK_MARKS.sub("", text))
    return "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cf"))


def drawable(fonts: Fonts, text: str) -> str:
    """The text with accents joined to their letters, and ? for what the font lacks."""
    words = (
        unicodedata.normalize("NFC", text[:LONGEST_TEXT]).replace("\n", " ").replace("\xa0", " ")
    )
    return "".join(letter if can_draw(fonts, letter) else "?" for letter in words)


class Fitted(NamedTuple):
    pixels: int
    lines: tuple[str, ...]
    is_cut: bool = False


@lru_cache(maxsize=512)
def fit(
    fonts: Fonts, text: str, pixels: int, bold: bool, room: tuple[int, int], wrap: bool
) -> Fitted:
    """The largest type, up to `pixels`, in which the text fits the room."""
    text = drawable(fonts, text)
    width, height = room
    smallest = max(1, round(pixels * SMALLEST_SHARE))

    def measure(line: str) -> int:
        return fonts.measure(line, pixels, bold)[0]

    while True:
        most_lines = max(1, int(height / (pixels * LINE_HEIGHT))) if wrap else 1
        lines = _wrapped(_pieces(text), measure, width) if most_lines > 1 else [text]
        if len(lines) <= most_lines and all(measure(line.rstrip()) <= width for line in lines):
            return Fitted(pixels, tuple(_without_stub(lines, measure, width)))
        if pixels <= smallest:
            lines = _wrapped(list(text), measure, width) or [text]
            kept = [*lines[: most_lines - 1], "".join(lines[most_lines - 1 :])]
            is_cut = len(lines) > most_lines
            return Fitted(pixels, tuple(_cut(line, measure, width) for line in kept), is_cut)
        pixels = max(smallest, min(pixels - 1, round(pixels * 0.92)))


def _pieces(text: str) -> list[str]:
    """A line may end after a space, a hyphen or a folder's name, but not within a sum."""
    return re.split(r"(?<=[ /\\-])(?<![+−×÷=] )(?![+−×÷=] )", text)


def _wrapped(pieces: list[str], measure: Measure, width: int) -> list[str]:
    lines = pieces[:1]
    for piece in pieces[1:]:
        if measure((lines[-1] + piece).rstrip()) <= width:
            lines[-1] += piece
        else:
            lines.append(piece)
    return lines


def _without_stub(lines: list[str], measure: Measure, width: int) -> list[str]:
    """A last line of one short word is hard on a new reader, so the last two lines share."""
    if len(lines) > 1 and measure(lines[-1]) < width / 3:
        both = lines[-2] + lines[-1]
        shared = _wrapped(_pieces(both), measure, min(width, measure(both) * 2 // 3))
        lines = [*lines[:-2], *shared] if len(shared) == 2 else lines
    return [line.rstrip() for line in lines]


def _cut(line: str, measure: Measure, width: int) -> str:
    if measure(line) <= width:
        return line
    length = bisect(range(1, len(line)), width, key=lambda n: measure(line[:n] + "…"))
    return line[:length].rstrip() + "…"
