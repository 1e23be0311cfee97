"""The report's screen: it counts, and then shows the class beside one child."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from game.art.players import shortened
from game.engine.setup import default_name
from game.engine.tasks import Script
from game.grown_ups.giving import GuestSeat, give_games
from game.grown_ups.report.child_view import HOW_TO_MEASURE, Study, draw_study
from game.grown_ups.report.class_view import GAP, draw_headings, draw_row
from game.grown_ups.report.counting import Counting, row_of
from game.grown_ups.report.csv_file import csv_file, csv_parts
from game.grown_ups.report.home_sheet import home_sheets
from game.grown_ups.report.marks import Pupil
from game.language.messages import Text, msg, sentences
from game.paper.page import Paper
from game.people.chooser import PickScene
from game.play.kit import GameScene, GameServices
from game.players.profile import Profile
from game.rules.sums import Skill
from game.saves.own_files import SHEETS_FOR_HOME
from game.scene.dialog import Answer, Dialog
from game.scene.files import for_file_name, ready_to_print, saved_for_keeping, show_pdf, where_it_is
from game.scene.frame import FREE_BAR, HEADLINE, column
from game.ui.colours import GOLD, SOFT, TABLE
from game.ui.geometry import STAGE, around, columns, rows
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.widgets import button, stepper

CLASS, CHILD = column(1232, top=84, bottom=28).cut_left(790, gap=16)
HEADINGS, _rest = CLASS.inset(left=16, top=14, right=16, bottom=16).cut_top(40, gap=16)
_under_rows, ROWS = _rest.cut_bottom(48, gap=13)
GROUP, _ = _under_rows.cut_left(440)
PAGER, _ = _under_rows.cut_right(260)
FOOT, STUDY = CHILD.inset(left=22, top=14, right=22, bottom=16).cut_bottom(52, gap=26)
SAVE, _bar = FREE_BAR.cut_right(138, gap=12)
PRINT, _ = _bar.cut_right(110)
TITLE = HEADLINE.inset(left=56, right=68)  # clear of the buttons
ROWS_A_PAGE = 7
EVERYBODY, NO_PLAYER = "", None  # beside the groups' own names


class ReportScene(GameScene):
    is_for_grown_ups = True

    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._past = self.store.past_games()
        self._pupils: list[Pupil] | None = None  # until they are counted
        self._shown: list[Pupil] = []
        self._group: str | None = EVERYBODY
        self._has_several_groups = False
        self._order: Skill | None = None
        self._study: Study | None = None
        self._pager = Pager("pupils", ROWS_A_PAGE)
        self._share_gathered = 0.0
        self.tasks.start(self._count())

    def draw(self, page: Page) -> None:
        if self._pupils is None:
            self._draw_counting(page)
        elif self._study is None:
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
            self._draw_class(page, self._study)
            self._draw_child(page, self._study)
        self.draw_heading(page, "" if self._study else msg("Report"))

    # Counting

    def _count(self) -> Script:
        self._pupils, self._study, self._share_gathered = None, None, 0.0
        games = yield from self._past.read_summaries()
        counting = Counting(self.store.players.roster)
        steps = 3 * self._past.count + len(counting.pupils) + 1
        work = counting.gather(games, self.store.players.progress)
        for step, _ in enumerate(work):
            self._share_gathered = min(1, step / steps)
            yield None
        self._pupils = counting.pupils
        self._show_group(self._group if self._group in self._groups() else EVERYBODY)

    def _draw_counting(self, page: Page) -> None:
        page.text(msg("Counting the sums…"), around((STAGE.centerx, 310), 800, 50), 30)
        page.rounded(track := around(STAGE.center, 600, 28).move(0, 20), SOFT, 14)
        page.rounded(track := track.inflate(-6, -6), TABLE, 11)
        share = 0.8 * self._past.share_read + 0.2 * self._share_gathered
        page.rounded(track.move_to(width=22 + (track.width - 22) * share), GOLD, 11)

    # The class

    def _draw_class(self, page: Page, study: Study) -> None:
        page.panel(CLASS)
        draw_headings(page, HEADINGS, self._order, self._reorder)
        start = self._pager.draw(page, PAGER, len(self._shown))
        for place, row in enumerate(
            rows(ROWS, ROWS_A_PAGE, GAP)[: len(self._shown) - start], start
        ):
            pupil = self._shown[place]
            shown = study.skill if pupil is study.pupil else None
            draw_row(page, row, place, pupil, self._caption(pupil), shown, self._open)
        if len(groups := self._groups()) > 1:
            stepper(page, GROUP, "group", groups, self._group, self._show_group, msg("Group"))
        title = msg("{group}: right at the first try", group=shortened(self._group or ""))
        page.text(title if self._group else msg("Right at the first try"), TITLE, 32, aloud=True)
        is_free = not self.tasks.busy
        print_all = partial(self._print, self._shown) if is_free else None
        button(page, PRINT, "print", msg("Print"), print_all, about=SHEETS_FOR_HOME)
        button(page, SAVE, "save", msg("Save CSV"), self._save if is_free else None)

    def _caption(self, pupil: Pupil) -> Text:
        if not pupil.profile:
            return msg("not a player")
        return shortened(pupil.profile.group) if self._has_several_groups else ""

    def _groups(self) -> dict[str | None, Text]:
        groups: dict[str | None, Text] = {EVERYBODY: msg("Everybody")}
        names = {each.profile.group if each.profile else NO_PLAYER for each in self._pupils or ()}
        groups |= {name: shortened(name) for name in self.store.players.roster.groups}
        if NO_PLAYER in names and len(names) > 1:
            groups[NO_PLAYER] = msg("Guests")
        return groups

    def _show_group(self, group: str | None) -> None:
        self._group = group
        self._reorder(self._order)

    def _reorder(self, order: Skill | None) -> None:
        self._order, self._pager.index = order, 0
        self._shown = [
            each
            for each in self._pupils or ()
            if self._group in (EVERYBODY, each.profile.group if each.profile else NO_PLAYER)
        ]
        groups = {each.profile.group for each in self._shown if each.profile}
        self._has_several_groups = len(groups) > 1
        if order:
            self._shown.sort(key=lambda each: each.marks[order].urgency)
        for first in self._shown[:1]:
            self._open(first)

    # One child

    def _open(self, pupil: Pupil, skill: Skill | None = None) -> None:
        """By default the skill that the class is sorted by, if this child has tried it."""
        order = self._order if self._order and pupil.marks[self._order].sums else None
        self._study = Study.of(pupil, skill or order or pupil.focus)

    def _draw_child(self, page: Page, study: Study) -> None:
        page.panel(CHILD)
        draw_study(page, STUDY, study)
        pupil, box, label = study.pupil, FOOT, msg("Print a sheet for home")
        if not pupil.profile:
            (whose, box), label = columns(FOOT, 2, 12), msg("Print a sheet")
            ask = None if self.tasks.busy else partial(self._ask_whose, pupil)
            button(page, whose, "whose", msg("Who is this?"), ask, gold=True)
        print_one = None if self.tasks.busy else partial(self._print, [pupil])
        button(page, box, "sheet", label, print_one, about=pupil.label)

    def _ask_whose(self, pupil: Pupil) -> None:
        name = pupil.name

        def is_in_row(guest: GuestSeat) -> bool:
            label = str(guest.seat.label(guest.player))
            return row_of(label, guest.seat.player_id) == row_of(name, pupil.id)

        def assign(owner: Profile) -> None:
            give_games(self.services, owner, is_in_row, lambda: self.tasks.start(self._count()))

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

    # Handing over

    def _print(self, pupils: Sequence[Pupil]) -> None:
        def work() -> Script:
            if not (yield from ready_to_print(self.services)):
                return
            paper = Paper(self.settings.paper, self.services.language)
            pdf = yield from home_sheets(pupils, paper, date.today())
            # The title comes first, since erasing knows these files by it.
            whose = for_file_name(pupils[0].name) if len(pupils) == 1 else ""
            name = f"{SHEETS_FOR_HOME.in_words(self.services.language)} {whose}".strip()
            show_pdf(self.services, name, pdf.data, pdf.warning)

        self.tasks.start(work())

    def _save(self, separator: str = ",") -> None:
        self.tasks.start(self._write_csv(separator))

    def _write_csv(self, separator: str) -> Script:
        parts = []
        for part in csv_parts(self._shown, separator):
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
