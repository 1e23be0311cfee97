"""Which letters can be drawn, and making words fit a box."""

import re
import unicodedata
from bisect import bisect
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple, TypeAlias

from game.language.scripts.breaks import clauses, pieces
from game.language.scripts.direction import MARKS, each_whole
from game.language.scripts.letters import GAP, clusters, has_stacked_marks, is_plain, visible
from game.language.scripts.runs import runs_of
from game.platform.interface import Fonts

LINE_HEIGHT = 1.22
STACKED_HEIGHT = 1.35  # what a line needs if its marks stand on one another, as in Thai
SMALLEST_SHARE = 0.55  # text shrinks this far to fit, and only then is cut
LONGEST_TEXT = 600

Measure: TypeAlias = Callable[[str], int]  # the width of a line, in pixels


class Drawable(NamedTuple):
    line: str
    missing: tuple[str, ...] = ()  # what each GAP in the line stands for
    is_final: bool = True  # False while a font is being fetched or looked for


def drawable(fonts: Fonts, text: str) -> Drawable:
    """With a GAP in place of each stretch of letters that no font has."""
    line, unbundled = _tidied(text)
    if not fonts.is_loaded(line):
        return Drawable("", is_final=False)
    answers = {letter: fonts.has_letter(letter) for letter in unbundled}
    lacking = sorted((letter for letter in answers if not answers[letter]), key=len, reverse=True)
    if not lacking:
        return Drawable(line)
    letter = f"(?:{'|'.join(map(re.escape, lacking))})"
    stretch = f"{letter}(?:[ -]?{letter})*"
    missing = tuple(re.findall(stretch, line))
    return Drawable(re.sub(stretch, GAP, line), missing, None not in answers.values())


def gaps_in(fonts: Fonts, line: str, pixels: int, bold: bool) -> list[int]:
    """How far from the line's left end each GAP starts, in the order of the text."""
    found, left = {}, 0
    for run in runs_of(line) if GAP in line else ():
        for gap in re.finditer(GAP, run.text):
            before = run.text[gap.end() :] if run.is_right_to_left else run.text[: gap.start()]
            found[run.start + gap.start()] = left + fonts.measure(before, pixels, bold)[0]
        left += fonts.measure(run.text, pixels, bold)[0]
    return [found[place] for place in sorted(found)]


@lru_cache(maxsize=256)
def _tidied(text: str) -> tuple[str, frozenset[str]]:
    """With accents joined to their letters. And those of its letters that no bundled font has."""
    spaced = text[:LONGEST_TEXT].replace("\N{NARROW NO-BREAK SPACE}", "\xa0").replace(GAP, "")
    line = unicodedata.normalize("NFC", visible(spaced, keeping="\xa0" + "".join(MARKS)))
    runs = () if is_plain(line) else runs_of(line)
    unbundled = (clusters(run.text) for run in runs if not run.typeface)
    return line, frozenset(chain.from_iterable(unbundled))


class Fitted(NamedTuple):
    pixels: int
    lines: tuple[str, ...]
    is_cut: bool = False


@lru_cache(maxsize=512)
def fit(
    fonts: Fonts, text: str, pixels: int, bold: bool, room: tuple[int, int], wrap: bool
) -> Fitted:
    """The largest type, up to `pixels`, in which a drawable line fits the room."""
    width, height = room
    smallest = max(1, round(pixels * SMALLEST_SHARE))
    if has_stacked_marks(text):
        pixels = max(smallest, min(pixels, int(height / STACKED_HEIGHT)))
    parts = pieces(text) if wrap else [text]

    def measure(line: str) -> int:
        return fonts.measure(line, pixels, bold)[0]

    while True:
        most_lines = max(1, int(height / (pixels * LINE_HEIGHT))) if wrap else 1
        may_wrap = most_lines > 1 and width < measure(text) <= most_lines * (width + pixels)
        lines = _wrapped(parts, measure, width) if may_wrap else [text]
        if len(lines) <= most_lines and all(measure(line.rstrip()) <= width for line in lines):
            return Fitted(pixels, tuple(each_whole(_without_stub(lines, measure, width))))
        if pixels <= smallest:
            lines = _wrapped(clusters(text), measure, width) or [text]
            kept = [*lines[: most_lines - 1], "".join(lines[most_lines - 1 :])]
            is_cut = len(lines) > most_lines
            cut = [_cut(line, measure, width) for line in kept]
            return Fitted(pixels, tuple(each_whole(cut)), is_cut)
        pixels = max(smallest, min(pixels - 1, round(pixels * 0.92)))


def _wrapped(parts: list[str], measure: Measure, width: int) -> list[str]:
    """Measuring is slow, so the search for each line's end starts from the last line's length."""

    def fits(count: int) -> bool:
        return measure("".join(parts[:count]).rstrip()) <= width

    lines: list[str] = []
    count = width // max(1, measure("".join(parts)) // max(1, len(parts)))
    while parts:
        count = max(1, min(count, len(parts)))
        while count < len(parts) and fits(count + 1):
            count += 1
        while count > 1 and not fits(count):
            count -= 1
        lines.append("".join(parts[:count]))
        parts = parts[count:]
    return lines


def _without_stub(lines: list[str], measure: Measure, width: int) -> list[str]:
    """A last line of one short word is hard on a new reader, so the last two lines share."""
    if len(lines) > 1 and measure(lines[-1]) < width / 3:
        both = lines[-2] + lines[-1]
        shared = _wrapped(clauses(both), measure, width)
        if len(shared) != 2 or max(map(measure, shared)) > width:
            shared = _wrapped(pieces(both), measure, min(width, measure(both) * 2 // 3))
        lines = [*lines[:-2], *shared] if len(shared) == 2 else lines
    return [line.rstrip() for line in lines]


def _cut(line: str, measure: Measure, width: int) -> str:
    if measure(line) <= width:
        return line
    ends = [0, *accumulate(map(len, clusters(line)))]
    count = bisect(ends[1:-1], width, key=lambda end: measure(line[:end] + "…"))
    return line[: ends[count]].rstrip() + "…"
