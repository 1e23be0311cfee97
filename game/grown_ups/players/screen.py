"""The grid: a grown-up ticks children, and sets their sums, help, task, group or sets at once."""

from collections.abc import Sequence
from functools import partial

from game.engine.tasks import Script
from game.grown_ups.groups import EVERYBODY, Group, groups_in
from game.grown_ups.players.membership import GroupSheet, SetsSheet
from game.grown_ups.players.one_player import PlayerScene
from game.grown_ups.players.rows import HELP, SUMS, TASK, Row, Work, names_of, split, work_of
from game.grown_ups.players.sheets import HelpSheet, Sheet, TaskSheet, sums_sheet
from game.grown_ups.report.class_view import PUPILS_A_PAGE, row_boxes
from game.language.messages import Text, msg, plural
from game.people.maker import MakerScene
from game.play.kit import GameScene, GameServices
from game.players.profile import Profile
from game.scene.frame import FREE_BAR, column
from game.ui.colours import SOFT
from game.ui.geometry import Box, columns
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.widgets import button, stepper

FOOT, TABLES = column(1232, top=82, bottom=26).cut_bottom(50, gap=10)
NOTE, _rest = FOOT.cut_left(190, gap=10)
PAGER, ACTIONS = _rest.cut_right(216, gap=14)
NEW_PLAYER, _bar = FREE_BAR.cut_right(220, gap=24)
GROUP, _bar = _bar.cut_right(460, gap=12)
TITLE = _bar.inset(left=60)  # clear of the button that reads aloud
SHEETS: dict[str, tuple[Text, Sheet]] = {
    "sums": (SUMS, sums_sheet),
    "help": (HELP, HelpSheet),
    "task": (TASK, TaskSheet),
    "in group": (GroupSheet.title, GroupSheet),
    "in sets": (SetsSheet.title, SetsSheet),
}


class PlayersScene(GameScene):
    is_for_grown_ups = True

    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._group = EVERYBODY
        self._ticked: set[str] = set()
        # Ticks stay after something is set, for setting more. The next tick then starts afresh.
        self._are_ticks_used = False
        self._work: dict[str, list[Work]] = {}  # by player id
        self._pager = Pager("players", PUPILS_A_PAGE)

    def on_top(self) -> None:
        self.tasks.cancel()
        self.tasks.start(self._read_work())

    def _read_work(self) -> Script:
        for profile in self._shown:
            self._work[profile.id] = work_of(self.store.players, profile.id)
            yield None

    @property
    def _shown(self) -> list[Profile]:
        roster = self.store.players.roster
        return [each for each in roster.profiles if self._group.holds(roster, each)]

    @property
    def _chosen(self) -> list[Profile]:
        return [each for each in self._shown if each.id in self._ticked]

    def draw(self, page: Page) -> None:
        groups = {each: each.label for each in groups_in(self.store.players.roster)}
        if self._group not in groups:
            self._show_group(EVERYBODY)
        page.heading(msg("Players"), TITLE, 36)
        if shown := self._shown:
            self._draw_grid(page, shown)
            self._draw_foot(page)
        else:
            page.text(msg("There are no players yet."), TABLES, 28, SOFT, bold=False, aloud=True)
        if len(groups) > 1:
            stepper(page, GROUP, "group", groups, self._group, self._show_group, msg("Group"))
        button(page, NEW_PLAYER, "new player", msg("New player"), self._add, gold=not shown)
        self.draw_heading(page, "")

    def _draw_grid(self, page: Page, shown: Sequence[Profile]) -> None:
        tops, boxes = row_boxes(TABLES, len(shown))
        self._draw_headings(page, tops)
        start = self._pager.draw(page, PAGER, len(shown))
        for box, profile, name in zip(boxes, shown[start:], names_of(shown)[start:], strict=False):
            row = Row(profile, name, self._work.get(profile.id, ()), profile.id in self._ticked)
            row.draw(page, box, partial(self._tick, profile), partial(self._open, profile))

    def _draw_headings(self, page: Page, tops: Sequence[Box]) -> None:
        for top in tops:
            (name, *cells), _ = split(top)
            for label, cell in zip((SUMS, HELP, TASK), cells, strict=True):
                page.text(label, cell, 21, SOFT)
            if top is tops[0]:
                label = msg("Tick none") if self._chosen else msg("Tick all")
                button(page, name.inset(top=-4), "every", label, self._tick_all_or_none)

    def _draw_foot(self, page: Page) -> None:
        chosen = self._chosen
        count = plural("{count} ticked", "{count} ticked", len(chosen))
        note = count if chosen else msg("Tick children to set their work.")
        page.text(note, NOTE, 20, SOFT, bold=False, align="left", wrap=True, aloud=True)
        for (id, (label, sheet)), box in zip(
            SHEETS.items(), columns(ACTIONS, len(SHEETS), 8), strict=True
        ):
            button(page, box, id, label, partial(self._ask, sheet) if chosen else None, wrap=True)

    def _ask(self, sheet: Sheet) -> None:
        self.stack.push(sheet(self.services, self._chosen, self._note_use))

    def _note_use(self) -> None:
        self._are_ticks_used = True

    def _tick(self, profile: Profile) -> None:
        self._set_ticks({profile.id} if self._are_ticks_used else self._ticked ^ {profile.id})

    def _tick_all_or_none(self) -> None:
        self._set_ticks(set() if self._chosen else {each.id for each in self._shown})

    def _set_ticks(self, ids: set[str]) -> None:
        self._ticked, self._are_ticks_used = ids, False

    def _show_group(self, group: Group) -> None:
        self._group, self._ticked, self._pager.index = group, set(), 0
        self.on_top()

    def _open(self, profile: Profile) -> None:
        self.stack.push(PlayerScene(self.services, profile))

    def _add(self) -> None:
        group = "" if self._group.is_private else self._group.name
        self.stack.push(MakerScene(self.services, group=group, is_for_the_guest=False))
