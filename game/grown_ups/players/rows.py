"""One child's row of the grid: their name, sums, help and task."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.art.faces import look_art
from game.art.players import HELP_LABELS, shortened
from game.grown_ups.report.class_view import COLOURS, GAP, RADIUS, UNJUDGED
from game.grown_ups.report.marks import Verdict
from game.language.dates import day_and_month
from game.language.messages import Text, msg, series
from game.people.task_button import tell_due, tell_how_far
from game.players.assignments import Assignment, Standing, assignments_of
from game.players.profile import Profile, name_key
from game.players.topics import topic_label
from game.saves.people.players import Players
from game.ui.colours import BUTTON, INK, PANEL, PAPER, SOFT
from game.ui.geometry import Box, columns
from game.ui.icons import icon
from game.ui.page import Action, Guard, Page, Target
from game.ui.widgets import CHOSEN, IS_CHOSEN, standalone

SUMS, HELP = msg("Sums"), msg("Help")
# Translators: so many sums by a day, which a grown-up sets. It must differ from "Sums".
TASK = msg("Task")
SHARES, OPEN_WIDTH = (7, 4.8, 5, 5.2), 36
FILLS = {
    Standing.UNDER_WAY: COLOURS[Verdict.LEARNING],
    Standing.LATE: COLOURS[Verdict.WEAK],
    Standing.DONE: COLOURS[Verdict.SECURE],
}


class Work(NamedTuple):
    """How far a child is with one task."""

    task: Assignment
    done: int
    standing: Standing

    @property
    def in_brief(self) -> Text:
        if self.standing is Standing.DONE:
            return msg("Finished")
        when = msg("late") if self.standing is Standing.LATE else day_and_month(self.task.due)
        return series(f"{self.done}/{self.task.size}", when)

    @property
    def in_full(self) -> Text:
        late = msg("late") if self.standing is Standing.LATE else ""
        task = self.task
        return series(topic_label(task.sums), tell_how_far(task, self.done), tell_due(task), late)


def work_of(players: Players, id: str) -> list[Work]:
    """What is still to do comes first. It reads the child's progress, if they have a task."""
    work = [
        Work(
            task, task.done(players.progress(id)), task.standing(players.progress(id), date.today())
        )
        for task in assignments_of(players.roster, id)
    ]
    return sorted(work, key=lambda each: each.standing is Standing.DONE)


def names_of(profiles: Sequence[Profile]) -> list[Text]:
    """Namesakes are told apart by their groups, and within one by a number."""
    keys = [(name_key(each.name), each.group) for each in profiles]
    by_name, by_group, seen = Counter(name for name, _ in keys), Counter(keys), Counter[object]()
    names = []
    for profile, key in zip(profiles, keys, strict=True):
        seen[key] += 1
        group = shortened(profile.group) if by_name[key[0]] > by_group[key] else ""
        number = str(seen[key]) if by_group[key] > 1 else ""
        names.append(series(shortened(profile.name), group, number))
    return names


def split(row: Box) -> tuple[list[Box], Box]:
    """The cells for the name, sums, help and task, and the key to the child's own page."""
    key, cells = row.cut_right(OPEN_WIDTH, gap=GAP)
    return columns(cells, SHARES, GAP), key


class Row(NamedTuple):
    profile: Profile
    name: Text
    work: Sequence[Work]
    is_ticked: bool

    def draw(self, page: Page, box: Box, tick: Action, open_page: Action) -> None:
        (name, sums, sum_help, task), key = split(box)
        id, size = ("tick", self.profile.id), min(23, max(18, box.height * 0.5))
        page.add(
            Target(
                id,
                self.name,
                name.union(task),
                tick,
                guard=Guard.NONE,
                radius=RADIUS,
                sound="click",
                state=self._tell,
            )
        )
        fill, ink = (CHOSEN, INK) if self.is_ticked else (PANEL, PAPER)
        self._draw_name(page, name, size, page.attention.hovered == id)
        for cell, words in ((sums, self._sums), (sum_help, HELP_LABELS[self.profile.sum_help])):
            page.rounded(cell, fill, RADIUS)
            page.text(words, cell.inflate(-10, 0), size, ink, bold=False, wrap=True)
        self._draw_task(page, task, size, fill, ink)
        id, label = ("player", self.profile.id), standalone(msg("Open"), self.name)
        page.add(Target(id, label, key, open_page, radius=RADIUS, sound="click"))
        page.rounded(key, UNJUDGED if page.attention.hovered == id else BUTTON, RADIUS)
        page.sprite(icon("next", PAPER), key.center, 22)

    def _draw_name(self, page: Page, cell: Box, size: float, is_hovered: bool) -> None:
        page.rounded(cell, CHOSEN if self.is_ticked else UNJUDGED if is_hovered else BUTTON, RADIUS)
        mark, words = cell.inflate(-12, 0).cut_left(18, gap=4)
        face, words = words.cut_left(cell.height, gap=2)
        if self.is_ticked:
            page.sprite(icon("tick", INK), mark.center, 22)
        else:
            page.outline(mark.centred(height=18), SOFT, 5, 2)
        page.sprite(look_art(self.profile.look), face.center, face.height)
        ink = INK if self.is_ticked else PAPER
        page.text(self.name, words.inflate(0, -4), size, ink, align="left", wrap=True)

    def _draw_task(self, page: Page, cell: Box, size: float, fill: str, ink: str) -> None:
        standing = self.work[0].standing if self.work else None
        if standing in FILLS:
            fill, ink = FILLS[standing], INK
        page.rounded(cell, fill, RADIUS)
        if self.work:
            others = f"+{len(self.work) - 1}" if self.work[1:] else ""
            page.text(
                series(self.work[0].in_brief, others), cell.inflate(-10, 0), size, ink, wrap=True
            )

    @property
    def _sums(self) -> Text:
        """A level by its name, and any other kind by the example that its chooser shows."""
        profile = self.profile
        if profile.cards:
            return topic_label(profile.cards)
        if profile.sums not in (None, profile.table.sums):
            return profile.sums.facts.example
        return profile.table.title if profile.has_level else ""

    def _tell(self) -> Text:
        sums = topic_label(self.profile.topic) if self.profile.sums else self._sums
        tasks = (standalone(each.in_full, TASK) for each in self.work)
        ticked = IS_CHOSEN if self.is_ticked else ""
        return series(ticked, sums, HELP_LABELS[self.profile.sum_help], *tasks)
