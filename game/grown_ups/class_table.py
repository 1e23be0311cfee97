"""A class list as a table, in which the teacher taps columns and unticks rows."""

from collections.abc import Iterable
from functools import partial

from game.art.players import shortened
from game.language.messages import Text, msg, plural
from game.saves.people.class_lists import ClassList
from game.scene.base import Services
from game.scene.dialog import Answer, Dialog
from game.scene.frame import BODY
from game.ui.colours import BUTTON, PANEL, PAPER, SOFT
from game.ui.geometry import Box, columns, rows
from game.ui.page import Guard, Page, Target
from game.ui.pager import Pager
from game.ui.widgets import OFF, ON, button, choice, option

ACROSS, DOWN, GAP = 5, 7, 6
FOOT, _rest = BODY.inset(top=-12, bottom=6).cut_bottom(74, 10)
BAR, TABLE = _rest.cut_top(52, 14)
HEADS, LINES = TABLE.cut_top(60, 12)
TICK_WIDTH = 64
# Translators: what a column of a class list holds.
NAMES, GROUP = msg("Names"), msg("Group")


class TableView:
    def __init__(self, services: Services, chosen: ClassList) -> None:
        self.chosen = chosen
        self.ticked = set(chosen.ticked)
        self._services = services
        self._is_choosing_group = False
        self._across, self._down = Pager("columns", ACROSS), Pager("rows", DOWN)
        self._across.index = min(chosen.name_columns, default=0) // ACROSS

    def draw(self, page: Page, pager: Box) -> None:
        table = self.chosen.rows
        shown = self._draw_bar(page, len(table[0]))
        for column, box in zip(shown, _cells(HEADS), strict=False):
            self._draw_head(page, box, column)
        start = self._down.draw(page, pager, len(table))
        for place, line in zip(range(start, len(table)), rows(LINES, DOWN, GAP), strict=False):
            self._draw_tick(page, line.move_to(width=TICK_WIDTH), place)
            for column, box in zip(shown, _cells(line), strict=False):
                self._draw_cell(page, box, place, column)

    def _draw_bar(self, page: Page, width: int) -> range:
        """Returns the columns that are on show."""
        kinds, rest = BAR.cut_left(300, 20)
        start = 0
        if width > ACROSS:
            pager, rest = rest.cut_right(250, 20)
            start = self._across.draw(page, pager, width, about=msg("Columns"))
        if width > 1:
            labels = {False: NAMES, True: GROUP}
            choice(page, kinds, "choosing", labels, self._is_choosing_group, self._set_choosing)
        note = rest if width > 1 else BAR
        page.text(self._prompt(), note, 21, PAPER, bold=False, wrap=True, aloud=True)
        return range(start, min(width, start + ACROSS))

    def _prompt(self) -> Text:
        if self._is_choosing_group:
            return msg("Tap the column with each child’s class.")
        if not self.chosen.name_columns:
            return msg("Tap the column with the names. If there are two, tap first names first.")
        return msg("Untick rows that are not children. Tap a cell to untick all like it.")

    def _draw_head(self, page: Page, box: Box, column: int) -> None:
        names, use = self.chosen.name_columns, self._use_of(column)
        label = msg("Column {number}", number=column + 1)
        caption = use or shortened(self.chosen.rows[max(0, self.chosen.top)][column])
        if len(names) > 1 and column in names:
            caption = msg("First names") if column == names[0] else msg("Last names")
        choose = partial(self._choose, column)
        option(page, box, ("column", column), label, choose, chosen=bool(use), caption=caption)

    def _use_of(self, column: int) -> Text:
        if column in self.chosen.name_columns:
            return NAMES
        return GROUP if column == self.chosen.group_column else ""

    def _draw_tick(self, page: Page, box: Box, place: int) -> None:
        name, is_in = self.chosen.child(place).whole, place in self.ticked
        if name:
            label = msg("Row {number}: {words}", number=place + 1, words=name)
            toggle = partial(self._tick, [place], not is_in)
            button(
                page,
                box.inset(bottom=4),
                ("row", place),
                label,
                toggle,
                symbol="tick" if is_in else "cross",
                colour=PAPER if is_in else PANEL,
                state=ON if is_in else OFF,
                guard=Guard.NONE,
            )

    def _draw_cell(self, page: Page, box: Box, place: int, column: int) -> None:
        words = self.chosen.rows[place][column]
        is_kept = place in self.ticked and bool(self._use_of(column))
        page.rounded(box, BUTTON if is_kept else PANEL, 8)
        label = msg("Row {row}, column {column}", row=place + 1, column=column + 1)
        tap = partial(self._tap_cell, place, column)
        page.add(Target(("cell", place, column), label, box, tap, sound="click", state=words))
        ink = PAPER if is_kept else SOFT
        page.text(shortened(words), box.inflate(-20, 0), 20, ink, bold=is_kept, align="left")

    def _set_choosing(self, is_group: bool) -> None:
        self._is_choosing_group = is_group

    def _choose(self, column: int) -> None:
        """A second tap lets the column go."""
        chosen, was_group = self.chosen, column == self.chosen.group_column
        if column in chosen.name_columns:
            chosen.name_columns.remove(column)
        elif not self._is_choosing_group and not was_group:
            chosen.name_columns.append(column)
        if was_group or self._is_choosing_group:
            chosen.group_column = None if was_group else column
        self._is_choosing_group = False
        self.ticked = set(chosen.ticked)

    def _tick(self, places: Iterable[int], is_in: bool) -> None:
        self.chosen.by_hand |= dict.fromkeys(places, is_in)
        self.ticked = set(self.chosen.ticked)

    def _tap_cell(self, place: int, column: int) -> None:
        if self._is_choosing_group or not self.chosen.name_columns:
            self._choose(column)
            return
        value = self.chosen.rows[place][column]
        alike = self.chosen.rows_with(column, value)

        def keep_only() -> None:
            self._tick(set(range(len(self.chosen.rows))) - alike, False)
            if not alike & self.ticked:
                self._tick(alike, True)

        answers = (
            Answer("untick", msg("Untick them"), partial(self._tick, alike, False)),
            Answer("only", msg("Keep only them"), keep_only),
            Answer("cancel", msg("Cancel")),
        )
        told = plural("{count} row has this.", "{count} rows have this.", len(alike))
        title = shortened(value) or msg("An empty cell")
        self._services.stack.push(Dialog(self._services, title, told, answers))


def _cells(line: Box) -> list[Box]:
    return columns(line.inset(left=TICK_WIDTH + 2 * GAP), ACROSS, GAP)
