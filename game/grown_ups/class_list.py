"""Adding a whole class from a list: the file or the paste, and then its table."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.grown_ups.class_names import ClassNamesScene
from game.grown_ups.class_table import FOOT, TableView
from game.grown_ups.readings import CARDS, draw_readings, telling_cells
from game.language.messages import Text, msg, plural
from game.saves.people.class_lists import ClassList, parse_class_list, read_class_list
from game.saves.spreadsheets import MOST_NAMES, TOO_LONG
from game.saves.text_files import FileError
from game.scene.base import Scene, Services
from game.scene.dialog import Dialog
from game.scene.files import draw_picker
from game.scene.frame import BODY
from game.ui.colours import GOLD, SOFT
from game.ui.geometry import Box, around, columns
from game.ui.icons import icon
from game.ui.page import Page
from game.ui.pager import Pager
from game.ui.widgets import button

PASTE, PAGER, NEXT = columns(FOOT, 3, 110)
QUESTION, _rest = BODY.inset(bottom=FOOT.height + 24).cut_top(48)
ADVICE, READINGS = _rest.cut_top(34, 16)


class ClassListScene(Scene):
    is_for_grown_ups = True

    def __init__(self, services: Services, readings: Sequence[ClassList] = ()) -> None:
        super().__init__(services)
        self._pager = Pager("readings", CARDS)
        self._table: TableView | None = None
        self._offer(readings)

    def takes_file(self, path: Path) -> bool:
        if self.stack.top is not self:
            return False
        self._offer(read_class_list(path))
        return True

    def draw(self, page: Page) -> None:
        if self._table:
            self._draw_table(page, self._table)
        elif self._readings:
            self._draw_question(page)
        else:
            self._draw_invitation(page)
        self.draw_heading(page, msg("Add a class list"))

    def back(self) -> None:
        if self._table and len(self._readings) > 1:
            self._table = None
        else:
            super().back()

    def _draw_invitation(self, page: Page) -> None:
        page.panel(around((640, 370), 900, 440))
        page.sprite(icon("list", GOLD), (640, 236), 84)
        how = msg(
            "Copy the class from a spreadsheet or a document, and paste it here. Or drop an Excel, "
            "CSV or text file on this window. Only the columns that you choose are kept."
        )
        page.text(how, around((640, 375), 780, 150), 25, SOFT, bold=False, wrap=True, aloud=True)
        box = around((640, 520), 340, 66)
        if self.services.platform.choose_file:
            draw_picker(page, box.move(180, 0), self.services)
            box = box.move(-180, 0)
        self._draw_paste(page, box, msg("Paste"), gold=True)

    def _draw_question(self, page: Page) -> None:
        if self._readings[0].sheet:
            page.text(msg("Which sheet has the class?"), QUESTION, 31, aloud=True)
        else:
            page.text(msg("Which names are spelled correctly?"), QUESTION, 31, aloud=True)
            advice = msg("If none is right, copy the names and paste them here.")
            page.text(advice, ADVICE, 21, SOFT, bold=False, aloud=True)
        start = self._pager.draw(page, PAGER, len(self._told))
        draw_readings(page, READINGS, self._told, start, self._pick)
        self._draw_paste(page, PASTE, msg("Paste"))

    def _draw_table(self, page: Page, table: TableView) -> None:
        table.draw(page, PAGER)
        self._draw_paste(page, PASTE, msg("Paste another list"))
        count = len(table.ticked)
        caption = plural("{count} name", "{count} names", count)
        go_on = partial(self._go_on, table) if count else None
        button(page, NEXT, "names", msg("Next"), go_on, gold=True, caption=caption)

    def _draw_paste(self, page: Page, box: Box, label: Text, gold: bool = False) -> None:
        button(page, box, "paste", label, self._paste, gold=gold, keys=("ctrl+v",))

    def _paste(self) -> None:
        if (copied := self.services.platform.clipboard.read()) is None:
            return
        try:
            self._offer([parse_class_list(copied)])
        except FileError as error:
            self._refuse(error.message)

    def _refuse(self, cause: Text) -> None:
        self.services.audio.play("refuse")
        self.stack.push(Dialog(self.services, msg("This list cannot be used"), cause))

    def _offer(self, readings: Sequence[ClassList]) -> None:
        self._readings, self._pager.index = readings, 0
        self._told = [telling_cells(each, readings) for each in readings]
        self._table = self.focus.id = None
        if len(readings) == 1:
            self._pick(0)

    def _pick(self, number: int) -> None:
        self._table = TableView(self.services, self._readings[number])
        self.focus.id = None

    def _go_on(self, table: TableView) -> None:
        if len(table.ticked) > MOST_NAMES:
            self._refuse(TOO_LONG)
        else:
            self.stack.push(ClassNamesScene(self.services, table.chosen.children))
