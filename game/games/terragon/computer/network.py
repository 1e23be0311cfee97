"""A network judges a position. `tools.ai.train_terragon` fits it, once for each refill rule."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import getitem
from typing import TypeAlias

from game.engine.neural import Lanes, Packed, chance_from, read_weights
from game.engine.tasks import Thinking
from game.games.terragon.computer.bits import ROW, Bits, lowest
from game.games.terragon.computer.board import Board, Counts, counts_after, placements
from game.games.terragon.computer.features import (
    COUNT_FEATURES,
    FEATURE_LIMIT,
    count_features,
    shape_features,
)

Rows: TypeAlias = Sequence[Sequence[int]]  # a feature's weights, by its value and then by unit
Score: TypeAlias = int  # the mover's log-odds of winning, times SCALE

SCALE = 1024
CERTAIN: Score = 1000 * SCALE
_LANES = Lanes(bits=20)


def chance_of(score: Score) -> float:
    return chance_from(score / SCALE)


def pack(rows: Rows) -> list[Packed]:
    """The last row also serves all larger values."""
    packed = list(map(_LANES.pack, rows))
    return packed + packed[-1:] * (FEATURE_LIMIT - len(packed))


class Network:
    def __init__(self, packed: Sequence[Sequence[Packed]]) -> None:
        """`packed` has an entry for each count feature, and then for each shape feature."""
        count_rows, shape_rows = packed[:COUNT_FEATURES], packed[COUNT_FEATURES:]

        @lru_cache(maxsize=512)
        def count_sums(counts: Counts) -> Packed:
            return sum(map(getitem, count_rows, count_features(counts)), _LANES.zero)

        @lru_cache(maxsize=4096)
        def shape_sums(tiles: Bits, rocks: Bits, barred: Bits) -> Packed:
            return sum(map(getitem, shape_rows, shape_features(tiles, rocks, barred)))

        self._count_sums, self._shape_sums = count_sums, shape_sums

    def score(self, tiles: Bits, rocks: Bits, barred: Bits, counts: Counts) -> Score:
        """With no tiles left to place, this is the score before the other player's roll."""
        if (result := counts.result) is not None:
            return round((2 * result - 1) * CERTAIN)
        slack = lowest(tiles) - ROW  # without it, equal shapes are equal numbers, and small ones
        shape = tiles >> slack, rocks >> slack, barred >> slack if counts.to_place else 0
        return _LANES.output(self._count_sums(counts) + self._shape_sums(*shape))

    def options(self, board: Board, allowed: Bits) -> Iterator[tuple[Score, Bits, Bits]]:
        """Each placement on an allowed space: its score, its space and what it captures."""
        tiles, rocks = board.tiles, board.rocks
        for space, captured in placements(tiles, rocks, allowed):
            barred = 0 if board.refills else board.barred | captured
            counts = counts_after(board.counts, captured.bit_count())
            yield self.score(tiles ^ space ^ captured, rocks, barred, counts), space, captured


def weights_for(refills: bool) -> str:
    return "terragon" if refills else "terragon-no-refills"


_loaded: dict[bool, Network] = {}


def network_for(refills: bool) -> Thinking[Network]:
    if refills not in _loaded:
        _loaded[refills] = Network((yield from read_weights(weights_for(refills), pack)))
    return _loaded[refills]
