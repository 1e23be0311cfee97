"""A line of text with a caret and a selection, and what each editing key does to it."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

from game.language.scripts.direction import starts_from_right
from game.ui.caret import stops

_MOVES = ("left", "right", "ctrl+left", "ctrl+right", "home", "end")
SELECTING_KEYS = {re.sub(r"\w+$", r"shift+\g<0>", move): move for move in _MOVES}
ERASING_KEYS = {
    "backspace": "left",
    "delete": "right",
    "ctrl+backspace": "ctrl+left",
    "ctrl+delete": "ctrl+right",
}
EDITING_KEYS = {*_MOVES, *SELECTING_KEYS, *ERASING_KEYS}
_TURNED = {"left": "right", "right": "left", "ctrl+left": "ctrl+right", "ctrl+right": "ctrl+left"}


class EditedText(NamedTuple):
    text: str
    caret: int
    anchor: int  # the selection's other end

    @classmethod
    def selecting(cls, text: str) -> "EditedText":
        return cls(text, len(text), 0)

    @property
    def start(self) -> int:
        return min(self.caret, self.anchor)

    @property
    def end(self) -> int:
        return max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[self.start : self.end]

    def moved_to(self, place: int, *, selects: bool = False) -> "EditedText":
        return EditedText(self.text, place, self.anchor if selects else place)

    def with_typed(self, typed: str) -> "EditedText":
        """In place of the selection. An accent joins the letter before it."""
        before = unicodedata.normalize("NFC", self.text[: self.start] + typed)
        return EditedText(before + self.text[self.end :], len(before), len(before))

    def after(self, key: str) -> "EditedText":
        """`key` is one of EDITING_KEYS. In a name that runs from the right, Left goes onward."""
        if key in ERASING_KEYS:
            # Backspace takes back one mark at a time, as it was typed.
            back = max(0, self.caret - 1)
            reach = back if key == "backspace" else self._place(ERASING_KEYS[key])
            return (self if self.selected else self.moved_to(reach, selects=True)).with_typed("")
        move = SELECTING_KEYS.get(key, key)
        move = _TURNED.get(move, move) if starts_from_right(self.text) else move
        if key not in SELECTING_KEYS and self.selected and move in ("left", "right"):
            return self.moved_to(self.start if move == "left" else self.end)
        return self.moved_to(self._place(move), selects=key in SELECTING_KEYS)

    def _place(self, move: str) -> int:
        """Left is back through the text, and right is onward."""
        caret, last, places = self.caret, len(self.text), stops(self.text)
        bare = "".join(self.text[start] * (end - start) for start, end in pairwise(places))
        words = [word.start() for word in re.finditer(r"\w+", bare)]
        return {
            "left": max((place for place in places if place < caret), default=0),
            "right": min((place for place in places if place > caret), default=last),
            "ctrl+left": max((start for start in words if start < caret), default=0),
            "ctrl+right": min((start for start in words if start > caret), default=last),
            "home": 0,
            "end": last,
        }[move]
