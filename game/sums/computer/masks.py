"""Sets of squares as whole numbers, one bit a square, because computer players need them fast."""

from collections.abc import Iterable
from typing import TypeAlias

from game.rules.grid import Edge, Grid, Square

Mask: TypeAlias = int


def mask_of(squares: Iterable[Square]) -> Mask:
    return sum(1 << square for square in squares)


def squares_in(mask: Mask) -> list[Square]:
    squares = []
    while mask:
        lowest = mask & -mask
        squares.append(lowest.bit_length() - 1)
        mask ^= lowest
    return squares


class MaskGrid:
    def __init__(self, grid: Grid) -> None:
        self._side = side = grid.side
        self.every_square = mask_of(grid.squares)
        top, left = mask_of(range(side)), mask_of(grid.squares[::side])
        self.edges = {
            Edge.LEFT: left,
            Edge.RIGHT: left << (side - 1),
            Edge.TOP: top,
            Edge.BOTTOM: top << (side * (side - 1)),
        }
        self._not_left = self.every_square ^ left

    def spread(self, mask: Mask) -> Mask:
        """These squares and all that touch them."""
        across = ((mask & self._not_left) >> 1) | ((mask << 1) & self._not_left)
        return (mask | across | (mask >> self._side) | (mask << self._side)) & self.every_square

    def flood(self, seed: Mask, within: Mask) -> Mask:
        """The squares of `within` that are joined to `seed`, which lies inside it."""
        side, not_left = self._side, self._not_left
        while True:  # `spread` is written out, since searches spend most of their time here
            across = ((seed & not_left) >> 1) | ((seed << 1) & not_left)
            grown = (seed | across | (seed >> side) | (seed << side)) & within
            if grown == seed:
                return seed
            seed = grown

    def groups_in(self, mask: Mask) -> list[Mask]:
        found = []
        while mask:
            found.append(self.flood(mask & -mask, mask))
            mask ^= found[-1]
        return found
