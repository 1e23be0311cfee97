"""Spelling a name with no keyboard: by taps, or with a gamepad."""

from contextlib import nullcontext
from functools import partial

from game.language.messages import Text, msg
from game.language.scripts.direction import starts_from_right
from game.scene.base import Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.geometry import Box, columns, grid
from game.ui.page import Guard, Page
from game.ui.text_field import TextField
from game.ui.widgets import button

# Translators: the keys for spelling a name by taps: your alphabet in small letters, with no spaces,
# and at most 47. If your language has no alphabet, keep this one.
ALPHABET = msg("abcdefghijklmnopqrstuvwxyz")


class LetterKeys(Scene):
    is_overlay = True

    def __init__(self, services: Services, title: Text, field: TextField) -> None:
        super().__init__(services)
        self._title, self._field = title, field

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 940, 560, self._title)
        page.text(self._field.text + "_", room.move_to(height=64), 44)
        letters = page.words(ALPHABET) + "-"
        down = 3 if len(letters) <= 30 else 4
        keys = grid(Box(room.x, room.y + 84, room.width, 256), -(-len(letters) // down), down, 14)
        with nullcontext() if starts_from_right(letters) else page.in_order(room):
            for letter, key in zip(letters, keys, strict=False):
                add, id = partial(self._add, letter), ("letter", letter)
                button(page, key, id, _capital(letter), add, keys=(letter,), guard=Guard.NONE)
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
        self._field.insert(_capital(letter) if starts_word else letter)

    def _erase(self) -> None:
        self._field.press("end")
        self._field.press("backspace")


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter  # ß stays one letter
