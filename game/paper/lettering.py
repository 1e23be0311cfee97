"""Words that fit their room on a page."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from game.language.messages import Text
from game.paper.pdf import Page
from game.paper.truetype import Font, bundled_font

TITLE_SIZES = range(22, 11, -1)
LONGEST_TITLE = 200  # more letters than could ever fit
SMALLEST_TYPE = 6
LEADING = 11 / 9  # from one line to the next, in type sizes


def fonts() -> tuple[Font, Font]:
    """Plain and bold."""
    return bundled_font("Nunito-SemiBold"), bundled_font("Nunito-ExtraBold")


def fitted_title(title: Text, font: Font, room: float, sizes: range) -> tuple[str, int]:
    """The title on one line, and its size: made smaller first, and cut only after that."""
    title = unicodedata.normalize("NFC", " ".join(str(title).split())[:LONGEST_TITLE])
    width = font.width(title, 1)
    for size in sizes:
        if width * size <= room:
            return title, size
    room -= font.width("…", size)
    kept = sum(edge <= room for edge in accumulate(font.width(letter, size) for letter in title))
    return f"{title[:kept].rstrip()}…", size


def paragraph(page: Page, text: Text, left: float, y: float, width: float, size: float) -> float:
    """It may begin with *bold words*. `y` is the first baseline. Returns that of the next one."""
    (plain, bold), (lead, indent, lines) = fonts(), _wrapped(str(text), width, size)
    if lead:
        page.text(lead, left, y, bold, size)
    for number, line in enumerate(lines):
        if line:
            page.text(
                line, left + (0 if number else indent), y + number * size * LEADING, plain, size
            )
    return y + height_of([text], width, size)


def height_of(texts: Sequence[Text], width: float, size: float) -> float:
    """From the first baseline of these paragraphs to that of whatever follows."""
    lines = sum(len(_wrapped(str(text), width, size)[2]) for text in texts)
    return size * (lines * LEADING + len(texts) / 3)


@lru_cache(128)  # a class's boards all have the same rules
def _wrapped(text: str, width: float, size: float) -> tuple[str, float, tuple[str, ...]]:
    """The bold words, the room that they take, and the lines of the rest."""
    plain, bold = fonts()
    lead, _, rest = text.removeprefix("*").rpartition("*")
    x = indent = bold.width(f"{lead} ", size) if lead else 0
    lines: list[list[str]] = [[]]
    for word in rest.split():
        if x + plain.width(word, size) > width:
            lines.append([])
            x = 0
        lines[-1].append(word)
        x += plain.width(f"{word} ", size)
    return lead, indent, tuple(map(" ".join, lines))


def fitted_paragraphs(
    page: Page, texts: Sequence[Text], x: float, y: float, width: float, room: float, largest: float
) -> None:
    size = largest
    while size > SMALLEST_TYPE and height_of(texts, width, size) > room:
        size -= 0.25
    for text in texts:
        y = paragraph(page, text, x, y, width, size)
