"""Finding a board's cells among what surrounds them: a title, labels, notes and empty columns."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import TypeAlias

from game.arithmetic.boards.table_text import NUMBER, Line, count_numbers
from game.language.messages import msg
from game.rules.core import quoted
from game.rules.grid import COLUMN_LETTERS, SIDE, SQUARES
from game.saves.files import FileError

Rows: TypeAlias = list[list[str]]

_WORD = re.compile(r"[^\W\d]{2,}")
_YEAR = re.compile(r"[1-9]\d{3,}")
_DATE = re.compile(r"\d+([-./])\d+\1\d+")
_EMPTY_QUOTED_CELLS = re.compile(r'^(""[ ;,]+)+|([ ;,]+"")+$')


def title_and_rows(lines: list[Line]) -> tuple[str, Rows]:
    """The title, and the cells that stand where the board's numbers should."""
    above, body = _find_body(lines)
    if sum(count_numbers(line.cells) for line in body) >= 2 * len(SQUARES):
        raise FileError(msg("There is more than one board here. Keep only one."))
    title, letters = _heading(above)
    # Letters that begin to the right of the rows leave a corner, and row numbers stand below it.
    has_corner = letters is not None and all(
        (letters.indent, letters.is_spaced_in) > (line.indent, line.is_spaced_in) for line in body
    )
    return title, _without_labels(_as_rows(body), letters is not None, has_corner)


def _find_body(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines above the board, and the board's own. Words below it are left out."""
    found = [index for index, line in enumerate(lines) if _is_numbers(line)]
    if not found:
        raise FileError(msg("There is no board here. A board is five rows of five numbers."))
    start, end = found[0], found[-1] + 1
    while end < len(lines) and _looks_numeric(lines[end].text):
        end += 1
    if end - start in (SIDE - 1, len(SQUARES) - 1):  # the missing line may be there, but spoilt
        if start and (_looks_numeric(lines[start - 1].text) or _is_spoilt_row(lines[start - 1])):
            start -= 1
        elif end < len(lines) and _is_spoilt_row(lines[end]):
            end += 1
    return lines[:start], lines[start:end]


def _is_numbers(line: Line) -> bool:
    cells = line.filled
    numbers = sum(bool(NUMBER.fullmatch(cell)) for cell in cells)
    if len(cells) == 1 and _YEAR.fullmatch(cells[0]):
        return False  # a title, whereas a lone 7 may as well be an extra number
    if numbers < SIDE and len(_WORD.findall(line.text)) > 1:
        return False
    if len(cells) == SIDE and all(map(_looks_numeric, cells)):
        return True
    return numbers == len(cells) > 0 or (len(cells) >= SIDE and 2 * numbers > len(cells))


def _looks_numeric(text: str) -> bool:
    """Whether it is numbers, perhaps mistyped, and not words or a date."""
    is_note = _WORD.search(text) or _DATE.search(text)
    return not is_note and any(map(str.isdecimal, text))


def _is_spoilt_row(line: Line) -> bool:
    return len(line.filled) == SIDE and count_numbers(line.cells) > 1


def _heading(lines: list[Line]) -> tuple[str, Line | None]:
    """The title, and the line of column letters, if there is one, with its corner emptied."""
    letters = None
    if ["".join(line.filled).lower() for line in lines[-SIDE:]] == list(COLUMN_LETTERS):
        lines, letters = lines[:-SIDE], Line(COLUMN_LETTERS, tuple(COLUMN_LETTERS))
    titles = []
    for line in lines:
        column = _letters_from(line)
        if column is None:
            titles.append(line.text)
            continue
        letters = Line(line.text, ("",) * column + line.cells[column:])
        corner = " ".join(line.cells[:column]).strip()
        if " " in corner:  # one word there, such as "Row", only heads the row numbers
            titles.append(corner)
    return next(filter(None, map(_plain_title, titles)), ""), letters


def _letters_from(line: Line) -> int | None:
    """Where the column letters begin, if the line ends in them."""
    start = len(line.cells)
    while start and re.fullmatch("[a-zA-Z]?", line.cells[start - 1]):
        start -= 1
    letters = "".join(line.cells[start:]).lower()
    if len(letters) < SIDE - 1 or not set(letters) >= set(COLUMN_LETTERS[2:-1]):
        return None
    if len(letters) < SIDE or letters not in ascii_lowercase:
        raise FileError(msg("The column letters must run from a to e, left to right."))
    return next(column for column in range(start, len(line.cells)) if line.cells[column])


def _plain_title(text: str) -> str:
    """Without what a spreadsheet or Markdown puts around it."""
    text = _EMPTY_QUOTED_CELLS.sub("", " ".join(text.split()).strip(" ;,|"))
    if re.fullmatch(r'"([^"]|"")*"', text):
        text = text[1:-1].replace('""', '"')
    return re.sub(r"^#+ (.*)|^\*\*(.*)\*\*$", r"\1\2", text).strip()


def _as_rows(body: list[Line]) -> Rows:
    """The cells in rows, whether they came that way, all on one line, or one on each line."""
    single = [line for line in body if len(line.filled) == 1]
    several = [line for line in body if len(line.filled) > 1]
    if len(several) > 1 and len(several) >= len(single):
        if single and len(several) == SIDE:
            raise FileError(
                msg(
                    "Something stands alone on a line, {text}. "
                    "Take it out, or add a word to it if it is the title.",
                    text=quoted(single[0].filled[0]),
                )
            )
        return _without_empty_columns([line for line in body if line.filled])
    if several and single:
        odd = quoted(several[0].text) if len(single) > 1 else quoted(single[0].text)
        raise FileError(msg("The line {text} does not fit with the rest of the board.", text=odd))
    return _folded([cell for line in body for cell in line.filled])


def _folded(cells: list[str]) -> Rows:
    if "".join(cells[:SIDE]).lower() == COLUMN_LETTERS:
        cells = cells[SIDE:]
    numbered = len(cells) == SIDE * (SIDE + 1) and _are_labels(cells[:: SIDE + 1])
    width = SIDE + numbered
    if len(cells) != SIDE * width:
        if wrong := next((cell for cell in cells if not NUMBER.fullmatch(cell)), None):
            raise FileError(
                msg("A board has 25 numbers, and {text} is not one.", text=quoted(wrong))
            )
        raise FileError(msg("A board has 25 numbers, and this has {count}.", count=len(cells)))
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _without_empty_columns(body: list[Line]) -> Rows:
    rows = [list(line.cells) for line in body]
    first, second = body[:2]
    if not first.indent and len(first.filled) == len(second.filled):
        rows[0][:0] = [""] * second.indent  # pasting often trims the very start of the text
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    return [[row[column] for column in used if column < len(row)] for row in rows]


def _without_labels(rows: Rows, lettered: bool, has_corner: bool) -> Rows:
    """A column of 1 to 5 is part of the board, unless something shows that it cannot be."""
    top = [cell for cell in rows[0] if cell]
    if len(rows) == SIDE + 1 and len(top) == SIDE and _are_labels(top) and _too_wide(rows[1:]):
        rows = rows[1:]  # column numbers
    firsts = [row[0] for row in rows]
    named = any(cell.startswith("Row ") for cell in firsts)
    if _are_labels(firsts, any_start=lettered):
        if has_corner or _too_wide(rows) or count_numbers(firsts) < len(firsts):
            rows, lettered = [row[1:] for row in rows], True
    elif len(rows) == SIDE and (named or (lettered and _too_wide(rows) and "" in firsts)):
        raise FileError(msg("The row numbers must run from 1 to 5, top to bottom."))
    lasts = ["".join(row[-1:]) for row in rows]
    if lettered and _too_wide(rows) and _are_labels(lasts):
        rows = [row[:-1] for row in rows]
    return rows


def _too_wide(rows: Rows) -> bool:
    return 2 * sum(len(row) > SIDE for row in rows) > len(rows)


def _are_labels(cells: Sequence[str], any_start: bool = False) -> bool:
    """Whether cells count up from 0, 1 or a. A spreadsheet's own numbers may start anywhere."""
    labels = [re.sub(r"^row |[.:)]$|[.,]0+$", "", cell.lower()) for cell in cells]
    if not all(label.isdecimal() for label in labels):
        return labels == list(COLUMN_LETTERS)
    start = int(labels[0]) if any_start or labels[0] == "0" else 1
    return list(map(int, labels)) == list(range(start, start + len(labels)))
