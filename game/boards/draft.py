"""A board that is still being typed."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import isqrt
from typing import Self, TypeAlias

from game.boards.reading import fault_in, number_in
from game.language.messages import Text
from game.rules.grid import GRIDS, Board, Grid, Square

Entries: TypeAlias = tuple[str, ...]

LONGEST_ENTRY = 5


@dataclass(frozen=True)
class BoardDraft:
    """Each square keeps what was typed, so that a slip stays in sight until it is mended."""

    entries: Entries
    cursor: Square = 0  # one past the last square, once that is filled
    is_typing: bool = False  # so the next key joins the entry under the cursor
    readings: tuple[Entries, ...] = ()  # of a pasted text that may be of several sizes
    set_aside: tuple[Entries, ...] = ()  # as it was at other sizes, since the last change

    @classmethod
    def empty(cls, grid: Grid) -> Self:
        return cls(("",) * len(grid.squares))

    @classmethod
    def of(cls, board: Board) -> Self:
        return cls(tuple(map(str, board)))

    @property
    def grid(self) -> Grid:
        return GRIDS[isqrt(len(self.entries))]

    @cached_property
    def numbers(self) -> Sequence[int | None]:
        return tuple(map(number_in, self.entries))

    @property
    def is_past_the_end(self) -> bool:
        return self.cursor == len(self.entries)

    def board(self, allowed: Collection[int]) -> Board | None:
        is_whole = all(number in allowed for number in self.numbers)
        return tuple(filter(None, self.numbers)) if is_whole else None

    def fault(self, allowed: Collection[int]) -> Text:
        """What is wrong with the first entry that is not an allowed number."""
        for square, entry in enumerate(self.entries):
            is_leading_zero = self.is_typing and square == self.cursor and entry == "0"
            if entry and not is_leading_zero and self.numbers[square] not in allowed:
                return fault_in(entry, square, self.grid, allowed)
        return ""

    def at(self, square: Square) -> Self:
        return replace(self, cursor=min(square, len(self.entries)), is_typing=False)

    def at_first_without(self, allowed: Collection[int]) -> Self:
        return self.at(next((at for at, n in enumerate(self.numbers) if n not in allowed), 0))

    def with_entry(self, entry: str, *, is_typing: bool = False) -> Self:
        entries = (*self.entries[: self.cursor], entry, *self.entries[self.cursor + 1 :])
        return replace(self, entries=entries, is_typing=is_typing, set_aside=())

    def with_key(self, key: str) -> Self:
        begun = self.entries[self.cursor] if self.is_typing else ""
        return self.with_entry(begun[: LONGEST_ENTRY - 1] + key, is_typing=True)

    def erased(self) -> Self:
        """Without the entry under the cursor or, if there is none, the one before it."""
        is_empty = self.is_past_the_end or not self.entries[self.cursor]
        return self.at(max(0, self.cursor - is_empty)).with_entry("")

    def resized(self, grid: Grid) -> Self:
        """As it was or as the pasted text reads at that size, or else the squares that fit."""
        old, known = self.grid, {len(entries): entries for entries in self.readings}
        set_aside = {len(entries): entries for entries in (*self.set_aside, self.entries)}
        entries = (known | set_aside).get(len(grid.squares)) or tuple(
            self.entries[old.square_at(*place)] if max(place) < old.side else ""
            for place in map(grid.place, grid.squares)
        )
        return replace(self, entries=entries, set_aside=tuple(set_aside.values())).at(0)
