"""A page for a child to take home: how it is going, and sums to practise."""

from collections.abc import Iterable
from datetime import date
from random import Random

from game.engine.tasks import Thinking
from game.grown_ups.report.fact_sheet import draw_facts
from game.grown_ups.report.home_advice import advice_for
from game.grown_ups.report.home_sums import COUNT, homework_for
from game.grown_ups.report.marks import Pupil
from game.grown_ups.report.words import SKILLS, tell_days, tell_marks, tell_standing, tell_trouble
from game.language.languages import LANGUAGES
from game.language.messages import msg, sentences
from game.paper import Pdf, write_pdf
from game.paper.lettering import paragraph, title
from game.paper.page import Page, Paper
from game.paper.sheets import MARGIN, WIDTH, left_margin
from game.platform.interface import TITLE
from game.rules.sums import Sum
from game.saves.own_files import SHEETS_FOR_HOME
from game.ui.geometry import Box, grid

NAME_SIZES = range(28, 13, -1)
ANSWERS_HEIGHT = 84
TWO_COLUMNS_NEED = 280  # points of height, with room to write


def home_sheets(pupils: Iterable[Pupil], paper: Paper, today: date) -> Thinking[Pdf]:
    pages = (_page(pupil, _in_own_language(pupil, paper), today) for pupil in pupils)
    return write_pdf(SHEETS_FOR_HOME, paper.language, pages)


def _in_own_language(pupil: Pupil, paper: Paper) -> Paper:
    code = pupil.profile.settings.get("language") if pupil.profile else None
    return paper._replace(language=LANGUAGES.get(str(code), paper.language))


def _page(pupil: Pupil, paper: Paper, today: date) -> Page:
    page = Page(paper)
    left, y = left_margin(page), MARGIN + 28.0
    title(page, pupil.name if pupil.profile else pupil.label, left, y, WIDTH - 110, NAME_SIZES)
    page.text(TITLE, left + WIDTH, y - 14, 11, bold=True, align=1)
    page.text(today.isoformat(), left + WIDTH, y, 11, align=1)
    page.line((left, y + 14), (left + WIDTH, y + 14), 1.4)
    seed = f"{pupil.name} {today}".encode("utf-8", "surrogatepass")  # a file may hold any name
    homework, fold = homework_for(pupil, Random(seed)), page.height - MARGIN - ANSWERS_HEIGHT
    y = _draw_standing(page, pupil, today, left, y + 40)
    if pupil.facts:
        y = draw_facts(page, pupil.facts, left, y)
    page.text(msg("Sums to try together"), left, y + 16, 16, bold=True)
    y = paragraph(page, advice_for(pupil, homework), left, y + 36, WIDTH, 11)
    _draw_sums(page, Box(left, y - 6, WIDTH, fold - y - 4), homework.sums)
    page.line((left, fold), (left + WIDTH, fold), 0.7, dash=4)
    page.text(msg("Answers. Fold them under first."), left, fold + 18, 10, bold=True)
    cells = grid(Box(left, fold + 24, WIDTH, 60), 4, 4, 0)
    for made, cell in zip(homework.sums, cells, strict=False):
        page.text(made.equation, cell.x, cell.bottom - 3, 10)
    return page


def _draw_sums(page: Page, room: Box, sums: list[Sum]) -> None:
    """In two columns, or smaller and in four where the facts of many cards leave less room."""
    across, size, indent = (2, 22, 170) if room.height >= TWO_COLUMNS_NEED else (4, 14, 88)
    for made, cell in zip(sums, grid(room, across, COUNT // across, 0), strict=False):
        x, y, height = cell.x + indent, cell.centery, min(38, cell.height - 5)
        with page.left_to_right(cell.x, cell.right):
            page.text(f"{made} =", x, y + size / 3, size, bold=True, align=1, room=indent - 12)
            page.box(x + size / 2, y - height / 2, 2.4 * size, height, radius=7, weight=1.1)


def _draw_standing(page: Page, pupil: Pupil, today: date, left: float, y: float) -> float:
    """Returns the next free baseline."""
    if not pupil.overall.measured:
        return y
    trouble = tell_trouble(pupil, pupil.focus) if pupil.needs_practice else ""
    y = paragraph(page, sentences(tell_standing(pupil), trouble), left, y, WIDTH, 13) + 4
    page.text(tell_days(pupil.first_day, today), left, y, 11)
    column = max(160, *(page.measure(name, 11, bold=True) + 12 for name in SKILLS.values()))
    for skill, marks in pupil.marks.items():
        if marks.measured:
            y += 17
            page.text(SKILLS[skill], left, y, 11, bold=True)
            page.text(tell_marks(marks), left + column, y, 11, room=WIDTH - column)
    return y + 17
