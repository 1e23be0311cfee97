"""Sums over the squares of a mask."""

from collections.abc import Iterable

from game.arithmetic.computer.masks import Mask

_LOW_HALF = (1 << 13) - 1


class Totals(dict[Mask, int]):
    """For any mask, the sum of one figure a square. It remembers the sums last asked for."""

    REMEMBERED = 400

    def __init__(self, figures: Iterable[int]) -> None:
        self._figures = tuple(figures)

    def __missing__(self, mask: Mask) -> int:
        if len(self) > self.REMEMBERED:
            self.clear()
        if mask & (mask - 1):
            # Splitting in halves makes the parts recur most often.
            part = mask & _LOW_HALF
            if part in (0, mask):
                part = mask & -mask
            total = self[part] + self[mask ^ part]
        else:
            total = mask and self._figures[mask.bit_length() - 1]
        self[mask] = total
        return total
