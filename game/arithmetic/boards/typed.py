"""A board as people type, paste or save it. Whatever is in doubt is refused."""

import json
import os
from dataclasses import dataclass
from pathlib import Path

from game.arithmetic.boards.entries import THOUSAND, fault_in, number_in, placed
from game.arithmetic.boards.layout import Rows, title_and_rows
from game.arithmetic.boards.table_text import split_lines
from game.language.messages import Text, msg, sentences
from game.rules.grid import SIDE, SQUARES, Board
from game.saves.files import SIZE_LIMIT, FileError, decode, read_limited

_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".fods", ".numbers")
_DOCUMENT_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
_ADVICE = msg("Copy the board's cells and paste them, or save it as CSV.")
_LONGEST_JSON_CELL = 40


@dataclass(frozen=True)
class TypedBoard:
    board: Board
    title: str  # empty if the text had none


@dataclass(frozen=True)
class Reading:
    """A text laid out in a board's squares, slips and all."""

    title: str
    entries: tuple[str, ...]
    misfit: Text  # about the first row that has too few numbers or too many

    @property
    def fault(self) -> Text:
        return self.misfit or next(filter(None, map(fault_in, self.entries, SQUARES)), "")


def read_board(path: Path) -> TypedBoard:
    return parse_board(text_in(path))


def parse_board(text: str) -> TypedBoard:
    """Raises FileError, naming the row and column or the cause, unless the text is one board."""
    reading = reading_of(text)
    if fault := reading.fault:
        raise FileError(fault)
    return TypedBoard(tuple(filter(None, map(number_in, reading.entries))), reading.title)


def text_in(path: Path) -> str:
    if path.suffix.lower() in _WORKBOOK_ENDINGS and os.path.lexists(path):
        raise FileError(sentences(msg("This is a workbook."), _ADVICE))
    data = read_limited(path)
    if data.startswith(_DOCUMENT_MARKS):
        cause = msg("This is a workbook or a document, not plain text.")
        raise FileError(sentences(cause, _ADVICE))
    return decode(data)


def reading_of(text: str) -> Reading:
    """Raises FileError if the text does not even have a board's rows."""
    if len(text) > SIZE_LIMIT:
        raise FileError(msg("The text is larger than the limit of 1 MB."))
    json_rows = _json_rows(text)
    title, rows = ("", json_rows) if json_rows else title_and_rows(split_lines(text))
    if len(rows) != SIDE:
        raise FileError(
            msg("A board has 5 rows of numbers, and this has {count}.", count=len(rows))
        )
    entries = [entry for row in rows for entry in _fitted(row)]
    if all(entry.endswith(THOUSAND) for entry in entries):  # three decimal places, then
        entries = [entry.replace(",000", ",0").replace(".000", ".0") for entry in entries]
    return Reading(title, tuple(entries), _misfit(rows))


def _json_rows(text: str) -> Rows:
    """Lists in a list, alone or as the `board` command prints them. Else no rows."""
    try:
        match json.loads(text):
            case {"events": _}:
                raise FileError(msg("This is the record of a game, not a board."))
            case {"board": [list(), *_] as rows} | ([list(), *_] as rows):
                return [[json.dumps(cell)[:_LONGEST_JSON_CELL] for cell in row] for row in rows]
    except (ValueError, TypeError, RecursionError):
        pass
    return []


def _fitted(row: list[str]) -> list[str]:
    """What is too much crowds into the last square, so that it shows and nothing is lost."""
    padded = row + [""] * SIDE
    return [*padded[: SIDE - 1], " ".join(filter(None, padded[SIDE - 1 :]))]


def _misfit(rows: Rows) -> Text:
    for index, row in enumerate(rows):
        if sum(map(bool, row)) != SIDE:
            return _miscount(row, index)
    for number, row in enumerate(rows, start=1):
        if "" in row[:SIDE]:
            return msg("Row {row} is out of line with the other rows.", row=number)
    return ""


def _miscount(row: list[str], index: int) -> Text:
    filled, start = [cell for cell in row if cell], index * SIDE
    if len(filled) < SIDE and "" in row[:SIDE]:
        return fault_in("", start + row.index(""))
    for square, cell in enumerate(row[:SIDE], start):
        if cell and number_in(cell) is None:  # it may be two numbers, or half of one
            return fault_in(cell, square)
    if len(filled) > SIDE:
        extra = msg("Row {row} has an extra {text} after column {column}.")
        return placed(extra, start + SIDE - 1, filled[SIDE])
    short = msg("Row {row} has only {count} of its {side} numbers.")
    return short.filled(row=index + 1, count=len(filled), side=SIDE)
