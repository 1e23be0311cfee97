"""Sets of spaces as the bits of one whole number, so that a search sees a table at a glance."""

from collections.abc import Collection, Iterable, Iterator
from typing import TypeAlias

from game.rules.hexes import DIRECTIONS, Space

Bits: TypeAlias = int

# Rows follow one another with no edge. No table is wider than its 27 tiles, so one side never
# meets the other.
ROW = 32
MARGIN = 8 * ROW  # bits below the lowest tile: room for a turn of six tiles, and their neighbours
_RING = sum(1 << (ROW + q + r * ROW) for q, r in DIRECTIONS)


class Frame:
    """Gives bits to the spaces around a table, wherever that table lies."""

    def __init__(self, table: Collection[Space]) -> None:
        self._table = table
        self._origin = min(q + r * ROW for q, r in table) - MARGIN

    def bit(self, space: Space) -> Bits:
        return 1 << (space[0] + space[1] * ROW - self._origin)

    def bits(self, spaces: Iterable[Space]) -> Bits:
        return sum(map(self.bit, spaces))

    def nearby(self, rocks: Collection[Space]) -> Bits:
        """Leaves out the rocks that no turn can reach, which would wrap round onto the table."""
        if not rocks:
            return 0
        columns, rows = zip(*self._table, strict=True)
        middle = (min(columns) + max(columns)) / 2
        bits = {
            self.bit((q, r))
            for q, r in rocks
            if abs(q - middle) <= ROW / 2 and q + r * ROW >= self._origin and r < max(rows) + ROW
        }
        return sum(bits)


def each(spaces: Bits) -> Iterator[Bits]:
    while spaces:
        space = spaces & -spaces
        yield space
        spaces ^= space


def ring(space: Bits) -> Bits:
    """The six neighbours of a single space."""
    return (space * _RING) >> ROW


def beside(spaces: Bits) -> Bits:
    """Every neighbour of any of these spaces."""
    left, right = spaces >> 1, spaces << 1
    return left | right | ((spaces | left) << ROW) | ((spaces | right) >> ROW)


def touching(spaces: Bits) -> tuple[Bits, ...]:
    """Entry n holds the spaces that have at least n of these as neighbours, for n from 0 to 6."""
    a, b, c = spaces << 1, spaces << ROW, spaces << (ROW - 1)
    d, e, f = spaces >> 1, spaces >> ROW, spaces >> (ROW - 1)
    # Add up the six directions in binary, for all spaces at once.
    ab, de = a ^ b, d ^ e
    odd_abc, odd_def = ab ^ c, de ^ f
    two_abc, two_def = (a & b) | (ab & c), (d & e) | (de & f)
    ones, carry = odd_abc ^ odd_def, odd_abc & odd_def
    one_pair = two_abc ^ two_def
    twos, fours = one_pair ^ carry, (two_abc & two_def) | (one_pair & carry)
    several = twos | fours
    return (
        -1,
        ones | several,
        several,
        fours | (twos & ones),
        fours,
        fours & (ones | twos),
        fours & twos,
    )


def lowest(spaces: Bits) -> int:
    """The number of the lowest bit."""
    return (spaces & -spaces).bit_length() - 1
