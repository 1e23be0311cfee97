"""A Territory board as people type, paste or save it. Whatever is in doubt is refused."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from game.rules.core import UnreadableError, quoted
from game.rules.grid import COLUMN_LETTERS, NUMBERS, SIDE, SQUARES, Board, board_from_rows
from game.storage.files import FileError, decode, read_limited
from game.storage.table_text import NUMBER, Line, count_numbers, split_lines

Rows: TypeAlias = list[list[str]]

_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".fods", ".numbers")
_DOCUMENT_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
_ADVICE = "Copy the board's cells and paste them, or save it as CSV."


@dataclass(frozen=True)
class TypedBoard:
    board: Board
    title: str  # empty if the text had none


def read_board(path: Path) -> TypedBoard:
    if path.suffix.lower() in _WORKBOOK_ENDINGS and path.exists():
        raise FileError(f"This is a workbook. {_ADVICE}")
    data = read_limited(path)
    if data.startswith(_DOCUMENT_MARKS):
        raise FileError(f"This is a workbook or a document, not plain text. {_ADVICE}")
    return parse_board(decode(data))


def parse_board(text: str) -> TypedBoard:
    """Raises FileError, naming the row and column or the cause, unless the text is one board."""
    lines = split_lines(text)
    if from_json := _from_json(text):
        return from_json
    above, body = _find_body(lines)
    if sum(count_numbers(line.cells) for line in body) >= 2 * len(SQUARES):
        raise FileError("There is more than one board here. Keep only one.")
    title, lettered = _heading(above)
    rows = _without_row_labels(_as_rows(body), lettered)
    return TypedBoard(_numbers(_squares(rows)), title)


def _from_json(text: str) -> TypedBoard | None:
    """Five lists of five, alone or as the `board` command prints them."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    if isinstance(value, dict) and "events" in value:
        raise FileError("This is the record of a game, not a board.")
    if isinstance(value, list) and value and isinstance(value[0], list):
        value = {"board": value}
    if not isinstance(value, dict):
        return None
    title = value.get("title")
    try:
        return TypedBoard(board_from_rows(value.get("board")), title if type(title) is str else "")
    except UnreadableError as error:
        raise FileError(str(error)) from None


def _find_body(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines above the board, and the board's own. Words below it are left out."""
    found = [index for index, line in enumerate(lines) if _is_numbers(line)]
    if not found:
        raise FileError("There is no board here. A board is five rows of five numbers.")
    start, end = found[0], found[-1] + 1
    while end < len(lines) and _is_mistyped_numbers(lines[end]):
        end += 1
    one_short = end - start in (SIDE - 1, len(SQUARES) - 1)
    if one_short and start and _is_mistyped_numbers(lines[start - 1]):
        start -= 1
    return lines[:start], lines[start:end]


def _is_numbers(line: Line) -> bool:
    cells = line.filled
    numbers = sum(bool(NUMBER.fullmatch(cell)) for cell in cells)
    if len(cells) == 1 and re.fullmatch(r"[1-9]\d{3,}", cells[0]):
        return False  # a year or a date is a title; a lone 7 may as well be an extra number
    return numbers == len(cells) > 0 or (len(cells) >= SIDE and 2 * numbers > len(cells))


def _is_mistyped_numbers(line: Line) -> bool:
    has_words = re.search(r"[^\W\d]{2}|\d{4}", line.text)
    return bool(re.search(r"\d", line.text)) and not has_words


def _heading(lines: list[Line]) -> tuple[str, bool]:
    """The title, and whether there are column letters."""
    texts = [line.text for line in lines]
    if "".join(cell for line in lines[-SIDE:] for cell in line.filled).lower() == COLUMN_LETTERS:
        lettered, texts = True, texts[:-SIDE]  # on one line, or on five
    else:
        lettered = False
    for line in lines[: len(texts)]:
        letters = "".join(cell.lower() for cell in line.filled if len(cell) == 1 and cell.isalpha())
        if len(letters) < SIDE - 1 or not set(letters) >= set(COLUMN_LETTERS[1:-1]):
            continue
        if len(letters) < SIDE or letters not in "abcdefghijklmnopqrstuvwxyz":
            raise FileError("The column letters must run from a to e, left to right.")
        lettered = True
        corner = line.filled[: -len(letters)]
        texts[texts.index(line.text)] = " ".join(corner) if len(corner) > 1 else ""
    return next(filter(None, map(_plain_title, texts)), ""), lettered


def _plain_title(text: str) -> str:
    text = re.sub(r"^#+ ", "", " ".join(text.split()).strip(" ;,|"))
    text = re.sub(r'(?:^""[ ;,]+|[ ;,]+""$|[ ;,]+""(?=[ ;,]))+', "", text)  # empty quoted cells
    if re.fullmatch(r'"([^"]|"")*"', text):
        text = text[1:-1].replace('""', '"')
    return re.sub(r"^\*\*(.*)\*\*$", r"\1", text).strip()


def _as_rows(body: list[Line]) -> Rows:
    """The cells in rows, whether they came that way, all on one line, or one on each line."""
    widths = [len(line.filled) for line in body]
    if len(body) > 1 and 2 * widths.count(1) <= len(body):
        return _without_empty_columns([list(line.cells) for line in body])
    if len(body) > 1 and max(widths) > 1:
        odd = body[widths.index(max(widths))]
        raise FileError(f"The other lines hold one number each, but one is {quoted(odd.text)}.")
    cells = [cell for line in body for cell in line.filled]
    if "".join(cells[:SIDE]).lower() == COLUMN_LETTERS:
        del cells[:SIDE]
    numbered = len(cells) == SIDE * (SIDE + 1) and _are_labels(cells[:: SIDE + 1], lettered=False)
    width = SIDE + numbered
    if len(cells) != SIDE * width:
        wrong = next((cell for cell in cells if not NUMBER.fullmatch(cell)), None)
        cause = f"{quoted(wrong)} is not one" if wrong else f"this has {len(cells)}"
        raise FileError(f"A board has {len(SQUARES)} numbers, and {cause}.")
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _without_empty_columns(rows: Rows) -> Rows:
    first, second = rows[:2]
    if first[0] and sum(map(bool, first)) == sum(map(bool, second)):
        # Pasting often trims the empty cells at the very start of the text.
        first[:0] = second[: next(column for column, cell in enumerate(second) if cell)]
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    return [[row[column] for column in used if column < len(row)] for row in rows]


def _without_row_labels(rows: Rows, lettered: bool) -> Rows:
    """A column of 1 to 5 is row numbers only if the board is too wide with it."""
    if len(rows) == SIDE + 1 and "".join(rows[0]) == "12345" and _too_wide(rows[1:]):
        rows = rows[1:]  # column numbers, which leave the corner empty
    firsts = [next(iter(row), "") for row in rows]
    if (_too_wide(rows) or count_numbers(firsts) == 0) and _are_labels(firsts, lettered):
        rows, lettered = [row[1:] for row in rows], True
    if lettered and _too_wide(rows) and _are_labels(["".join(r[-1:]) for r in rows], lettered):
        rows = [row[:-1] for row in rows]
    return rows


def _too_wide(rows: Rows) -> bool:
    return 2 * sum(len(row) > SIDE for row in rows) > len(rows)


def _are_labels(cells: Sequence[str], lettered: bool) -> bool:
    """Whether cells count up from 1 or a. Under column letters they may start anywhere."""
    labels = [re.sub(r"^row ?|[.:)| ]+$|[.,]0+$", "", cell.lower()) for cell in cells]
    if labels == list(COLUMN_LETTERS):
        return True
    if not all(label.isdecimal() for label in labels):
        return False
    start = int(labels[0]) if lettered else 1
    return list(map(int, labels)) == list(range(start, start + len(labels)))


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
            _number(cell, (number - 1) * SIDE + column)
        if len(filled) > SIDE:
            raise FileError(f"Row {number} has an extra {quoted(filled[SIDE])} after column e.")
        raise FileError(f"Row {number} has only {len(filled)} of its {SIDE} numbers.")
    for number, row in enumerate(rows, start=1):
        if "" in row[:SIDE]:
            raise FileError(f"Row {number} is out of line with the other rows.")
    return [cell for row in rows for cell in row[:SIDE]]


def _numbers(cells: list[str]) -> Board:
    board = tuple(_number(cell, square) for square, cell in enumerate(cells))
    thousands = [square for square in SQUARES if cells[square].endswith((".000", ",000"))]
    if 0 < len(thousands) < len(SQUARES):
        square = thousands[0]
        raise FileError(
            f"{_place(square)} holds {quoted(cells[square])}, which may mean {board[square]} or "
            f"{board[square]}000. Write it without the zeros."
        )
    return board


def _number(cell: str, square: int) -> int:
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
