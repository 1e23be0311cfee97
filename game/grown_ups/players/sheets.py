"""Setting the sums, the help or a task for the children who are ticked."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial
from typing import TypeAlias

from game.art.players import HELP_LABELS
from game.engine.setup import SumHelp
from game.grown_ups.players.rows import HELP, SUMS
from game.language.dates import day_and_month
from game.language.messages import Text, msg, plural, series
from game.people.sums_chooser import SumsChooser
from game.players.assignments import Assignment, assignments_of
from game.players.profile import Profile
from game.players.topics import Topic, cards_in, topic_label
from game.saves.people.players import new_id
from game.scene.base import Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.colours import SOFT
from game.ui.geometry import Box, columns, rows
from game.ui.page import Action, Page
from game.ui.widgets import button, choice, option, stepper

SIZES, USUAL_SIZE = (10, 20, 30, 50, 100), 20
DAYS_AHEAD, USUAL_DAYS = range(29), 7
AS_THE_TABLE = msg("As the table")
OWN_SUMS = msg("Each child’s own sums")


# For these children. The action follows if something is set.
Sheet: TypeAlias = Callable[[Services, Sequence[Profile], Action], Scene]


def sums_sheet(services: Services, children: Sequence[Profile], then: Action) -> Scene:
    def use(topic: Topic | None) -> None:
        """Cards leave the level alone, since the Journey and the puzzles go on using it."""
        change = {"cards": topic} if cards_in(topic) else {"cards": (), "sums": topic}
        services.store.players.change_all((each.id for each in children), **change)
        then()

    kinds = {each.cards or each.sums for each in children}
    return SumsChooser(services, AS_THE_TABLE, kinds if len(kinds) == 1 else (), use)


class ChildrenSheet(Scene):
    is_overlay = True

    def __init__(self, services: Services, children: Sequence[Profile], then: Action) -> None:
        super().__init__(services)
        self.children, self._then = children, then

    @property
    def ids(self) -> list[str]:
        return [each.id for each in self.children]

    def close(self) -> None:
        """Once something has been set."""
        self.stack.pop()
        self._then()


class HelpSheet(ChildrenSheet):
    def draw(self, page: Page) -> None:
        foot, room = draw_sheet(page, 860, 300, HELP).cut_bottom(56, gap=36)
        levels = {each.sum_help for each in self.children}
        for level, cell in zip(HELP_LABELS, columns(room, len(HELP_LABELS), 12), strict=True):
            pick = partial(self._pick, level)
            option(page, cell, ("help", level), HELP_LABELS[level], pick, chosen=levels == {level})
        button(page, foot.cut_left(200)[0], "cancel", msg("Cancel"), self.back)

    def _pick(self, level: SumHelp) -> None:
        self.store.players.change_all(self.ids, sum_help=level)
        self.close()


class TaskSheet(ChildrenSheet):
    def __init__(self, services: Services, children: Sequence[Profile], then: Action) -> None:
        super().__init__(services, children, then)
        roster = self.store.players.roster
        self._with_tasks = sum(bool(assignments_of(roster, id)) for id in self.ids)
        self._days = [date.today() + timedelta(days) for days in DAYS_AHEAD]
        self._sums: Topic | None = None
        self._size, self._due = USUAL_SIZE, self._days[USUAL_DAYS]

    def draw(self, page: Page) -> None:
        title = plural(
            "A task for {count} child", "A task for {count} children", len(self.children)
        )
        foot, room = draw_sheet(page, 900, 520, title).cut_bottom(62, gap=12)
        note, room = room.cut_bottom(60, gap=14)
        sums, size, due = rows(room, 3, 24)
        label = topic_label(self._sums) if self._sums else OWN_SUMS
        button(page, _after_label(page, sums, SUMS), "sums", label, self._ask_sums, about=SUMS)
        about, sizes = msg("How many"), {each: str(each) for each in SIZES}
        set_size = partial(setattr, self, "_size")
        choice(page, _after_label(page, size, about), "size", sizes, self._size, set_size, about)
        about, days = msg("Last day"), {day: self._tell_day(day) for day in self._days}
        set_due = partial(setattr, self, "_due")
        stepper(page, _after_label(page, due, about), "due", days, self._due, set_due, about)
        cancel, take_off, confirm = columns(foot, 3, 16)
        button(page, cancel, "cancel", msg("Cancel"), self.back)
        if self._with_tasks:
            replaced = plural(
                "{count} of them has a task, which this one replaces.",
                "{count} of them have a task, which this one replaces.",
                self._with_tasks,
            )
            page.text(replaced, note, 22, SOFT, bold=False, wrap=True, aloud=True)
            button(page, take_off, "take off", msg("No task"), self._take_off)
        button(page, confirm, "confirm", msg("Set the task"), self._set, gold=True)

    def _tell_day(self, day: date) -> Text:
        days = (day - self._days[0]).days
        wait = plural("in {count} day", "in {count} days", days) if days else msg("today")
        return series(day_and_month(day), wait)

    def _ask_sums(self) -> None:
        use = partial(setattr, self, "_sums")
        self.stack.push(SumsChooser(self.services, OWN_SUMS, [self._sums], use))

    def _set(self) -> None:
        id = new_id()  # one for all, so that two players who prove to be one child have one task
        self.store.players.assign(
            {
                each.id: Assignment(id, self._sums or each.topic, self._size, self._due)
                for each in self.children
            }
        )
        self.close()

    def _take_off(self) -> None:
        self.store.players.assign(dict.fromkeys(self.ids))
        self.close()


def _after_label(page: Page, row: Box, label: Text) -> Box:
    words, rest = row.cut_left(200, gap=12)
    page.text(label, words, 24, align="left")
    return rest
