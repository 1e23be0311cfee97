"""Maps in Territory: water that nobody can claim, bridges that join, and treasure worth double."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from game.language.messages import msg
from game.rules.core import UnreadableError, described
from game.rules.grid import Grid, Neighbours, Square

FEWEST_SQUARES = 8  # of land or treasure


class Ground(StrEnum):
    LAND = "."
    WATER = "#"  # or a tree, or lava
    BRIDGE = "="
    TREASURE = "*"


@dataclass(frozen=True)
class Map:
    """A mark for each square, row by row. With no rows it is no map, and all is land."""

    rows: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.rows)

    @cached_property
    def water(self) -> frozenset[Square]:
        return self._marked(Ground.WATER)

    @cached_property
    def bridges(self) -> frozenset[Square]:
        return self._marked(Ground.BRIDGE)

    @cached_property
    def treasure(self) -> frozenset[Square]:
        return self._marked(Ground.TREASURE)

    @cached_property
    def closed(self) -> frozenset[Square]:
        """The squares that nobody can claim."""
        return self.water | self.bridges

    def ground(self, square: Square) -> Ground:
        return Ground("".join(self.rows)[square]) if self else Ground.LAND

    def banks(self, grid: Grid) -> dict[frozenset[Square], frozenset[Square]]:
        """Each bridge, with the squares that it joins. Bridges side by side are one."""
        return {
            bridge: frozenset(near for at in bridge for near in grid.neighbours[at]) - self.closed
            for bridge in grid.groups(self.bridges)
        }

    def neighbours(self, grid: Grid) -> Neighbours:
        """For each square, those that it would join: beside it, or over a bridge."""
        banks = self.banks(grid).values()
        return tuple(
            frozenset()
            if square in self.closed
            else beside.union(*(bank for bank in banks if square in bank)) - self.closed - {square}
            for square, beside in enumerate(grid.neighbours)
        )

    def _marked(self, ground: Ground) -> frozenset[Square]:
        return frozenset(at for at, mark in enumerate("".join(self.rows)) if mark == ground)


NO_MAP = Map()


def read_map(value: object, grid: Grid) -> Map:
    """The option as a record has it. Raises UnreadableError, naming the first fault."""
    if not isinstance(value, list):
        complaint = msg('The option "map" must be a list of rows such as "..#..", not {value}.')
        raise UnreadableError(complaint.filled(value=described(value)))
    if len(value) != grid.side:
        complaint = msg("The board is {side}×{side}, so its map needs {side} rows, not {given}.")
        raise UnreadableError(complaint.filled(side=grid.side, given=len(value)))
    found = Map(tuple(_read_row(row, marks, grid) for row, marks in enumerate(value)))
    if (left := len(grid.squares) - len(found.closed)) < FEWEST_SQUARES:
        complaint = msg("A map needs eight squares of land or treasure at least, not {given}.")
        raise UnreadableError(complaint.filled(given=left))
    return found if found.closed or found.treasure else NO_MAP


def _read_row(row: int, marks: object, grid: Grid) -> str:
    if not isinstance(marks, str) or len(marks) != grid.side:
        complaint = msg("Row {row} of the map must be {side} marks in quotes, not {value}.")
        raise UnreadableError(complaint.filled(row=row + 1, side=grid.side, value=described(marks)))
    for column, mark in enumerate(marks):
        if mark not in list(Ground):
            complaint = msg('Square {square} of the map must be ".", "#", "=" or "*", not {value}.')
            name = grid.name(grid.square_at(row, column))
            raise UnreadableError(complaint.filled(square=name, value=described(mark)))
    return marks
