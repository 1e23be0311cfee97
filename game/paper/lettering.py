"""Words that fit their room on a page."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.language.messages import Text
from game.language.scripts.breaks import pieces
from game.language.scripts.direction import MARKS, each_whole
from game.language.scripts.letters import clusters, is_plain
from game.paper import shaped
from game.paper.glyphs import ShapedLine
from game.paper.page import Page

TITLE_SIZES = range(22, 11, -1)
LONGEST_TITLE = 200  # more letters than could ever fit
SMALLEST_TYPE = 6
LEADING = 11 / 9  # from one line to the next, in type sizes
TALL_LEADING = 13 / 9  # for scripts whose letters reach higher or lower than Nunito's
_BOLD_START = re.compile(rf"([{''.join(MARKS)}]*)\*(.*)\*(\s*)")


class _Row(NamedTuple):
    bold: ShapedLine
    indent: float  # of the rest, in type sizes
    plain: ShapedLine


def title(page: Page, text: Text, x: float, y: float, room: float, sizes: range) -> None:
    words, size = fitted_title(page.words(text), room, sizes)
    page.write(shaped(words, True), x, y, size)


def fitted_title(words: str, room: float, sizes: range) -> tuple[str, int]:
    """The title on one line, and its size: made smaller first, and cut only after that."""
    words = unicodedata.normalize("NFC", " ".join(words.split())[:LONGEST_TITLE])
    for size in sizes:
        if shaped(words, True).width * size <= room:
            return words, size
    letters = clusters(words)

    def cut(count: int) -> str:
        return each_whole([f"{''.join(letters[:count]).rstrip()}…"])[0]

    fit = bisect_right(range(len(letters)), room, key=lambda n: shaped(cut(n), True).width * size)
    return cut(fit - 1), size


def paragraph(page: Page, text: Text, left: float, y: float, width: float, size: float) -> float:
    """It may begin with *bold words*. `y` is the first baseline. Returns that of the next one."""
    for number, (bold, indent, plain) in enumerate(_wrapped(page.words(text), width / size)):
        base = y + number * size * _leading(page)
        page.write(bold, left, base, size)
        page.write(plain, left + indent * size, base, size)
    return y + height_of(page, [text], width, size)


def height_of(page: Page, texts: Sequence[Text], width: float, size: float) -> float:
    """From the first baseline of these paragraphs to that of whatever follows."""
    lines = sum(len(_wrapped(page.words(text), width / size)) for text in texts)
    return size * (lines * _leading(page) + len(texts) / 3)


def fitted_paragraphs(
    page: Page, texts: Sequence[Text], x: float, y: float, width: float, room: float, largest: float
) -> None:
    size = largest
    while size > SMALLEST_TYPE and height_of(page, texts, width, size) > room:
        size -= 0.25
    for text in texts:
        y = paragraph(page, text, x, y, width, size)


def _leading(page: Page) -> float:
    return LEADING if is_plain(page.language.own_name) else TALL_LEADING


@lru_cache(256)  # a class's boards all have the same rules
def _wrapped(words: str, room: float) -> tuple[_Row, ...]:
    """`room` is in type sizes."""
    lead = ""
    if found := _BOLD_START.match(words):
        lead, words = "".join(found.groups()), words[found.end() :]
    rows, x = [["", ""]], 0.0
    for place, part in enumerate((lead, words)):
        is_bold = place == 0
        for piece in pieces(part):
            if x and x + shaped(piece.rstrip(), is_bold).width > room:
                rows.append(["", ""])
                x = 0
            rows[-1][place] += piece
            x += shaped(piece, is_bold).width
    whole = each_whole([part.rstrip() for row in rows for part in row])
    return tuple(
        _Row(shaped(bold, True), shaped(spaced, True).width, shaped(plain, False))
        for (spaced, _), bold, plain in zip(rows, whole[::2], whole[1::2], strict=True)
    )
