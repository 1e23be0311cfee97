"""A small neural network that guesses the mover's chance before the roll.

It has one layer of units. Each sums its weighted inputs and is cut off at zero; the first half
count for the mover, the second half against, and the total is the log of the odds. To be quick in
plain Python, all units lie side by side in one long whole number, so one addition serves them all.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import islice
from operator import getitem, mul

from game.ai.core import Thinking
from game.ai.territory.bits import Totals
from game.ai.territory.features import FLAG_SIZES, PLANES_A_SIDE, TRAITS, Features
from game.ai.territory.field import OPENS, Field, Position
from game.ai.territory.weights import WEIGHTS

UNITS = 64
WEIGHT_SCALE = 1000
TRAIT_SCALE = 64
INPUTS = 2 * PLANES_A_SIDE * TRAITS + sum(FLAG_SIZES)

_LANE = 30  # bits for each unit
_ONE_LANE = (1 << _LANE) - 1
_HALF = _LANE * UNITS // 2
_FIRST_HALF = (1 << _HALF) - 1


def pack(weights: Iterable[int]) -> int:
    """One input's weight for every unit, as one number."""
    return sum(weight << _LANE * unit for unit, weight in enumerate(weights))


# Added to every sum, this keeps the lanes apart and sets the top bit of each unit above zero.
_TOP_BITS = pack([1 << _LANE - 1] * UNITS)

_fitted: list[int] = []


class Network:
    """The network, with its weights multiplied out for the squares of one board."""

    def __init__(
        self, features: Features, planes: Sequence[list[Totals]], flags: Sequence[list[int]]
    ) -> None:
        self._features = features
        self._planes = planes
        self._flags = flags

    def chance(self, position: Position) -> float:
        planes, flags = self._features.of(position)
        sums: int = sum(map(getitem, self._flags, flags), _TOP_BITS)
        sums = sum(map(getitem, self._planes[position[2] != OPENS], planes), sums)
        firing = sums & _TOP_BITS
        outputs = sums & firing - (firing >> _LANE - 1)
        # The remainder adds up the lanes, as casting out nines adds up digits.
        log_odds = (outputs & _FIRST_HALF) % _ONE_LANE - (outputs >> _HALF) % _ONE_LANE
        return (1 + math.tanh(log_odds / (2 * WEIGHT_SCALE * TRAIT_SCALE))) / 2


def fitted_weights() -> Thinking[list[int]]:
    if not _fitted:
        rows = []
        for line in WEIGHTS.splitlines():
            rows.append(pack(map(int, line.split())))
            yield
        _fitted[:] = rows
    return _fitted


def wire(field: Field, weights: Sequence[int]) -> Thinking[Network]:
    """`weights` holds a packed number for each input: the planes' traits, then the flags."""
    features, rows = Features(field), iter(weights)
    by_plane = [list(islice(rows, TRAITS)) for _ in range(2 * PLANES_A_SIDE)]
    flags = [[row * TRAIT_SCALE for row in islice(rows, size)] for size in FLAG_SIZES]
    traits = [
        [[round(trait * TRAIT_SCALE) for trait in square] for square in features.traits(side)]
        for side in (0, 1)
    ]
    planes: list[list[Totals]] = []
    for side in (0, 1):
        if side and traits[0] == traits[1]:
            planes.append(planes[0])
            break
        planes.append([])
        for index, plane in enumerate(by_plane):
            owner = side ^ index // PLANES_A_SIDE
            planes[side].append(Totals(sum(map(mul, plane, square)) for square in traits[owner]))
            yield
    return Network(features, planes, flags)
