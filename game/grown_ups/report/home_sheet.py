"""A page for a child to take home: how it is going, and sums to practise."""

from collections.abc import Iterable
from datetime import date
from random import Random

from game.engine.tasks import Thinking
from game.grown_ups.report.home_sums import homework_for
from game.grown_ups.report.marks import Pupil
from game.grown_ups.report.words import SKILLS, tell_days, tell_marks, tell_standing, tell_trouble
from game.language.languages import LANGUAGES
from game.language.messages import Text, msg, sentences
from game.paper import Pdf, write_pdf
from game.paper.lettering import paragraph, title
from game.paper.page import Page, Paper
from game.paper.sheets import MARGIN, WIDTH, left_margin
from game.platform.interface import TITLE
from game.rules.sums import Skill
from game.saves.own_files import SHEETS_FOR_HOME
from game.sums.marks.causes import MIXED_UP
from game.ui.geometry import Box, grid

ACROSS, DOWN = 2, 8
NAME_SIZES = range(28, 13, -1)
ANSWERS_HEIGHT = 84
_ADVICE = {
    Skill.ADD: msg("Use buttons or coins. Start at the larger number, and count on the other."),
    Skill.SUBTRACT: msg(
        "Lay out the first number in buttons or coins. Take the second away, and see what is left."
    ),
    Skill.ADD_THREE: msg(
        "Add two of the numbers first, and then the third. Look for a double, or two that make ten."
    ),
    Skill.MIXED: msg(
        "Use buttons or coins, a step at a time: add some for +, and take some away for −."
    ),
    Skill.TIMES: msg("Lay out buttons or coins in rows: 4 × 3 is three rows of four."),
    Skill.DIVIDE: msg(
        "Share out buttons or coins: 12 ÷ 3 is twelve shared fairly between three plates."
    ),
    None: msg("These are some of the harder sums. Ask how each one was worked out."),
}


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
    (skill, sums), fold = homework_for(pupil, Random(seed)), page.height - MARGIN - ANSWERS_HEIGHT
    y = _draw_standing(page, pupil, today, left, y + 40)
    page.text(msg("Sums to try together"), left, y + 16, 16, bold=True)
    y = paragraph(page, _advice(pupil, skill), left, y + 36, WIDTH, 11)
    cells = grid(Box(left, y - 6, WIDTH, fold - y - 4), ACROSS, DOWN, 0)
    for made, cell in zip(sums, cells, strict=True):
        with page.left_to_right(cell.x, cell.right):
            page.text(f"{made} =", cell.x + 170, cell.centery + 8, 22, bold=True, align=1)
            page.box(cell.x + 182, cell.centery - 19, 52, 38, radius=7, weight=1.1)
    page.line((left, fold), (left + WIDTH, fold), 0.7, dash=4)
    page.text(msg("Answers. Fold them under first."), left, fold + 18, 10, bold=True)
    for made, cell in zip(sums, grid(Box(left, fold + 24, WIDTH, 60), 4, 4, 0), strict=True):
        page.text(made.equation, cell.x, cell.bottom - 3, 10)
    return page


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


def _advice(pupil: Pupil, skill: Skill | None) -> Text:
    told = [msg("Five minutes is plenty.")]
    if skill and (pattern := pupil.pattern(skill)) and pattern.cause in MIXED_UP:
        told.append(msg("Read each sum aloud first, and point to its sign."))
    if skill and pupil.marks[skill].leans_on_help:
        told.append(msg("Let your child have a guess before you help. A wrong one is fine."))
    return sentences(*told, _ADVICE[skill])
