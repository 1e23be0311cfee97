"""A board as people type, paste or save it. Whatever is in doubt is refused."""

import json
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from game.boards.layout import NO_BOARD, Rows, title_and_rows
from game.boards.reading import Reading, number_in
from game.boards.table_text import LONGEST_LINE, count_numbers, filled_lines, split_lines
from game.language.messages import msg
from game.rules.cards import Card
from game.rules.claiming import numbers_allowed
from game.rules.grid import GRIDS, SIDE, Board
from game.rules.sums import SumKind
from game.saves.text_files import SIZE_LIMIT, FileError, decode, read_text_file

_ADVICE = msg("Copy the board's cells and paste them, or save it as CSV.")
_SIDES = (SIDE, 4, 6, 7)  # of equal readings the first wins; 7 is a 6×6 inside its labels


@dataclass(frozen=True)
class TypedBoard:
    board: Board
    title: str  # empty if the text had none


def read_board(path: Path, sums: Collection[SumKind] = (), card: Card | None = None) -> TypedBoard:
    return parse_board(text_in(path), sums, card)


def parse_board(text: str, sums: Collection[SumKind] = (), card: Card | None = None) -> TypedBoard:
    """Raises FileError, naming the place or the cause, unless it is one board for these sums."""
    reading = readings_of(text)[0]
    if fault := reading.fault(numbers_allowed(sums, card)):
        raise FileError(fault)
    return TypedBoard(tuple(filter(None, map(number_in, reading.entries))), reading.title)


def text_in(path: Path) -> str:
    return decode(read_text_file(path, _ADVICE))


def readings_of(text: str) -> list[Reading]:
    """The text at each size that it may be, likeliest first. Raises FileError if there is none."""
    if len(text) > SIZE_LIMIT:
        raise FileError(msg("The text is larger than the limit of 1 MB."))
    if rows := _json_rows(text):
        if len(rows) not in GRIDS:
            raise _wrong_shape(rows)
        return [Reading("", rows)]
    lines = filled_lines(text)
    found, refusals = [], {}
    for side in _SIDES:
        try:
            found += _readings_at(side, lines)
        except FileError as error:
            refusals[side] = error
    found += filter(None, [reading.inside_labels() for reading in found])
    best: dict[int, Reading] = {}
    for reading in sorted(found, key=lambda reading: reading.slips):
        best.setdefault(reading.side, reading)
    if found := [reading for reading in best.values() if reading.side in GRIDS]:
        return found
    # Each size has a complaint of its own. Give that of the size which was likely meant.
    is_small = sum(count_numbers(line.cells) for line in split_lines(lines, SIDE)) < 20
    likeliest = (4, 5, 6) if is_small else (5, 6, 4)
    raise next((refusals[side] for side in likeliest if side in refusals), FileError(NO_BOARD))


def _readings_at(side: int, lines: list[str]) -> list[Reading]:
    """One, or none if the rows are plainly those of another size."""
    title, rows = title_and_rows(split_lines(lines, side), side)
    is_square = _usual_length(rows) == len(rows)
    # Four rows of five are sooner the usual board with a row missing than a small one gone wrong.
    if len(rows) == side and (is_square or side == SIDE):
        return [Reading(title, rows)]
    if is_square and len(rows) in GRIDS:
        return []
    raise _wrong_shape(rows)


def _usual_length(rows: Rows) -> int:
    return sorted(map(len, rows))[len(rows) // 2]


def _wrong_shape(rows: Rows) -> FileError:
    shape = msg("A board is 4×4, 5×5 or 6×6 numbers, and this is {down}×{across}.")
    return FileError(shape.filled(down=len(rows), across=_usual_length(rows)))


def _json_rows(text: str) -> Rows:
    """Lists in a list, alone or as the `board` command prints them. Else no rows."""
    try:
        match json.loads(text):
            case {"events": _}:
                raise FileError(msg("This is the record of a game, not a board."))
            case {"board": [list(), *_] as rows} | ([list(), *_] as rows):
                return [list(map(_json_cell, row)) for row in rows]
    except (ValueError, TypeError, RecursionError):
        pass
    return []


def _json_cell(value: object) -> str:
    """With anything that cannot be drawn left as an escape."""
    return json.dumps(value).strip('"')[:LONGEST_LINE]
