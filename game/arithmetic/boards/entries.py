"""What stands in one square of a typed board: its number, or why it has none."""

import re
from collections.abc import Collection

from game.arithmetic.boards.table_text import NUMBER
from game.language.messages import Message, Text, msg
from game.rules.core import quoted
from game.rules.grid import Grid, Square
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
    if number in SumKind.TIMES.numbers:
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
