"""A short line of text that a player may type, such as a name."""

import unicodedata
from collections.abc import Callable, Hashable
from functools import partial

from game.platform.interface import Platform
from game.ui.page import Page, Target
from game.ui.text import can_draw
from game.ui.theme import BUTTON, BUTTON_RADIUS, PAPER, SOFT, TABLE, Box


class TextField:
    """Its text is selected at first, so typing replaces it."""

    def __init__(
        self, platform: Platform, name: Hashable, text: str, limit: int, done: Callable[[], None]
    ) -> None:
        self.name = name
        self.text = text
        self.complaint = ""  # why the last thing typed was not taken
        self._platform = platform
        self._limit = limit
        self._done = done
        self._is_selected = True

    def draw(self, page: Page, box: Box, placeholder: str) -> None:
        page.add(
            Target(self.name, placeholder, box, lambda: None, on_key=self._key, on_text=self._type)
        )
        is_active = page.attention.focused == self.name
        if not is_active:
            self._is_selected, self.complaint = True, ""
        page.rounded(box, TABLE, BUTTON_RADIUS)
        page.outline(box, PAPER if is_active else BUTTON, BUTTON_RADIUS, 2)
        words = box.inflate(-32, -14)
        if is_active and self._is_selected and self.text:
            page.rounded(words.inflate(12, 0), BUTTON, 8)
        colour = PAPER if self.text else SOFT
        width = page.text(self.text or placeholder, words, 25, colour, align="left")
        if is_active:
            caret = words.x + (width + 2 if self.text else -4)
            page.fill(Box(caret, words.y + 2, 2, words.height - 4), PAPER)

    def _type(self, typed: str) -> None:
        kept = "" if self._is_selected else self.text
        text = unicodedata.normalize("NFC", kept + typed)
        last = kept[-1:]  # which an accent may join
        if not all(
            map(
                partial(can_draw, self._platform.fonts),
                unicodedata.normalize("NFC", last + typed)[len(last) :],
            )
        ):
            self.complaint = "Sorry, the game cannot draw that letter."
        elif len(text) > self._limit:
            self.complaint = f"There is room for {self._limit} letters."
        else:
            self.text, self._is_selected, self.complaint = text, False, ""

    def _key(self, key: str) -> bool:
        match key:
            case "backspace" | "delete":
                self.text = "" if self._is_selected else self.text[:-1]
                self._is_selected, self.complaint = False, ""
            case "ctrl+a":
                self._is_selected = True
            case "ctrl+v":
                self._type(" ".join(self._platform.clipboard.read().split()))
            case "enter" | "escape":
                self._done()
            case "right" | "end" if self._is_selected and self.text:
                self._is_selected = False
            case _:
                return len(key) == 1 or key == "space"  # these arrive as text, and are no shortcut
        return True
