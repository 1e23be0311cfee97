"""A Territory board as people type, paste or save it. Whatever is in doubt is refused."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

from game.arithmetic.boards.layout import Rows, title_and_rows
from game.arithmetic.boards.table_text import NUMBER, split_lines
from game.rules.core import UnreadableError, quoted
from game.rules.grid import COLUMN_LETTERS, NUMBERS, SIDE, SQUARES, Board, board_from_rows
from game.saves.files import SIZE_LIMIT, FileError, decode, read_limited

_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".fods", ".numbers")
_DOCUMENT_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
_ADVICE = "Copy the board's cells and paste them, or save it as CSV."


@dataclass(frozen=True)
class TypedBoard:
    board: Board
    title: str  # empty if the text had none


def read_board(path: Path) -> TypedBoard:
    if path.suffix.lower() in _WORKBOOK_ENDINGS and os.path.lexists(path):
        raise FileError(f"This is a workbook. {_ADVICE}")
    data = read_limited(path)
    if data.startswith(_DOCUMENT_MARKS):
        raise FileError(f"This is a workbook or a document, not plain text. {_ADVICE}")
    return parse_board(decode(data))


def parse_board(text: str) -> TypedBoard:
    """Raises FileError, naming the row and column or the cause, unless the text is one board."""
    if len(text) > SIZE_LIMIT:
        raise FileError("The text is larger than the limit of 1 MB.")
    if board := _from_json(text):
        return TypedBoard(board, "")
    title, rows = title_and_rows(split_lines(text))
    return TypedBoard(_numbers(_squares(rows)), title)


def _from_json(text: str) -> Board | None:
    """Five lists of five, alone or as the `board` command prints them."""
    try:
        match json.loads(text):
            case {"events": _}:
                raise FileError("This is the record of a game, not a board.")
            case {"board": rows} | ([list(), *_] as rows):
                return board_from_rows(rows)
    except UnreadableError as error:
        raise FileError(str(error)) from None
    except (ValueError, RecursionError):
        pass  # not JSON
    return None


def _squares(rows: Rows) -> list[str]:
    if len(rows) != SIDE:
        raise FileError(f"A board has {SIDE} rows of numbers, and this has {len(rows)}.")
    for number, row in enumerate(rows, start=1):
        filled = [cell for cell in row if cell]
        if len(filled) == SIDE:
            continue
        if len(filled) < SIDE and "" in row[:SIDE]:
            raise FileError(f"{_place((number - 1) * SIDE + row.index(''))} is empty.")
        for column, cell in enumerate(filled[:SIDE]):
            read_cell(cell, (number - 1) * SIDE + column)
        if len(filled) > SIDE:
            raise FileError(f"Row {number} has an extra {quoted(filled[SIDE])} after column e.")
        raise FileError(f"Row {number} has only {len(filled)} of its {SIDE} numbers.")
    for number, row in enumerate(rows, start=1):
        if "" in row[:SIDE]:
            raise FileError(f"Row {number} is out of line with the other rows.")
    return [cell for row in rows for cell in row[:SIDE]]


def _numbers(cells: list[str]) -> Board:
    board = tuple(read_cell(cell, square) for square, cell in enumerate(cells))
    thousands = [square for square in SQUARES if cells[square].endswith((".000", ",000"))]
    if 0 < len(thousands) < len(SQUARES):
        square = thousands[0]
        raise FileError(
            f"{_place(square)} holds {quoted(cells[square])}, which may mean {board[square]} or "
            f"{board[square]}000. Write it without the zeros."
        )
    return board


def read_cell(cell: str, square: int) -> int:
    found = NUMBER.fullmatch(cell)
    if re.fullmatch(r"\d+/\d+|\d* ?[¼½¾]", cell) or (found and int(found[2] or 0)):
        cause = "is not a whole number"
    elif not found:
        cause = "is not a number"
    elif (number := int(found[1].replace("\N{MINUS SIGN}", "-"))) in NUMBERS:
        return number
    else:
        cause = f"is not from {NUMBERS[0]} to {NUMBERS[-1]}"
    raise FileError(f"{_place(square)} holds {quoted(cell)}, which {cause}.")


def _place(square: int) -> str:
    row, column = divmod(square, SIDE)
    return f"Row {row + 1}, column {COLUMN_LETTERS[column]}"
