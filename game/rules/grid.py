"""A board's grid: its squares, how they join, and the published boards."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import isqrt
from typing import TypeAlias

from game.language.messages import Message, msg
from game.rules.core import UnreadableError, described, quoted

Square: TypeAlias = int  # a place in its board: from 0, row by row from the top left
Board: TypeAlias = tuple[int, ...]  # the number on each square
Neighbours: TypeAlias = tuple[frozenset[Square], ...]  # for each square, those that it joins

NUMBERS = range(1, 19)

PUBLISHED_BOARDS: tuple[Board, ...] = (
    (8, 3, 12, 15, 11, 7, 18, 9, 17, 5, 2, 11, 6, 16, 10, 14, 8, 12, 6, 10, 13, 9, 1, 7, 4),
    (7, 12, 18, 10, 9, 6, 16, 13, 7, 8, 11, 17, 3, 10, 6, 2, 4, 12, 8, 15, 1, 5, 14, 11, 9),
    (14, 12, 13, 3, 2, 15, 9, 8, 6, 12, 4, 9, 8, 11, 11, 6, 10, 17, 7, 1, 16, 5, 10, 18, 7),
    (10, 7, 1, 12, 9, 6, 9, 8, 6, 14, 12, 3, 18, 11, 17, 11, 16, 13, 15, 2, 5, 10, 7, 8, 4),
)


class Edge(StrEnum):
    TOP = "top"
    BOTTOM = "bottom"
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True)
class Grid:
    side: int

    @property
    def squares(self) -> range:
        return range(self.side * self.side)

    @property
    def letters(self) -> str:
        return "abcdef"[: self.side]

    @cached_property
    def neighbours(self) -> Neighbours:
        places = list(map(self.place, self.squares))
        return tuple(
            frozenset(
                near for near, (r, c) in enumerate(places) if abs(r - row) + abs(c - column) == 1
            )
            for row, column in places
        )

    def place(self, square: Square) -> tuple[int, int]:
        """Its row and its column, from 0."""
        return divmod(square, self.side)

    def square_at(self, row: int, column: int) -> Square:
        return row * self.side + column

    def name(self, square: Square) -> str:
        row, column = self.place(square)
        return f"{self.letters[column]}{row + 1}"

    def parse(self, name: str) -> Square:
        if name not in self._by_name:
            complaint = msg("The squares run from a1 to {last}, so there is no {name}.")
            last = self.name(self.squares[-1])
            raise UnreadableError(complaint.filled(last=last, name=quoted(name)))
        return self._by_name[name]

    @cached_property
    def _by_name(self) -> dict[str, Square]:
        return {self.name(square): square for square in self.squares}

    def groups(self, squares: Iterable[Square]) -> list[frozenset[Square]]:
        """The squares in groups joined side to side, in the order of their first squares."""
        return joined_groups(squares, self.neighbours)

    def edges(self, squares: Collection[Square]) -> frozenset[Edge]:
        """The edges of the board that any of the squares touch."""
        return frozenset(edge for edge, its in self._along.items() if not its.isdisjoint(squares))

    @cached_property
    def _along(self) -> dict[Edge, frozenset[Square]]:
        side, count = self.side, len(self.squares)
        along = {
            Edge.TOP: range(side),
            Edge.BOTTOM: range(count - side, count),
            Edge.LEFT: range(0, count, side),
            Edge.RIGHT: range(side - 1, count, side),
        }
        return {edge: frozenset(squares) for edge, squares in along.items()}


def joined_groups(squares: Iterable[Square], neighbours: Neighbours) -> list[frozenset[Square]]:
    left, found = set(squares), []
    while left:
        group = [min(left)]
        left.remove(group[0])
        for square in group:
            joined = neighbours[square] & left
            left -= joined
            group.extend(joined)
        found.append(frozenset(group))
    return found


GRIDS = {side: Grid(side) for side in (4, 5, 6)}

# The published grid, for code that needs no other.
SIDE = 5
SQUARES = GRIDS[SIDE].squares
COLUMN_LETTERS = GRIDS[SIDE].letters
NEIGHBOURS = GRIDS[SIDE].neighbours
square_name = GRIDS[SIDE].name
parse_square = GRIDS[SIDE].parse
groups = GRIDS[SIDE].groups

_ROW_COMPLAINTS = {
    4: msg("Row {row} of the board must be four numbers."),
    5: msg("Row {row} of the board must be five numbers."),
    6: msg("Row {row} of the board must be six numbers."),
}


def grid_of(board: Board) -> Grid:
    return GRIDS[isqrt(len(board))]


def board_rows(board: Board) -> list[list[int]]:
    side = grid_of(board).side
    return [list(board[start : start + side]) for start in range(0, len(board), side)]


def board_from_rows(
    rows: object,
    *,
    any_size: bool = False,
    numbers: Collection[int] = NUMBERS,
    complaint: Message | None = None,
) -> Board:
    """A board from its JSON form. Unless told otherwise, five rows of five from 1 to 18.

    A `complaint` about a number has places for `{square}` and `{value}`.
    """
    rows = rows if isinstance(rows, list) else []
    widths = {len(row) for row in rows if isinstance(row, list)}
    if len(rows) != SIDE and not (any_size and len(rows) in widths & GRIDS.keys()):
        raise UnreadableError(
            msg("The board must be four rows of four numbers, five rows of five or six of six.")
            if any_size
            else msg("The board must be five rows of five numbers.")
        )
    grid = GRIDS[len(rows)]
    for number, row in enumerate(rows, start=1):
        if not isinstance(row, list) or len(row) != grid.side:
            raise UnreadableError(_ROW_COMPLAINTS[grid.side].filled(row=number))
    complaint = complaint or (
        msg("Square {square} of the board must be a number that three dice can make, not {value}.")
        if max(numbers) > NUMBERS[-1]
        else msg("Square {square} of the board must be a whole number from 1 to 18, not {value}.")
    )
    board = tuple(cell for row in rows for cell in row)
    for square, cell in enumerate(board):
        if type(cell) is not int or cell not in numbers:
            raise UnreadableError(complaint.filled(square=grid.name(square), value=described(cell)))
    return board
