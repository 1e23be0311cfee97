"""Typing or tapping in a shuffled board's code."""

from collections.abc import Callable
from functools import partial

from game.language.messages import msg
from game.rules.grid import Board
from game.rules.tables import Table
from game.saves.text_files import FileError
from game.scene.base import Scene, Services
from game.scene.dialog import draw_sheet
from game.sums.board_codes import CODE_DIGITS, board_for, table_for
from game.ui.colours import BUTTON, GOLD, PAPER, SOFT, TABLE
from game.ui.geometry import Box, columns, grid
from game.ui.page import Guard, Page
from game.ui.text_field import DigitField
from game.ui.widgets import EMPTY, button

HALF = CODE_DIGITS // 2


class CodeField(DigitField):
    """A slot for each digit. The hyphen is there already, so one that is typed is passed over."""

    def insert(self, typed: str) -> None:
        super().insert(typed.replace("-", ""))

    def paste(self, copied: str) -> None:
        digits = "".join(filter(str.isdecimal, copied))
        if len(digits) == CODE_DIGITS:
            self.text = ""
            self.insert(digits)
        else:
            self.complaint = msg("What you copied is not a code of 8 digits.")

    def draw_slots(self, page: Page, box: Box) -> None:
        slots, line = columns(box, CODE_DIGITS + 1, 8), self.shown
        page.text("-", slots.pop(HALF), 48, SOFT)
        digits = " ".join(self.text) or EMPTY  # so that they are not said as one number
        gaps = dict(enumerate([*(slot.x for slot in slots), box.right]))
        page.add(self.target(box, msg("Board code"), gaps)._replace(primary=True, state=digits))
        for place, slot in enumerate(slots):
            page.rounded(slot, BUTTON if line.start <= place < line.end else TABLE, 12)
            page.outline(slot, PAPER if place == line.caret else BUTTON, 12, 2)
            page.text(line.text[place : place + 1], slot, 46)


class CodeEntry(Scene):
    is_overlay = True

    def __init__(self, services: Services, use: Callable[[Board, Table], None]) -> None:
        super().__init__(services)
        self._use = use
        self._field = CodeField(services.platform, "code", "", CODE_DIGITS, self._check)

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 680, 560, msg("Enter a board code"))
        field = self._field
        with page.in_order(room):
            field.draw_slots(page, room.move_to(height=76))
        words = field.complaint or msg("The same code gives the same board on every computer.")
        line = Box(room.x, room.y + 84, room.width, 60)
        page.text(
            words, line, 21, GOLD if field.complaint else SOFT, bold=False, wrap=True, aloud=True
        )
        pad = Box(room.x, room.y + 156, room.width, 170)
        with page.in_order(pad):
            for digit, key in zip("1234567890", grid(pad, 5, 2, 16), strict=True):
                add = partial(field.insert, digit)
                button(page, key, ("digit", digit), digit, add, keys=(digit,), guard=Guard.NONE)
        cancel, erase, use = columns(Box(room.x, room.bottom - 62, room.width, 62), 3, 16)
        button(page, cancel, "cancel", msg("Cancel"), self.back)
        button(
            page,
            erase,
            "backspace",
            msg("Erase"),
            partial(field.press, "backspace"),
            symbol="erase",
            keys=("backspace",),
            guard=Guard.NONE,
        )
        button(page, use, "use", msg("Use it"), self._check, gold=True, primary=False)
        page.bind("ctrl+v", partial(field.press, "ctrl+v"))

    def _check(self) -> None:
        digits = self._field.text
        try:
            board = board_for(digits)
        except FileError as error:
            self._field.complaint = error.message
            self.services.audio.play("refuse")
            return
        self.stack.pop()
        self._use(board, table_for(digits))
