"""Finding a board's cells among what surrounds them: a title, labels, notes and empty columns."""

import re
from collections.abc import Sequence
from string import ascii_lowercase
from typing import TypeAlias

from game.boards.table_text import NUMBER, TextRow, count_numbers
from game.language.messages import msg
from game.rules.core import quoted
from game.rules.grid import GRIDS
from game.saves.text_files import FileError

Rows: TypeAlias = list[list[str]]

NO_BOARD = msg("There is no board here. A board is 4×4, 5×5 or 6×6 numbers.")

_FEW = 5  # a title such as "Sums 1 2 3" has fewer cells than this, whatever the board's size
_WORD = re.compile(r"[^\W\d]{2,}")
_YEAR = re.compile(r"[1-9]\d{3,}")
_DATE = re.compile(r"\d+([-./])\d+\1\d+")
_EMPTY_QUOTED_CELLS = re.compile(r'^(""[ ;,]+)+|([ ;,]+"")+$')


def title_and_rows(lines: list[TextRow], side: int) -> tuple[str, Rows]:
    """The title, and the cells that stand where the numbers of a board of this size should."""
    above, body = _find_body(lines, side)
    if sum(count_numbers(line.cells) for line in body) >= 2 * side**2:
        raise FileError(msg("There is more than one board here. Keep only one."))
    title, letters = _heading(above, side)
    # Letters that begin to the right of the rows leave a corner, and row numbers stand below it.
    has_corner = letters is not None and all(
        (letters.indent, letters.is_spaced_in) > (line.indent, line.is_spaced_in) for line in body
    )
    return title, _without_labels(_as_rows(body, side), side, letters is not None, has_corner)


def _find_body(lines: list[TextRow], side: int) -> tuple[list[TextRow], list[TextRow]]:
    """The lines above the board, and the board's own. Words below it are left out."""
    found = [index for index, line in enumerate(lines) if _is_numbers(line, side)]
    if not found:
        raise FileError(NO_BOARD)
    start, end = found[0], found[-1] + 1
    while end < len(lines) and _looks_numeric(lines[end].text):
        end += 1
    if end - start in (side - 1, side**2 - 1):  # the missing line may be there, but spoilt
        before = lines[start - 1]
        if start and (_looks_numeric(before.text) or _is_spoilt_row(before, side)):
            start -= 1
        elif end < len(lines) and _is_spoilt_row(lines[end], side):
            end += 1
    return lines[:start], lines[start:end]


def _is_numbers(line: TextRow, side: int) -> bool:
    cells = line.filled
    numbers = sum(bool(NUMBER.fullmatch(cell)) for cell in cells)
    if len(cells) == 1 and _YEAR.fullmatch(cells[0]):
        return False  # a title, whereas a lone 7 may as well be an extra number
    if numbers < _FEW and len(_WORD.findall(line.text)) > 1:
        return False
    if len(cells) == side and all(map(_looks_numeric, cells)):
        return True
    return numbers == len(cells) > 0 or (len(cells) >= _FEW and 2 * numbers > len(cells))


def _looks_numeric(text: str) -> bool:
    """Whether it is numbers, perhaps mistyped, and not words or a date."""
    is_note = _WORD.search(text) or _DATE.search(text)
    return not is_note and any(map(str.isdecimal, text))


def _is_spoilt_row(line: TextRow, side: int) -> bool:
    return len(line.filled) == side and count_numbers(line.cells) > 1


def _heading(lines: list[TextRow], side: int) -> tuple[str, TextRow | None]:
    """The title, and the line of column letters, if there is one, with its corner emptied."""
    letters, wanted = None, ascii_lowercase[:side]
    if ["".join(line.filled).lower() for line in lines[-side:]] == list(wanted):
        lines, letters = lines[:-side], TextRow(wanted, tuple(wanted))
    titles = []
    for line in lines:
        column = _letters_from(line, side)
        if column is None:
            titles.append(line.text)
            continue
        letters = TextRow(line.text, ("",) * column + line.cells[column:])
        corner = " ".join(line.cells[:column]).strip()
        if " " in corner:  # one word there, such as "Row", only heads the row numbers
            titles.append(corner)
    return next(filter(None, map(_plain_title, titles)), ""), letters


def _letters_from(line: TextRow, side: int) -> int | None:
    """Where the column letters begin, if the line ends in them."""
    start = len(line.cells)
    while start and re.fullmatch("[a-zA-Z]?", line.cells[start - 1]):
        start -= 1
    letters = "".join(line.cells[start:]).lower()
    if len(letters) < side - 1 or not set(letters) >= {"c", "d"}:
        return None
    if len(letters) < side or letters not in ascii_lowercase:
        raise FileError(
            msg("The column letters must run from a, left to right, one for each column.")
        )
    return next(column for column in range(start, len(line.cells)) if line.cells[column])


def _plain_title(text: str) -> str:
    """Without what a spreadsheet or Markdown puts around it."""
    text = _EMPTY_QUOTED_CELLS.sub("", " ".join(text.split()).strip(" ;,|"))
    if re.fullmatch(r'"([^"]|"")*"', text):
        text = text[1:-1].replace('""', '"')
    return re.sub(r"^#+ (.*)|^\*\*(.*)\*\*$", r"\1\2", text).strip()


def _as_rows(body: list[TextRow], side: int) -> Rows:
    """The cells in rows, whether they came that way, all on one line, or one on each line."""
    single = [line for line in body if len(line.filled) == 1]
    several = [line for line in body if len(line.filled) > 1]
    if len(several) > 1 and len(several) >= len(single):
        if single and len(several) in GRIDS:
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
    return _folded([cell for line in body for cell in line.filled], side)


def _folded(cells: list[str], side: int) -> Rows:
    if "".join(cells[:side]).lower() == ascii_lowercase[:side]:
        cells = cells[side:]
    numbered = len(cells) == side * (side + 1) and are_labels(cells[:: side + 1])
    width = side + numbered
    if len(cells) != side * width:
        if wrong := next((cell for cell in cells if not NUMBER.fullmatch(cell)), None):
            raise FileError(
                msg("A board has 16, 25 or 36 numbers, and {text} is not one.", text=quoted(wrong))
            )
        raise FileError(
            msg("A board has 16, 25 or 36 numbers, and this has {count}.", count=len(cells))
        )
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _without_empty_columns(body: list[TextRow]) -> Rows:
    rows = [list(line.cells) for line in body]
    first, second = body[:2]
    if not first.indent and len(first.filled) == len(second.filled):
        rows[0][:0] = [""] * second.indent  # pasting often trims the very start of the text
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    return [[row[column] for column in used if column < len(row)] for row in rows]


def _without_labels(rows: Rows, side: int, lettered: bool, has_corner: bool) -> Rows:
    """A column that counts up from 1 is part of the board, unless something shows otherwise."""
    top = [cell for cell in rows[0] if cell]
    has_zero_corner = len(top) == side + 1 and top[0] == "0"
    is_heading = (len(top) == side or has_zero_corner) and are_labels(top)
    if len(rows) == side + 1 and is_heading and _too_wide(rows[1:], side):
        rows = rows[1:]  # column numbers
    firsts = [row[0] for row in rows]
    named = any(cell.startswith("Row ") for cell in firsts)
    if are_labels(firsts, any_start=lettered):
        if has_corner or _too_wide(rows, side) or count_numbers(firsts) < len(firsts):
            rows, lettered = [row[1:] for row in rows], True
    elif len(rows) == side and (named or (lettered and _too_wide(rows, side) and "" in firsts)):
        raise FileError(msg("The row numbers must run from 1, top to bottom, one for each row."))
    lasts = ["".join(row[-1:]) for row in rows]
    if lettered and _too_wide(rows, side) and are_labels(lasts):
        rows = [row[:-1] for row in rows]
    return rows


def _too_wide(rows: Rows, side: int) -> bool:
    return 2 * sum(len(row) > side for row in rows) > len(rows)


def are_labels(cells: Sequence[str], any_start: bool = False) -> bool:
    """Whether cells count up from 0, 1 or a. A spreadsheet's own numbers may start anywhere."""
    labels = [re.sub(r"^row |[.:)]$|[.,]0+$", "", cell.lower()) for cell in cells]
    if not all(label.isdecimal() for label in labels):
        return labels == list(ascii_lowercase[: len(labels)])
    start = int(labels[0]) if any_start or labels[0] == "0" else 1
    return list(map(int, labels)) == list(range(start, start + len(labels)))
