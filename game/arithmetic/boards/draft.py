"""A board that is still being typed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from game.arithmetic.boards.entries import fault_in, number_in
from game.language.messages import Text
from game.rules.grid import NUMBERS, SQUARES, Board, Square

PAST_THE_END = len(SQUARES)
LONGEST_ENTRY = 5


@dataclass(frozen=True)
class BoardDraft:
    """Each square keeps what was typed, so that a slip stays in sight until it is mended."""

    entries: tuple[str, ...] = ("",) * len(SQUARES)
    cursor: Square = 0
    is_typing: bool = False  # so the next key joins the entry under the cursor

    @classmethod
    def of(cls, entries: Sequence[object]) -> Self:
        return cls(tuple(map(str, entries)))

    @cached_property
    def numbers(self) -> tuple[int | None, ...]:
        return tuple(n if n in NUMBERS else None for n in map(number_in, self.entries))

    @property
    def board(self) -> Board | None:
        return None if None in self.numbers else tuple(filter(None, self.numbers))

    @property
    def fault(self) -> Text:
        """What is wrong with the first entry that is no number for a board."""
        for square, entry in enumerate(self.entries):
            is_leading_zero = self.is_typing and square == self.cursor and entry == "0"
            if entry and not is_leading_zero and (fault := fault_in(entry, square)):
                return fault
        return ""

    def at(self, square: Square) -> "BoardDraft":
        return BoardDraft(self.entries, min(square, PAST_THE_END))

    def at_first_fault(self) -> "BoardDraft":
        return self.at(self.numbers.index(None) if None in self.numbers else 0)

    def with_entry(self, entry: str, *, is_typing: bool = False) -> "BoardDraft":
        entries = (*self.entries[: self.cursor], entry, *self.entries[self.cursor + 1 :])
        return BoardDraft(entries, self.cursor, is_typing)

    def with_key(self, key: str) -> "BoardDraft":
        begun = self.entries[self.cursor] if self.is_typing else ""
        return self.with_entry(begun[: LONGEST_ENTRY - 1] + key, is_typing=True)

    def erased(self) -> "BoardDraft":
        """Without the entry under the cursor or, if there is none, the one before it."""
        is_empty = self.cursor == PAST_THE_END or not self.entries[self.cursor]
        return self.at(max(0, self.cursor - is_empty)).with_entry("")
