"""Spelling a name with no keyboard: by taps, or with a gamepad."""

from functools import partial
from string import ascii_lowercase

from game.language.messages import Text, msg
from game.screens.base import Scene, Services
from game.screens.dialog import draw_sheet
from game.ui.page import Guard, Page
from game.ui.text_field import TextField
from game.ui.theme import Box, columns, grid
from game.ui.widgets import button


class LetterKeys(Scene):
    is_overlay = True

    def __init__(self, services: Services, title: Text, field: TextField) -> None:
        super().__init__(services)
        self._title, self._field = title, field

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 940, 560, self._title)
        page.text(self._field.text + "_", room.move_to(height=64), 44)
        keys = grid(Box(room.x, room.y + 84, room.width, 256), 9, 3, 14)
        with page.in_order(room):
            for letter, key in zip(ascii_lowercase + "-", keys, strict=True):
                add, id = partial(self._add, letter), ("letter", letter)
                button(page, key, id, letter.upper(), add, keys=(letter,), guard=Guard.NONE)
        erase, space, done = columns(Box(room.x, room.bottom - 66, room.width, 66), 3, 16)
        label, keyed = msg("Erase"), ("backspace",)
        button(
            page, erase, "erase", label, self._erase, symbol="erase", keys=keyed, guard=Guard.NONE
        )
        button(page, space, "space", msg("Space"), partial(self._add, " "))
        button(page, done, "done", msg("Done"), self.back, gold=True, primary=False)

    def _add(self, letter: str) -> None:
        starts_word = self._field.text[-1:] in ("", " ", "-")
        self._field.press("end")
        self._field.insert(letter.upper() if starts_word else letter)

    def _erase(self) -> None:
        self._field.press("end")
        self._field.press("backspace")
