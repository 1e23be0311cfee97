"""The report's screen: it counts, and then shows the class."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from game.art.players import shortened
from game.engine.tasks import Script
from game.grown_ups.groups import EVERYBODY, Group, groups_in
from game.grown_ups.report.child_screen import HOW_TO_MEASURE, ChildScene
from game.grown_ups.report.class_view import (
    PUPILS_A_PAGE,
    draw_headings,
    draw_key,
    draw_row,
    row_boxes,
)
from game.grown_ups.report.counting import Counting
from game.grown_ups.report.csv_file import by_player, csv_file, csv_parts
from game.grown_ups.report.marks import Pupil, first_of_last
from game.grown_ups.report.printing import print_class, print_for_home
from game.grown_ups.report.words import names_of, tell_period
from game.language.messages import Text, msg, sentences
from game.play.kit import GameScene, GameServices
from game.rules.sums import Skill
from game.saves.own_files import SHEETS_FOR_HOME
from game.scene.dialog import Answer, Dialog
from game.scene.files import saved_for_keeping, where_it_is
from game.scene.frame import FREE_BAR, column
from game.ui.colours import GOLD, SOFT, TABLE
from game.ui.geometry import STAGE, around
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.widgets import button, stepper

KEY, CLASS = column(1232, top=78, bottom=6).cut_bottom(24, gap=4)
BAR, TABLES = CLASS.inset(left=14, top=10, right=14, bottom=16).cut_bottom(44, gap=10)
PERIOD, _bar = BAR.cut_left(400, gap=48)
GROUP, _bar = _bar.cut_left(440)
PAGER, _ = _bar.cut_right(260)
SAVE, _bar = FREE_BAR.cut_right(138, gap=10)
FOR_HOME, _bar = _bar.cut_right(200, gap=10)
PRINT, _bar = _bar.cut_right(180, gap=10)
TITLE = _bar.inset(left=60)  # clear of the button that reads aloud
PERIODS = (2, 4, 12, None)  # in weeks
NO_PLAYER = None  # beside the groups


class ReportScene(GameScene):
    is_for_grown_ups = True

    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._past = self.store.past_games()
        self._pupils: list[Pupil] | None = None  # until they are counted
        self._weeks: int | None = None
        self._shown: list[Pupil] = []
        self._group: Group | None = EVERYBODY
        self._names: list[Text] = []
        self._order: Skill | None = None
        self._pager = Pager("pupils", PUPILS_A_PAGE)
        self._share_gathered = 0.0
        self.tasks.start(self._count())

    def draw(self, page: Page) -> None:
        if self._pupils is None:
            self._draw_counting(page)
        elif not self._shown:
            page.text(msg("There are no sums yet."), around((640, 300), 900, 60), 32, aloud=True)
            page.text(
                HOW_TO_MEASURE,
                around((640, 390), 820, 100),
                24,
                SOFT,
                bold=False,
                wrap=True,
                aloud=True,
            )
        else:
            self._draw_class(page)
        self.draw_heading(page, "" if self._shown else msg("Report"))

    # Counting

    def _count(self, keeps_period: bool = False) -> Script:
        self._pupils, self._shown, self._share_gathered = None, [], 0.0
        games = yield from self._past.read_summaries()
        counting = Counting(self.store.players.roster)
        steps = 3 * self._past.count + len(counting.pupils) + 1
        work = counting.gather(games, self.store.players.progress)
        for step, _ in enumerate(work):
            self._share_gathered = min(1, step / steps)
            yield None
        pupils = counting.pupils
        weeks = self._weeks if keeps_period else _shortest_with_play(pupils)
        yield from self._judge(pupils, weeks)

    def _judge(self, pupils: Sequence[Pupil], weeks: int | None) -> Script:
        first_day, judged = first_of_last(weeks, date.today()), []
        for pupil in pupils:
            judged.append(pupil.since(first_day))
            _ = judged[-1].overall  # worked out now, a child at a time, and not in one frame
            yield None
        self._pupils, self._weeks = judged, weeks
        self._show_group(self._group if self._group in self._groups() else EVERYBODY)

    def _draw_counting(self, page: Page) -> None:
        page.text(msg("Counting the sums…"), around((STAGE.centerx, 310), 800, 50), 30)
        page.rounded(track := around(STAGE.center, 600, 28).move(0, 20), SOFT, 14)
        page.rounded(track := track.inflate(-6, -6), TABLE, 11)
        share = 0.8 * self._past.share_read + 0.2 * self._share_gathered
        page.rounded(track.move_to(width=22 + (track.width - 22) * share), GOLD, 11)

    # The class

    def _draw_class(self, page: Page) -> None:
        page.text(self._title, TITLE, 28, align="left", aloud=True)
        page.say(tell_period(self._weeks))
        page.panel(CLASS)
        tops, rows = row_boxes(TABLES, len(self._shown))
        draw_headings(page, tops, self._order, self._reorder)
        start = self._pager.draw(page, PAGER, len(self._shown))
        for place, row in enumerate(rows[: len(self._shown) - start], start):
            pupil = self._shown[place]
            draw_row(page, row, place, pupil, self._names[place], partial(self._open, pupil))
        draw_key(page, KEY)
        periods = {weeks: tell_period(weeks) for weeks in PERIODS}
        stepper(page, PERIOD, "period", periods, self._weeks, self._show_period, msg("Period"))
        if len(groups := self._groups()) > 1:
            stepper(page, GROUP, "group", groups, self._group, self._show_group, msg("Group"))
        for box, id, label, action in (
            (PRINT, "print class", msg("Print the class"), self._print_class),
            (FOR_HOME, "print", SHEETS_FOR_HOME, self._print_for_home),
            (SAVE, "save", msg("Save CSV"), self._save),
        ):
            button(page, box, id, label, None if self.tasks.busy else action)

    @property
    def _group_name(self) -> str:
        """Never a private set's, since a printed sheet may lie about in the classroom."""
        return self._group.name if self._group and not self._group.is_private else ""

    @property
    def _title(self) -> Text:
        title = msg("{group}: right at the first try", group=shortened(self._group_name))
        return title if self._group_name else msg("Right at the first try")

    def _show_period(self, weeks: int | None) -> None:
        self.tasks.start(self._judge(self._pupils or (), weeks))

    def _groups(self) -> dict[Group | None, Text]:
        groups: dict[Group | None, Text] = {
            each: each.label for each in groups_in(self.store.players.roster)
        }
        if {bool(each.profile) for each in self._pupils or ()} == {True, False}:
            groups[NO_PLAYER] = msg("Guests")
        return groups

    def _show_group(self, group: Group | None) -> None:
        self._group = group
        self._reorder(self._order)

    def _is_shown(self, pupil: Pupil) -> bool:
        if not pupil.profile:
            return self._group in (EVERYBODY, NO_PLAYER)
        return bool(self._group and self._group.holds(self.store.players.roster, pupil.profile))

    def _reorder(self, order: Skill | None) -> None:
        self._order, self._pager.index = order, 0
        self._shown = list(filter(self._is_shown, self._pupils or ()))
        if order:
            self._shown.sort(key=lambda each: each.marks[order].urgency)
        self._names = names_of(self._shown)

    def _open(self, pupil: Pupil) -> None:
        """At the skill that the class is sorted by, if this child has tried it."""
        skill = self._order if self._order and pupil.marks[self._order].measured else None
        self.stack.push(ChildScene(self.services, pupil, skill, self._recount))

    def _recount(self) -> None:
        self.tasks.start(self._count(keeps_period=True))

    # Handing over

    def _print_class(self) -> None:
        self.tasks.start(print_class(self.services, self._shown, self._group_name, self._title))

    def _print_for_home(self) -> None:
        self.tasks.start(print_for_home(self.services, self._shown))

    def _save(self, separator: str = ",") -> None:
        self.tasks.start(self._write_csv(separator))

    def _write_csv(self, separator: str) -> Script:
        parts = []
        for part in csv_parts(by_player(self._shown), separator):
            parts.append(part)
            yield None
        name, data = msg("Report {date}", date=date.today()), csv_file(parts)
        if path := saved_for_keeping(self.services, name, ".csv", data):
            text, answers = where_it_is(self.services, path), [Answer("ok", msg("OK"))]
            if separator == ",":
                text = sentences(msg("If a spreadsheet shows one column, use semicolons."), text)
                answers.append(
                    Answer("semicolons", msg("Use semicolons"), partial(self._save, ";"))
                )
            title = msg("The report is saved")
            self.stack.push(Dialog(self.services, title, text, answers))


def _shortest_with_play(pupils: Sequence[Pupil]) -> int | None:
    """So that the report is not blank after a holiday."""
    for weeks in PERIODS:
        first_day = first_of_last(weeks, date.today())
        if any(each.since(first_day).has_played for each in pupils):
            return weeks
    return PERIODS[0]
