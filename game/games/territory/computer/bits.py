"""Sets of squares as whole numbers, one bit a square, because a search needs them fast."""

from collections.abc import Iterable
from typing import TypeAlias

from game.rules.grid import NEIGHBOURS, SQUARES, Square

Mask: TypeAlias = int

EVERY_SQUARE: Mask = (1 << len(SQUARES)) - 1

# A table for all 25 bits would be too big, so a mask is looked up in two halves.
_LOW_BITS = 13
_LOW_HALF = (1 << _LOW_BITS) - 1


def mask_of(squares: Iterable[Square]) -> Mask:
    return sum(1 << square for square in squares)


def squares_in(mask: Mask) -> list[Square]:
    return [square for square in SQUARES if mask >> square & 1]


def _spread_table(squares: Iterable[Square]) -> list[Mask]:
    table = [0]
    for square in squares:
        near = mask_of(NEIGHBOURS[square] | {square})
        table += [mask | near for mask in table]
    return table


_SPREAD_LOW = _spread_table(SQUARES[:_LOW_BITS])
_SPREAD_HIGH = _spread_table(SQUARES[_LOW_BITS:])


def spread(mask: Mask) -> Mask:
    """These squares and all that touch them."""
    return _SPREAD_LOW[mask & _LOW_HALF] | _SPREAD_HIGH[mask >> _LOW_BITS]


def flood(seed: Mask, within: Mask) -> Mask:
    """The squares of `within` that are joined to `seed`, which lies inside it."""
    while True:
        grown = (_SPREAD_LOW[seed & _LOW_HALF] | _SPREAD_HIGH[seed >> _LOW_BITS]) & within
        if grown == seed:
            return seed
        seed = grown


def groups_in(mask: Mask) -> list[Mask]:
    found = []
    while mask:
        found.append(flood(mask & -mask, mask))
        mask ^= found[-1]
    return found


class Totals(dict[Mask, int]):
    """For any mask, the sum of one figure a square. It remembers the sums last asked for."""

    REMEMBERED = 400

    def __init__(self, figures: Iterable[int]) -> None:
        self._figures = tuple(figures)

    def __missing__(self, mask: Mask) -> int:
        if len(self) > self.REMEMBERED:
            self.clear()
        if mask & mask - 1:
            # Splitting in halves makes the parts recur most often.
            part = mask & _LOW_HALF
            if part in (0, mask):
                part = mask & -mask
            total = self[part] + self[mask ^ part]
        else:
            total = mask and self._figures[mask.bit_length() - 1]
        self[mask] = total
        return total
