"""One child: what to practise, one skill by week, and the sums to look at again."""

from datetime import date
from typing import NamedTuple

from game.grown_ups.report.class_view import COLOURS
from game.grown_ups.report.marks import Marks, Pupil
from game.grown_ups.report.words import FORMS, score, tell_pattern, tell_standing
from game.language.dates import day_and_month
from game.language.messages import Text, msg
from game.rules.sums import Skill, Sum
from game.ui.colours import GOLD, SOFT, TABLE
from game.ui.geometry import BUTTON_RADIUS, Box, columns, grid
from game.ui.page import Page

WEEKS_SHOWN = 5
ACROSS, DOWN = 3, 2
HOW_TO_MEASURE = msg(
    "Sums are measured in Practice and Dice Rush, and in games and puzzles when a child’s help is "
    "“Work it out”. You can set that under Grown-ups, Players."
)


class Study(NamedTuple):
    """Worked out once, when the child is chosen."""

    pupil: Pupil
    skill: Skill
    pattern: Text
    weeks: list[tuple[date, Marks]]
    to_look_at: list[Sum]

    @classmethod
    def of(cls, pupil: Pupil, skill: Skill) -> "Study":
        weeks = sorted(pupil.weeks[skill].items())[-WEEKS_SHOWN:]
        return cls(pupil, skill, tell_pattern(pupil, skill), weeks, pupil.to_look_at(skill))


def draw_study(page: Page, room: Box, study: Study) -> None:
    def part(top: float, height: float) -> Box:
        return Box(room.x, room.y + top, room.width, height)

    pupil = study.pupil
    page.text(pupil.label, part(0, 42), 30, align="left")
    page.text(tell_standing(pupil), part(42, 54), 21, GOLD, align="left", wrap=True)
    if not pupil.overall.measured:
        page.text(HOW_TO_MEASURE, part(104, 150), 20, SOFT, bold=False, align="left", wrap=True)
        return
    page.text(msg("{sums}, by week", sums=FORMS[study.skill]), part(100, 30), 20, align="left")
    for (monday, marks), box in zip(
        study.weeks, columns(part(136, 156), WEEKS_SHOWN, 10), strict=False
    ):
        _draw_week(page, box, monday, marks)
    page.text(study.pattern, part(298, 50), 19, SOFT, bold=False, align="left", wrap=True)
    heading = msg("To look at again") if study.to_look_at else msg("Nothing to look at again")
    page.text(heading, part(354, 30), 20, align="left")
    for made, cell in zip(study.to_look_at, grid(part(390, 96), ACROSS, DOWN, 8), strict=False):
        page.rounded(cell, TABLE, BUTTON_RADIUS)
        page.text(str(made), cell.inflate(-12, 0), 22)


def _draw_week(page: Page, box: Box, monday: date, marks: Marks) -> None:
    well = box.move_to(height=box.height - 48).inflate(-12, 0)
    page.rounded(well, TABLE, 8)
    if marks.measured:
        height = max(4, well.height * marks.share)
        bar = Box(well.x, well.bottom - height, well.width, height)
        if marks.verdict in COLOURS:
            page.rounded(bar, COLOURS[marks.verdict], 8)
        else:  # hollow, as there are too few to judge
            page.outline(bar, SOFT, 8, 2)
    line = Box(box.x, well.bottom + 2, box.width, 24)
    page.text(score(marks) if marks.measured else "–", line, 18)
    page.text(day_and_month(monday), line.move(0, 22), 16, SOFT, bold=False)
