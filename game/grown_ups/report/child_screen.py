"""One child: each skill in words, and either one of them by week or the facts of their cards."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.art.players import shortened
from game.engine.setup import default_name
from game.grown_ups.giving import GuestSeat, give_games
from game.grown_ups.report.class_view import COLOURS, draw_marks
from game.grown_ups.report.counting import row_of
from game.grown_ups.report.fact_view import CARDS_A_PAGE, draw_fact_grid
from game.grown_ups.report.facts import facts_in, slips_in
from game.grown_ups.report.marks import Marks, Pupil
from game.grown_ups.report.printing import print_for_home
from game.grown_ups.report.words import (
    FACTS,
    FORMS,
    SKILLS,
    score,
    tell_days,
    tell_facts,
    tell_marks,
    tell_standing,
    tell_trouble,
)
from game.language.dates import day_and_month
from game.language.messages import msg, series
from game.people.chooser import PickScene
from game.play.kit import GameScene, GameServices
from game.players.profile import Profile
from game.rules.sums import Skill
from game.scene.dialog import Answer, Dialog
from game.scene.frame import column
from game.ui.colours import GOLD, SOFT, TABLE
from game.ui.geometry import BUTTON_RADIUS, Box, columns, grid, rows
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.widgets import button, option

SKILLS_PANEL, STUDY_PANEL = column(1232, top=84, bottom=28).cut_left(680, gap=16)
STANDING, _rest = SKILLS_PANEL.inflate(-44, -32).cut_top(60, gap=4)
DAYS, SKILL_ROWS = _rest.cut_top(30, gap=10)
FOOT, STUDY = STUDY_PANEL.inflate(-44, -32).cut_bottom(52, gap=20)
LOOK_AGAIN, SUMS_AGAIN = STUDY.inset(top=360).cut_top(34, gap=6)
WEEKS_SHOWN = 5
ACROSS, DOWN = 3, 2
HOW_TO_MEASURE = msg(
    "Sums are measured in Practice and Dice Rush, and in games and puzzles when a child’s help is "
    "“Work it out”. You can set that under Grown-ups, Players."
)


class ChildScene(GameScene):
    is_for_grown_ups = True

    def __init__(
        self,
        services: GameServices,
        pupil: Pupil,
        skill: Skill | None,
        recount: Callable[[], object],
    ) -> None:
        super().__init__(services)
        self._pupil, self._recount = pupil, recount
        self._weeks = pupil.since(None).weeks()
        self._pager = Pager("cards", CARDS_A_PAGE)
        self._facts = facts_in(pupil.facts)
        self._study(skill or (None if self._facts else pupil.focus))

    def _study(self, skill: Skill | None) -> None:
        """With None, the facts of their cards."""
        self._skill = skill
        self._trouble = tell_trouble(self._pupil, skill) if skill else ""
        self._to_look_at = self._pupil.to_look_at(skill) if skill else slips_in(self._facts)

    def draw(self, page: Page) -> None:
        pupil = self._pupil
        self.draw_heading(page, series(pupil.label, shortened(pupil.group)))
        page.panel(SKILLS_PANEL)
        page.text(tell_standing(pupil), STANDING, 26, GOLD, align="left", wrap=True, aloud=True)
        days = tell_days(pupil.first_day, date.today())
        page.text(days, DAYS, 20, SOFT, bold=False, align="left", aloud=True)
        self._draw_skills(page)
        page.panel(STUDY_PANEL)
        if self._skill:
            self._draw_study(page, self._skill)
        else:
            self._draw_facts(page)
        self._draw_buttons(page)

    def _draw_skills(self, page: Page) -> None:
        tried = [(skill, marks) for skill, marks in self._pupil.marks.items() if marks.measured]
        lines = rows(SKILL_ROWS, max(len(Skill), len(tried) + bool(self._facts)), 8)
        if self._facts:
            show, told = partial(self._study, None), tell_facts(self._facts)
            option(page, lines.pop(0), "facts", FACTS, show, chosen=not self._skill, caption=told)
        if not tried:
            box = lines[0].move_to(height=150)
            page.text(HOW_TO_MEASURE, box, 22, bold=False, align="left", wrap=True, aloud=True)
        for (skill, marks), row in zip(tried, lines, strict=False):
            cell, box = row.cut_right(124, gap=10)
            study, told, chosen = (
                partial(self._study, skill),
                tell_marks(marks),
                skill is self._skill,
            )
            option(page, box, ("skill", skill), SKILLS[skill], study, chosen=chosen, caption=told)
            draw_marks(page, cell, marks)

    def _draw_facts(self, page: Page) -> None:
        top, room = STUDY.cut_top(44, gap=4)
        pager, title = top.cut_right(230)
        page.text(FACTS, title, 23, align="left")
        cards = list(self._pupil.facts)
        start = self._pager.draw(page, pager, len(cards))
        height = draw_fact_grid(page, room, self._pupil.facts, cards[start : start + CARDS_A_PAGE])
        if self._to_look_at and room.y + height < LOOK_AGAIN.y:
            self._draw_to_look_at(page)

    def _draw_study(self, page: Page, skill: Skill) -> None:
        def part(top: float, height: float) -> Box:
            return Box(STUDY.x, STUDY.y + top, STUDY.width, height)

        weeks = [(monday, week[skill]) for monday, week in self._weeks.items() if skill in week]
        weeks = [(monday, marks) for monday, marks in weeks if marks.measured]
        if weeks:
            page.text(msg("{sums}, by week", sums=FORMS[skill]), part(0, 34), 23, align="left")
        boxes = columns(part(42, 220), WEEKS_SHOWN, 10)
        for (monday, marks), box in zip(weeks[-WEEKS_SHOWN:], boxes, strict=False):
            _draw_week(page, box, monday, marks)
        page.text(self._trouble, part(272, 80), 21, bold=False, align="left", wrap=True, aloud=True)
        if self._pupil.overall.measured:
            self._draw_to_look_at(page)

    def _draw_to_look_at(self, page: Page) -> None:
        sums = self._to_look_at[: ACROSS * DOWN]
        heading = msg("To look at again") if sums else msg("Nothing to look at again")
        page.text(heading, LOOK_AGAIN, 23, align="left", aloud=True)
        for made, cell in zip(sums, grid(SUMS_AGAIN, ACROSS, DOWN, 8), strict=False):
            page.rounded(cell, TABLE, BUTTON_RADIUS)
            page.text(str(made), cell.inflate(-12, 0), 22, aloud=True)

    def _draw_buttons(self, page: Page) -> None:
        box, label, is_free = FOOT, msg("Print a sheet for home"), not self.tasks.busy
        if not self._pupil.profile:
            (whose, box), label = columns(FOOT, 2, 12), msg("Print a sheet")
            ask = self._ask_whose if is_free else None
            button(page, whose, "whose", msg("Who is this?"), ask, gold=True)
        button(page, box, "sheet", label, self._print if is_free else None, about=self._pupil.label)

    def _print(self) -> None:
        self.tasks.start(print_for_home(self.services, [self._pupil]))

    def _leave_changed(self) -> None:
        self.back()
        self._recount()

    def _ask_whose(self) -> None:
        name, id = self._pupil.name, self._pupil.id

        def is_in_row(guest: GuestSeat) -> bool:
            label = str(guest.seat.label(guest.player))
            return row_of(label, guest.seat.player_id) == row_of(name, id)

        def assign(owner: Profile) -> None:
            give_games(self.services, owner, is_in_row, self._leave_changed)

        add = partial(self.store.players.add, settings=self.services.newcomers_settings)
        title = msg("Who is “{name}”?", name=default_name(name) or shortened(name))
        pick = partial(self.stack.push, PickScene(self.services, title, assign))
        answers = (
            [Answer("pick", msg("A player"), pick)] if self.store.players.roster.profiles else []
        )
        answers += [
            Answer("new", msg("A new player"), lambda: assign(add(name))),
            Answer("cancel", msg("Cancel")),
        ]
        text = msg("These games were played as a guest. Say whose they are, and then tick which.")
        self.stack.push(Dialog(self.services, title, text, answers))


def _draw_week(page: Page, box: Box, monday: date, marks: Marks) -> None:
    well = box.move_to(height=box.height - 48).inflate(-12, 0)
    page.rounded(well, TABLE, 8)
    height = max(4, well.height * marks.share)
    bar = Box(well.x, well.bottom - height, well.width, height)
    if marks.verdict in COLOURS:
        page.rounded(bar, COLOURS[marks.verdict], 8)
    else:  # hollow, as there are too few to judge
        page.outline(bar, SOFT, 8, 2)
    line = Box(box.x, well.bottom + 2, box.width, 24)
    page.text(score(marks), line, 18)
    page.text(day_and_month(monday), line.move(0, 22), 16, SOFT, bold=False)
