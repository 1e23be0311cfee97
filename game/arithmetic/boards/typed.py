"""A board as people type, paste or save it. Whatever is in doubt is refused."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path

from game.arithmetic.boards.layout import Rows, title_and_rows
from game.arithmetic.boards.table_text import NUMBER, split_lines
from game.language.messages import Message, msg, sentences
from game.rules.core import UnreadableError, quoted
from game.rules.grid import COLUMN_LETTERS, NUMBERS, SIDE, SQUARES, Board, board_from_rows
from game.saves.files import SIZE_LIMIT, FileError, decode, read_limited

_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".fods", ".numbers")
_DOCUMENT_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
_ADVICE = msg("Copy the board's cells and paste them, or save it as CSV.")


@dataclass(frozen=True)
class TypedBoard:
    board: Board
    title: str  # empty if the text had none


def read_board(path: Path) -> TypedBoard:
    if path.suffix.lower() in _WORKBOOK_ENDINGS and os.path.lexists(path):
        raise FileError(sentences(msg("This is a workbook."), _ADVICE))
    data = read_limited(path)
    if data.startswith(_DOCUMENT_MARKS):
        cause = msg("This is a workbook or a document, not plain text.")
        raise FileError(sentences(cause, _ADVICE))
    return parse_board(decode(data))


def parse_board(text: str) -> TypedBoard:
    """Raises FileError, naming the row and column or the cause, unless the text is one board."""
    if len(text) > SIZE_LIMIT:
        raise FileError(msg("The text is larger than the limit of 1 MB."))
    if board := _from_json(text):
        return TypedBoard(board, "")
    title, rows = title_and_rows(split_lines(text))
    return TypedBoard(_numbers(_squares(rows)), title)


def _from_json(text: str) -> Board | None:
    """Five lists of five, alone or as the `board` command prints them."""
    try:
        match json.loads(text):
            case {"events": _}:
                raise FileError(msg("This is the record of a game, not a board."))
            case {"board": rows} | ([list(), *_] as rows):
                return board_from_rows(rows)
    except UnreadableError as error:
        raise FileError(str(error)) from None
    except (ValueError, RecursionError):
        pass  # not JSON
    return None


def _squares(rows: Rows) -> list[str]:
    if len(rows) != SIDE:
        raise FileError(
            msg("A board has 5 rows of numbers, and this has {count}.", count=len(rows))
        )
    for number, row in enumerate(rows, start=1):
        filled = [cell for cell in row if cell]
        if len(filled) == SIDE:
            continue
        if len(filled) < SIDE and "" in row[:SIDE]:
            empty = msg("Row {row}, column {column} is empty.")
            raise FileError(_placed(empty, (number - 1) * SIDE + row.index("")))
        for column, cell in enumerate(filled[:SIDE]):
            read_cell(cell, (number - 1) * SIDE + column)
        if len(filled) > SIDE:
            extra = msg("Row {row} has an extra {text} after column {column}.")
            raise FileError(_placed(extra, number * SIDE - 1, filled[SIDE]))
        short = msg("Row {row} has only {count} of its {side} numbers.")
        raise FileError(short.filled(row=number, count=len(filled), side=SIDE))
    for number, row in enumerate(rows, start=1):
        if "" in row[:SIDE]:
            raise FileError(msg("Row {row} is out of line with the other rows.", row=number))
    return [cell for row in rows for cell in row[:SIDE]]


def _numbers(cells: list[str]) -> Board:
    board = tuple(read_cell(cell, square) for square, cell in enumerate(cells))
    thousands = [square for square in SQUARES if cells[square].endswith((".000", ",000"))]
    if 0 < len(thousands) < len(SQUARES):
        square = thousands[0]
        doubt = msg(
            "Row {row}, column {column} holds {text}, which may mean {small} or {large}. "
            "Write it without the zeros.",
            small=board[square],
            large=board[square] * 1000,
        )
        raise FileError(_placed(doubt, square, cells[square]))
    return board


def read_cell(cell: str, square: int) -> int:
    found = NUMBER.fullmatch(cell)
    if re.fullmatch(r"\d+/\d+|\d* ?[¼½¾]", cell) or (found and int(found[2] or 0)):
        cause = msg("Row {row}, column {column} holds {text}, which is not a whole number.")
    elif not found:
        cause = msg("Row {row}, column {column} holds {text}, which is not a number.")
    elif (number := int(found[1].replace("\N{MINUS SIGN}", "-"))) in NUMBERS:
        return number
    else:
        cause = msg("Row {row}, column {column} holds {text}, which is not from 1 to 18.")
    raise FileError(_placed(cause, square, cell))


def _placed(fault: Message, square: int, cell: str = "") -> Message:
    row, column = divmod(square, SIDE)
    return fault.filled(row=row + 1, column=COLUMN_LETTERS[column], text=quoted(cell))
