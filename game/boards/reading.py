"""A text's rows laid out in a board's squares, slips and all."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from game.boards.layout import Rows, are_labels
from game.boards.table_text import NUMBER
from game.language.messages import Message, Text, msg
from game.rules.core import quoted
from game.rules.grid import NUMBERS, Grid, Square
from game.rules.sums import SumKind

THOUSAND = (".000", ",000")


def number_in(entry: str) -> int | None:
    """The whole number that it surely is, whether or not a board may hold it."""
    found = NUMBER.fullmatch(entry)
    if not found or int(found[2] or 0) or entry.endswith(THOUSAND):
        return None
    return int(found[1].replace("\N{MINUS SIGN}", "-"))


def fault_in(entry: str, square: Square, grid: Grid, allowed: Collection[int]) -> Text:
    """Nothing, if the entry is one of the allowed numbers."""
    number = number_in(entry)
    if number in allowed:
        return ""
    is_for_a_card = set(allowed) not in (set(NUMBERS), SumKind.TIMES.numbers)
    if number is not None and is_for_a_card:
        fault = msg("Row {row}, column {column} holds {text}, which the card does not make.")
    elif number in SumKind.TIMES.numbers:
        fault = msg(
            "Row {row}, column {column} holds {text}, which is not from 1 to 18. "
            "It needs the sums “Times”."
        )
    elif number is not None and allowed == SumKind.TIMES.numbers:
        fault = msg("Row {row}, column {column} holds {text}, which no sum of three dice makes.")
    elif number is not None:
        fault = msg("Row {row}, column {column} holds {text}, which is not from 1 to 18.")
    elif entry.endswith(THOUSAND) and (small := number_in(entry[:-4])):
        fault = msg(
            "Row {row}, column {column} holds {text}, which may mean {small} or {large}. "
            "Write it without the zeros."
        ).filled(small=small, large=small * 1000)
    elif NUMBER.fullmatch(entry) or re.fullmatch(r"\d+/\d+|\d* ?[¼½¾]", entry):
        fault = msg("Row {row}, column {column} holds {text}, which is not a whole number.")
    elif entry:
        fault = msg("Row {row}, column {column} holds {text}, which is not a number.")
    else:
        fault = msg("Row {row}, column {column} is empty.")
    return placed(fault, entry, square, grid)


def placed(fault: Message, entry: str, square: Square, grid: Grid) -> Message:
    row, column = grid.place(square)
    return fault.filled(row=row + 1, column=grid.letters[column], text=quoted(entry))


@dataclass(frozen=True)
class Reading:
    title: str
    rows: Rows  # one for each of the board's, but of any length

    @property
    def side(self) -> int:
        return len(self.rows)

    @cached_property
    def entries(self) -> tuple[str, ...]:
        """What is too much for a row crowds into its last square, so that nothing is lost."""
        entries, last = [], self.side - 1
        for row in self.rows:
            entries += [*(row + [""] * last)[:last], " ".join(filter(None, row[last:]))]
        if all(entry.endswith(THOUSAND) for entry in entries):  # three decimal places, then
            entries = [entry.replace(",000", ",0").replace(".000", ".0") for entry in entries]
        return tuple(entries)

    @property
    def slips(self) -> int:
        return sum(number_in(entry) not in SumKind.TIMES.numbers for entry in self.entries)

    def inside_labels(self) -> "Reading | None":
        """One size smaller, if its first row and its first column both count up."""
        top, *rest = self.rows
        firsts = ["".join(row[:1]) for row in rest]
        if len(top) == self.side and all(are_labels(c, any_start=True) for c in (top[1:], firsts)):
            return Reading(self.title, [row[1:] for row in rest])
        return None

    def fault(self, allowed: Collection[int]) -> Text:
        """Why it is not a board of the allowed numbers. Nothing, if it is one."""
        for index, row in enumerate(self.rows):
            if _count(row) != self.side:
                return self._miscount(row, index)
        for number, row in enumerate(self.rows, start=1):
            if "" in row[: self.side]:
                return msg("Row {row} is out of line with the other rows.", row=number)
        grid = Grid(self.side)
        faults = (fault_in(entry, at, grid, allowed) for at, entry in enumerate(self.entries))
        return next(filter(None, faults), "")

    def _miscount(self, row: list[str], index: int) -> Text:
        side, grid = self.side, Grid(self.side)
        filled, start = [cell for cell in row if cell], index * side
        if len(filled) < side and "" in row[:side]:
            return fault_in("", start + row.index(""), grid, SumKind.TIMES.numbers)
        for square, cell in enumerate(row[:side], start):
            if cell and number_in(cell) is None:  # it may be two numbers, or half of one
                return fault_in(cell, square, grid, SumKind.TIMES.numbers)
        if len(filled) > side:
            extra = msg("Row {row} has an extra {text} after column {column}.")
            return placed(extra, filled[side], start + side - 1, grid)
        short = msg("Row {row} has only {count} of its {side} numbers.")
        return short.filled(row=index + 1, count=len(filled), side=side)


def _count(row: list[str]) -> int:
    return sum(map(bool, row))
