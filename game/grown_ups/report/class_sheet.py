"""The class on one page, for the teacher."""

from collections.abc import Sequence
from datetime import date

from game.engine.tasks import Thinking
from game.grown_ups.report.marks import Marks, Pupil
from game.grown_ups.report.words import (
    FORMS,
    KEY,
    Flag,
    flag_of,
    names_of,
    score,
    tell_days,
    tell_none,
)
from game.language.messages import Text, msg
from game.paper import Pdf, write_pdf
from game.paper.lettering import paragraph, title
from game.paper.page import Page, Paper
from game.paper.sheets import MARGIN, WIDTH, left_margin
from game.rules.sums import Skill
from game.saves.own_files import CLASS_SHEET
from game.ui.geometry import Box, columns, rows

FEWEST_ROWS, MOST_ROWS = 24, 36
NAME_WIDTH, KEY_HEIGHT = 115, 44
HEADING_SIZES, NAME_SIZES = range(20, 11, -1), range(11, 6, -1)


def class_sheet(pupils: Sequence[Pupil], heading: Text, paper: Paper, today: date) -> Thinking[Pdf]:
    named = list(zip(pupils, names_of(pupils), strict=True))
    parts = (named[start : start + MOST_ROWS] for start in range(0, len(named), MOST_ROWS))
    pages = (_page(part, heading, paper, today) for part in parts)
    return write_pdf(CLASS_SHEET, paper.language, pages)


def _page(named: Sequence[tuple[Pupil, Text]], heading: Text, paper: Paper, today: date) -> Page:
    page = Page(paper)
    left, y = left_margin(page), MARGIN + 18.0
    title(page, heading, left, y, WIDTH - 80, HEADING_SIZES)
    page.text(today.isoformat(), left + WIDTH, y, 11, align=1)
    page.text(tell_days(named[0][0].first_day, today), left, y + 18, 11)
    room = Box(left, y + 24, WIDTH, page.height - MARGIN - KEY_HEIGHT - y - 24)
    top, *lines = rows(room, max(FEWEST_ROWS, len(named)) + 1, 0)
    for skill, cell in zip(Skill, _cells(top), strict=True):
        page.text(FORMS[skill], cell.centerx, cell.centery + 4, 11, bold=True, align=0.5)
    page.line((left, top.bottom), (left + WIDTH, top.bottom), 1.2)
    for (pupil, name), row in zip(named, lines, strict=False):
        _draw_row(page, row, pupil, name)
    _draw_key(page, left, room.bottom + 16)
    return page


def _cells(row: Box) -> list[Box]:
    return columns(row.inset(left=NAME_WIDTH), len(Skill), 0)


def _draw_row(page: Page, row: Box, pupil: Pupil, name: Text) -> None:
    base = row.centery + 3.5
    title(page, name, row.x, base, NAME_WIDTH - 4, NAME_SIZES)
    page.line((row.x, row.bottom), (row.right, row.bottom), 0.3)
    if not pupil.overall.measured:
        page.text(tell_none(pupil), row.x + NAME_WIDTH + 8, base, 9)
    for marks, cell in zip(pupil.marks.values(), _cells(row), strict=True):
        if marks.measured:
            _draw_marks(page, cell.inflate(-4, -3), base, marks)


def _draw_marks(page: Page, cell: Box, base: float, marks: Marks) -> None:
    figures = f"{score(marks)} ({marks.asked})" if marks.asked else score(marks)
    is_bold, room = marks.needs_practice, cell.width - 17
    with page.left_to_right(cell.x, cell.right):
        page.text(figures, cell.centerx - 5, base, 10, is_bold, align=0.5, room=room)
        draw_flag(page, flag_of(marks), cell.right - 7, base)
        if marks.needs_practice:
            page.box(cell.x, cell.y, cell.width, cell.height, radius=3, weight=0.8)


def draw_flag(page: Page, flag: Flag, x: float, base: float) -> None:
    if flag is Flag.SECURE:
        page.shape("M-3.5 0L-1 3L3.5 -3.5", x, base - 3.5, 1, pen=1.2)
    else:
        page.text(flag.value, x, base, 10, bold=True, align=0.5)


def _draw_key(page: Page, left: float, y: float) -> None:
    for (flag, meaning), box in zip(
        KEY.items(), columns(Box(left, y, WIDTH, 0), 3, 0), strict=True
    ):
        draw_flag(page, flag, box.x + 4, y)
        page.text(meaning, box.x + 14, y, 9, room=box.width - 20)
    told = msg(
        "9/14 (3) is 9 of 14 right at the first try, and help asked for in 3. "
        "A box marks a skill to practise."
    )
    paragraph(page, told, left, y + 14, WIDTH, 9)
