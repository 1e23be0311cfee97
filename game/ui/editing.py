"""A line of text with a caret and a selection, and what each editing key does to it."""

import re
import unicodedata
from typing import NamedTuple

_MOVES = ("left", "right", "ctrl+left", "ctrl+right", "home", "end")
SELECTING_KEYS = {re.sub(r"\w+$", r"shift+\g<0>", move): move for move in _MOVES}
ERASING_KEYS = {
    "backspace": "left",
    "delete": "right",
    "ctrl+backspace": "ctrl+left",
    "ctrl+delete": "ctrl+right",
}
EDITING_KEYS = {*_MOVES, *SELECTING_KEYS, *ERASING_KEYS}


class Line(NamedTuple):
    text: str
    caret: int
    anchor: int  # the selection's other end

    @classmethod
    def selecting(cls, text: str) -> "Line":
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

    def moved_to(self, place: int, *, selects: bool = False) -> "Line":
        return Line(self.text, place, self.anchor if selects else place)

    def with_typed(self, typed: str) -> "Line":
        """In place of the selection. An accent joins the letter before it."""
        before = unicodedata.normalize("NFC", self.text[: self.start] + typed)
        return Line(before + self.text[self.end :], len(before), len(before))

    def after(self, key: str) -> "Line":
        """`key` is one of EDITING_KEYS."""
        if key in SELECTING_KEYS:
            return self.moved_to(self._place(SELECTING_KEYS[key]), selects=True)
        if key in ERASING_KEYS:
            reach = self.caret if self.selected else self._place(ERASING_KEYS[key])
            return self.moved_to(reach, selects=True).with_typed("")
        if self.selected and key in ("left", "right"):
            return self.moved_to(self.start if key == "left" else self.end)
        return self.moved_to(self._place(key))

    def _place(self, move: str) -> int:
        caret, last = self.caret, len(self.text)
        words = [word.start() for word in re.finditer(r"\w+", self.text)]
        return {
            "left": max(0, caret - 1),
            "right": min(last, caret + 1),
            "ctrl+left": max((start for start in words if start < caret), default=0),
            "ctrl+right": min((start for start in words if start > caret), default=last),
            "home": 0,
            "end": last,
        }[move]
