"""A network guesses the chance before the roll. `tools.ai.train_territory` fits it."""

from collections.abc import Sequence
from itertools import islice
from operator import getitem, mul

from game.engine.neural import Lanes, Packed, chance_from, read_weights
from game.engine.tasks import Thinking
from game.games.territory.computer.features import FLAG_SIZES, PLANES_A_SIDE, TRAITS, Features
from game.games.territory.computer.quick_rules import OPENS, Position, QuickRules, Totals

WEIGHTS = "territory"
WEIGHT_SCALE = 1000
TRAIT_SCALE = 64
INPUTS = 2 * PLANES_A_SIDE * TRAITS + sum(FLAG_SIZES)
LANES = Lanes(bits=30)

_fitted: list[Packed] = []


class Network:
    """The network, with its weights multiplied out for the squares of one board."""

    def __init__(
        self, features: Features, planes: Sequence[list[Totals]], flags: Sequence[list[Packed]]
    ) -> None:
        self._features = features
        self._planes = planes
        self._flags = flags

    def chance(self, position: Position) -> float:
        planes, flags = self._features.of(position)
        sums: Packed = sum(map(getitem, self._flags, flags), LANES.zero)
        sums = sum(map(getitem, self._planes[position[2] != OPENS], planes), sums)
        return chance_from(LANES.output(sums) / (WEIGHT_SCALE * TRAIT_SCALE))


def fitted_weights() -> Thinking[list[Packed]]:
    if not _fitted:
        _fitted[:] = yield from read_weights(WEIGHTS, LANES.pack)
    return _fitted


def wire(rules: QuickRules, weights: Sequence[Packed]) -> Thinking[Network]:
    """`weights` holds a packed number for each input: the planes' traits, then the flags."""
    features, rows = Features(rules), iter(weights)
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
            owner = side ^ (index // PLANES_A_SIDE)
            planes[side].append(Totals(sum(map(mul, plane, square)) for square in traits[owner]))
            yield
    return Network(features, planes, flags)
