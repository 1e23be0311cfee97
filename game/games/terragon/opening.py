"""Changing the shape of the clear tiles, which the starter may do until they roll."""

from collections.abc import Mapping
from functools import lru_cache

from game.rules.hexes import Space, border
from game.rules.rocks import Rocks, room_for_three
from game.rules.terragon import Start


@lru_cache(maxsize=1)  # every frame asks
def reshapings(start: Start, rocks: Rocks) -> Mapping[Space, Start]:
    """For each space beside the tiles, the opening that a tap there makes.

    As few tiles move as can, and the one that moved last stays, so that taps reach every shape.
    """
    shapes = room_for_three(rocks)

    def likeness(shape: tuple[Space, ...]) -> tuple[int, bool]:
        return len({*shape} & {*start.spaces}), start.spaces[-1] in shape

    found = {}
    for space in border(start.spaces):
        if shape := max((each for each in shapes if space in each), key=likeness, default=None):
            found[space] = Start((*(each for each in shape if each != space), space))
    return found
