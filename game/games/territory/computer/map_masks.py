"""A board's masks with its map laid over them."""

from game.rules.territory import TerritoryOptions
from game.sums.computer.masks import Mask, MaskGrid, mask_of


class MapGrid(MaskGrid):
    """It has only the squares that can be claimed, and all that lie by one bridge touch."""

    def __init__(self, options: TerritoryOptions) -> None:
        super().__init__(options.grid)
        self.every_square = mask_of(options.squares)
        self._banks = list(map(mask_of, options.map.banks(options.grid).values()))

    def spread(self, mask: Mask) -> Mask:
        touched = MaskGrid.spread(self, mask)
        for bank in self._banks:
            if bank & mask:
                touched |= bank
        return touched

    def flood(self, seed: Mask, within: Mask) -> Mask:
        while True:
            grown = seed = MaskGrid.flood(self, seed, within)
            for bank in self._banks:
                if bank & grown:
                    grown |= bank & within
            if grown == seed:
                return seed
            seed = grown


def mask_grid(options: TerritoryOptions) -> MaskGrid:
    """A board on which every square can be claimed does not pay for crossing bridges."""
    return MapGrid(options) if options.map.closed else MaskGrid(options.grid)
