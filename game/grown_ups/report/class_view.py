"""The class at a glance: a row for each child, and a column for each skill."""

from collections.abc import Callable, Sequence
from functools import partial

from game.grown_ups.report.marks import Marks, Pupil, Verdict
from game.grown_ups.report.words import (
    FORMS,
    KEY,
    SKILLS,
    Flag,
    flag_of,
    score,
    tell_marks,
    tell_none,
)
from game.language.messages import Text, msg, series
from game.rules.sums import Skill
from game.ui.colours import BUTTON, INK, PAPER, SOFT, TABLE
from game.ui.geometry import Box, columns, rows
from game.ui.icons import icon
from game.ui.page import Guard, Page, Target
from game.ui.widgets import option, standalone

FEWEST_ROWS, MOST_ROWS = 8, 16  # of one table. More than the fewest stand in two, side by side.
PUPILS_A_PAGE = 2 * MOST_ROWS
NAME_SHARE, GAP, RADIUS = 0.25, 3, 7
COLOURS = {Verdict.WEAK: "#ff9c7a", Verdict.LEARNING: "#ffe08a", Verdict.SECURE: "#8fe0d6"}
UNJUDGED = "#494f96"


def row_boxes(room: Box, count: int) -> tuple[list[Box], list[Box]]:
    """The headings of each table, and the rows for a page of so many children."""
    tables = columns(room, 1 if count <= FEWEST_ROWS else 2, 20)
    down = max(FEWEST_ROWS, min(MOST_ROWS, (count + 1) // 2))
    parts = [table.cut_top(36, gap=10) for table in tables]
    return [top for top, _ in parts], [row for _, rest in parts for row in rows(rest, down, GAP)]


def draw_headings(
    page: Page, tops: Sequence[Box], order: Skill | None, reorder: Callable[[Skill | None], object]
) -> None:
    """Those of the first table sort both."""
    name, cells = _split(tops[0])
    option(page, name, ("order", None), msg("By name"), partial(reorder, None), chosen=not order)
    for skill, cell in zip(Skill, cells, strict=True):
        action, about = partial(reorder, skill), msg("Weakest first")
        option(
            page, cell, ("order", skill), FORMS[skill], action, chosen=order is skill, about=about
        )
    for top in tops[1:]:
        for skill, cell in zip(Skill, _split(top)[1], strict=True):
            page.text(FORMS[skill], cell.inflate(-16, 0), 21, SOFT)


def draw_row(
    page: Page, row: Box, place: int, pupil: Pupil, name: Text, show: Callable[[], object]
) -> None:
    id, (label, cells) = ("pupil", place), _split(row)
    told = partial(_tell_row, pupil)
    page.add(
        Target(id, name, row, show, guard=Guard.NONE, radius=RADIUS, sound="click", state=told)
    )
    page.rounded(label, UNJUDGED if page.attention.hovered == id else BUTTON, RADIUS)
    page.text(name, label.inflate(-12, 0), _size(row), align="left", wrap=True)
    if not pupil.overall.measured:
        page.rounded(across := cells[0].union(cells[-1]), TABLE, RADIUS)
        page.text(tell_none(pupil), across.inflate(-12, 0), _size(row) - 2, SOFT, bold=False)
        return
    for marks, cell in zip(pupil.marks.values(), cells, strict=True):
        draw_marks(page, cell, marks)


def draw_marks(page: Page, cell: Box, marks: Marks) -> None:
    fill = COLOURS.get(marks.verdict, UNJUDGED if marks.measured else TABLE)
    page.rounded(cell, fill, RADIUS)
    if not marks.measured:
        return
    ink, words = INK if marks.verdict in COLOURS else PAPER, cell.inflate(-6, 0)
    if flag := flag_of(marks):
        corner, words = words.cut_right(min(26, cell.width * 0.2))
        draw_flag(page, corner, flag, ink)
    page.text(score(marks), words, _size(cell), ink)


def draw_key(page: Page, line: Box) -> None:
    entries = (
        (COLOURS[Verdict.SECURE], Flag.SECURE, KEY[Flag.SECURE]),
        (COLOURS[Verdict.LEARNING], Flag.NONE, msg("At least half right")),
        (COLOURS[Verdict.WEAK], Flag.WEAK, KEY[Flag.WEAK]),
        (SOFT, Flag.ASKS, KEY[Flag.ASKS]),
        (UNJUDGED, Flag.NONE, msg("Too few sums to tell")),
    )
    for (fill, flag, meaning), box in zip(entries, columns(line, len(entries), 12), strict=True):
        swatch, words = box.cut_left(28, gap=8)
        page.rounded(swatch, fill, RADIUS)
        draw_flag(page, swatch.centred(width=16), flag, INK)
        page.text(meaning, words, 17, SOFT, bold=False, align="left")


def draw_flag(page: Page, box: Box, flag: Flag, ink: str) -> None:
    if flag is Flag.SECURE:
        page.sprite(icon("tick", ink), box.center, box.width)
    elif flag:
        page.text(flag.value, box, _size(box), ink)


def _tell_row(pupil: Pupil) -> Text:
    tried = ((skill, marks) for skill, marks in pupil.marks.items() if marks.measured)
    told = [standalone(tell_marks(marks), SKILLS[skill]) for skill, marks in tried]
    return series(*told) if told else tell_none(pupil)


def _size(box: Box) -> float:
    return min(23, max(18, box.height * 0.55))


def _split(row: Box) -> tuple[Box, list[Box]]:
    name, rest = row.cut_left(row.width * NAME_SHARE, gap=GAP)
    return name, columns(rest, len(Skill), GAP)
