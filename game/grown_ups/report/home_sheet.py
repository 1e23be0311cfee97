"""A page for a child to take home: how it is going, and sums to practise."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from itertools import product
from random import Random

from game.engine.tasks import Thinking
from game.grown_ups.report.marks import Pupil, Verdict
from game.grown_ups.report.words import SKILLS, tell_marks, tell_pattern, tell_standing
from game.language.languages import LANGUAGES
from game.language.messages import msg, sentences
from game.paper import Pdf, write_pdf
from game.paper.lettering import paragraph, title
from game.paper.page import Page, Paper
from game.paper.sheets import MARGIN, WIDTH, left_margin
from game.platform.interface import TITLE
from game.rules.core import FACES
from game.rules.sums import Sign, Skill, Sum
from game.saves.own_files import SHEETS_FOR_HOME
from game.sums.marks.counting import skill_of
from game.ui.geometry import Box, grid

ACROSS, DOWN = 2, 8
MOST_MISSED = 8  # so that at least half of the page is new
NAME_SIZES = range(28, 13, -1)
ANSWERS_HEIGHT = 84


def home_sheets(pupils: Iterable[Pupil], paper: Paper, today: date) -> Thinking[Pdf]:
    pages = (_page(pupil, _in_own_language(pupil, paper), today) for pupil in pupils)
    return write_pdf(SHEETS_FOR_HOME, paper.language, pages)


def sums_for_home(pupil: Pupil, rng: Random) -> list[Sum]:
    """Those that were missed, among others of the skill that most needs practice."""
    skill = pupil.focus
    if pupil.marks[skill].verdict is Verdict.SECURE:  # then the hardest that they have met
        skill = [each for each in Skill if pupil.marks[each].measured][-1]
    elif pupil.profile and pupil.profile.sums and not pupil.overall.measured:
        skill = pupil.profile.sums.facts.skill
    missed = [made for made in pupil.to_look_at(skill) if not made.dips and made.is_whole]
    others = rng.sample(_sums_of(skill), len(_sums_of(skill)))
    others += rng.sample(_sums_of(Skill.ADD), ACROSS * DOWN)  # two dice subtract in only 15 ways
    sums = list(dict.fromkeys(missed[:MOST_MISSED] + others))[: ACROSS * DOWN]
    return rng.sample(sums, len(sums))


@cache
def _sums_of(skill: Skill) -> list[Sum]:
    every = (
        Sum.of(faces, signs)
        for count, known in ((2, Sign), (3, (Sign.PLUS, Sign.MINUS)))
        for signs in product(known, repeat=count - 1)
        if (skill_of(Sum.of([1] * count, signs)) is skill)
        for faces in product(FACES, repeat=count)
    )
    return [made for made in every if made.total > 0 and not made.dips]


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
    y = _draw_standing(page, pupil, left, y + 40)
    page.text(msg("Sums to try together"), left, y + 16, 16, bold=True)
    seed = f"{pupil.name} {today}".encode("utf-8", "surrogatepass")  # a file may hold any name
    sums, fold = sums_for_home(pupil, Random(seed)), page.height - MARGIN
    fold -= ANSWERS_HEIGHT
    cells = grid(Box(left, y + 28, WIDTH, fold - y - 44), ACROSS, DOWN, 0)
    for made, cell in zip(sums, cells, strict=True):
        with page.left_to_right(cell.x, cell.right):
            page.text(f"{made} =", cell.x + 170, cell.centery + 8, 22, bold=True, align=1)
            page.box(cell.x + 182, cell.centery - 19, 52, 38, radius=7, weight=1.1)
    page.line((left, fold), (left + WIDTH, fold), 0.7, dash=4)
    page.text(msg("Answers. Fold them under first."), left, fold + 18, 10, bold=True)
    for made, cell in zip(sums, grid(Box(left, fold + 24, WIDTH, 60), 4, 4, 0), strict=True):
        page.text(made.equation, cell.x, cell.bottom - 3, 10)
    return page


def _draw_standing(page: Page, pupil: Pupil, left: float, y: float) -> float:
    """Returns the next free baseline."""
    if pupil.overall.measured:
        told = sentences(tell_standing(pupil), tell_pattern(pupil, pupil.focus))
        y = paragraph(page, told, left, y, WIDTH, 13) + 4
    column = max(160, *(page.measure(name, 11, bold=True) + 12 for name in SKILLS.values()))
    for skill, marks in pupil.marks.items():
        if marks.measured:
            page.text(SKILLS[skill], left, y, 11, bold=True)
            page.text(tell_marks(marks), left + column, y, 11, room=WIDTH - column)
            y += 17
    advice = msg("Five minutes is plenty. Set out real dice for each sum, and count the spots.")
    return paragraph(page, advice, left, y + 6, WIDTH, 11)
