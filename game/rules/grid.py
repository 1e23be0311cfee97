"""Territory's 5 by 5 grid: its squares, how they join, and the published boards."""

import re
from collections.abc import Iterable
from typing import TypeAlias

from game.language.messages import msg
from game.rules.core import UnreadableError, one_of, quoted

Square: TypeAlias = int  # 0 to 24, row by row from the top left
Board: TypeAlias = tuple[int, ...]  # the number on each square

SIDE = 5
SQUARES = range(SIDE * SIDE)
NUMBERS = range(1, 19)
COLUMN_LETTERS = "abcde"

PUBLISHED_BOARDS: tuple[Board, ...] = (
    (8, 3, 12, 15, 11, 7, 18, 9, 17, 5, 2, 11, 6, 16, 10, 14, 8, 12, 6, 10, 13, 9, 1, 7, 4),
    (7, 12, 18, 10, 9, 6, 16, 13, 7, 8, 11, 17, 3, 10, 6, 2, 4, 12, 8, 15, 1, 5, 14, 11, 9),
    (14, 12, 13, 3, 2, 15, 9, 8, 6, 12, 4, 9, 8, 11, 11, 6, 10, 17, 7, 1, 16, 5, 10, 18, 7),
    (10, 7, 1, 12, 9, 6, 9, 8, 6, 14, 12, 3, 18, 11, 17, 11, 16, 13, 15, 2, 5, 10, 7, 8, 4),
)

NEIGHBOURS: tuple[frozenset[Square], ...] = tuple(
    frozenset(b for b in SQUARES if abs(a % SIDE - b % SIDE) + abs(a // SIDE - b // SIDE) == 1)
    for a in SQUARES
)


def square_name(square: Square) -> str:
    row, column = divmod(square, SIDE)
    return f"{COLUMN_LETTERS[column]}{row + 1}"


def parse_square(name: str) -> Square:
    if not re.fullmatch("[a-e][1-5]", name):
        raise UnreadableError(
            msg("The squares run from a1 to e5, so there is no {name}.", name=quoted(name))
        )
    return (int(name[1]) - 1) * SIDE + COLUMN_LETTERS.index(name[0])


def groups(squares: Iterable[Square]) -> list[frozenset[Square]]:
    """The squares in groups joined side to side, in the order of their first squares."""
    left = set(squares)
    found = []
    while left:
        group = [min(left)]
        left.remove(group[0])
        for square in group:
            joined = NEIGHBOURS[square] & left
            left -= joined
            group.extend(joined)
        found.append(frozenset(group))
    return found


def board_rows(board: Board) -> list[list[int]]:
    return [list(board[start : start + SIDE]) for start in SQUARES[::SIDE]]


def board_from_rows(rows: object) -> Board:
    """A board from its JSON form, five rows of five numbers."""
    if not isinstance(rows, list) or len(rows) != SIDE:
        raise UnreadableError(msg("The board must be five rows of five numbers."))
    for number, row in enumerate(rows, start=1):
        if not isinstance(row, list) or len(row) != SIDE:
            raise UnreadableError(msg("Row {row} of the board must be five numbers.", row=number))
    return tuple(
        one_of(
            rows[square // SIDE][square % SIDE],
            NUMBERS,
            msg(
                "Square {square} of the board must be a whole number from 1 to 18, not {value}.",
                square=square_name(square),
            ),
        )
        for square in SQUARES
    )
