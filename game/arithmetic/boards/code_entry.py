"""Typing or tapping in a shuffled board's code."""

from collections.abc import Callable
from functools import partial

from game.arithmetic.boards.codes import CODE_DIGITS, board_for
from game.language.messages import Text, msg
from game.saves.files import FileError
from game.screens.base import Scene, Services
from game.screens.dialog import draw_sheet
from game.ui.page import Guard, Page
from game.ui.theme import BUTTON, GOLD, PAPER, SOFT, TABLE, Box, columns, grid
from game.ui.widgets import button

HALF = CODE_DIGITS // 2


class CodeEntry(Scene):
    is_overlay = True

    def __init__(self, services: Services, use: Callable[[str], None]) -> None:
        super().__init__(services)
        self._use = use
        self._digits = ""
        self._complaint: Text = ""

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 680, 560, msg("Enter a board code"))
        slots = columns(room.move_to(height=76), CODE_DIGITS + 1, 8)
        page.text("-", slots.pop(HALF), 48, SOFT)
        for place, slot in enumerate(slots):
            page.rounded(slot, TABLE, 12)
            page.outline(slot, PAPER if place == len(self._digits) else BUTTON, 12, 2)
            page.text(self._digits[place : place + 1], slot, 46)
        words = self._complaint or msg("The same code gives the same board on every computer.")
        line = Box(room.x, room.y + 84, room.width, 60)
        page.text(words, line, 21, GOLD if self._complaint else SOFT, bold=False, wrap=True)
        pad = Box(room.x, room.y + 156, room.width, 170)
        for digit, key in zip("1234567890", grid(pad, 5, 2, 16), strict=True):
            add = partial(self._add, digit)
            button(page, key, ("digit", digit), digit, add, keys=(digit,), guard=Guard.NONE)
        cancel, erase, use = columns(Box(room.x, room.bottom - 62, room.width, 62), 3, 16)
        button(page, cancel, "cancel", msg("Cancel"), self.back)
        button(
            page,
            erase,
            "backspace",
            msg("Erase"),
            self._erase,
            symbol="erase",
            keys=("backspace",),
            guard=Guard.NONE,
        )
        button(page, use, "use", msg("Use it"), self._check, gold=True)
        page.bind("ctrl+v", self._paste)

    def _add(self, digit: str) -> None:
        self._digits, self._complaint = (self._digits + digit)[:CODE_DIGITS], ""

    def _erase(self) -> None:
        self._digits, self._complaint = self._digits[:-1], ""

    def _paste(self) -> None:
        digits = "".join(
            letter for letter in self.services.platform.clipboard.read() if letter in "0123456789"
        )
        if len(digits) == CODE_DIGITS:
            self._digits, self._complaint = digits, ""
        else:
            self._complaint = msg("What you copied is not a code of 8 digits.")

    def _check(self) -> None:
        try:
            board_for(self._digits)
        except FileError as error:
            self._complaint = error.message
            self.services.sound("refuse")
            return
        self.stack.pop()
        self._use(f"{self._digits[:HALF]}-{self._digits[HALF:]}")
