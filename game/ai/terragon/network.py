"""A small neural network that judges a position. `tools.train_terragon` fits its weights.

Each value of each feature has a row of weights, one for each hidden unit. A row is packed into
one whole number, a lane of bits to a unit, so that one addition serves all the units at once.
The first half of the units count for the mover, and the second half against.
"""

import json
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import getitem
from pathlib import Path
from typing import TypeAlias

from game import assets_folder
from game.ai.core import Thinking
from game.ai.terragon.bits import ROW, Bits, lowest
from game.ai.terragon.board import Board, Counts, counts_after, placements
from game.ai.terragon.features import COUNT_FEATURES, FEATURE_LIMIT, count_features, shape_features

Rows: TypeAlias = Sequence[Sequence[int]]  # of one feature; the last also serves larger values
Score: TypeAlias = int  # the mover's log-odds of winning, times SCALE

UNITS = 64
SCALE = 1024
CERTAIN: Score = 1000 * SCALE

_LANE = 20
_FULL_LANE = (1 << _LANE) - 1
_HALF = _LANE * UNITS // 2
_FOR = (1 << _HALF) - 1
# Every lane starts at half its range, so its top bit tells whether its sum is positive.
_TOP_BITS = sum(1 << (_LANE * unit + _LANE - 1) for unit in range(UNITS))


def chance_of(score: Score) -> float:
    return (1 + math.tanh(score / SCALE / 2)) / 2


def pack(rows: Rows) -> list[int]:
    packed = [sum(weight << _LANE * unit for unit, weight in enumerate(row)) for row in rows]
    return packed + packed[-1:] * (FEATURE_LIMIT - len(packed))


class Network:
    def __init__(self, packed: Sequence[Sequence[int]]) -> None:
        """`packed` has an entry for each count feature, and then for each shape feature."""
        count_rows, shape_rows = packed[:COUNT_FEATURES], packed[COUNT_FEATURES:]

        @lru_cache(maxsize=512)
        def count_sums(counts: Counts) -> int:
            return sum(map(getitem, count_rows, count_features(counts)), _TOP_BITS)

        @lru_cache(maxsize=4096)
        def shape_sums(tiles: Bits, barred: Bits) -> int:
            return sum(map(getitem, shape_rows, shape_features(tiles, barred)))

        self._count_sums, self._shape_sums = count_sums, shape_sums

    def score(self, tiles: Bits, barred: Bits, counts: Counts) -> Score:
        """With no tiles left to place, this is the score before the other player's roll."""
        if (result := counts.result) is not None:
            return round((2 * result - 1) * CERTAIN)
        slack = lowest(tiles) - ROW  # without it, equal shapes are equal numbers, and small ones
        shape = tiles >> slack, barred >> slack if counts.to_place else 0
        sums = self._count_sums(counts) + self._shape_sums(*shape)
        positive = sums & _TOP_BITS
        active = sums & (positive - (positive >> _LANE - 1))
        # As 9 divides out to a number's digit sum, so a full lane does to its lane sum.
        return (active & _FOR) % _FULL_LANE - (active >> _HALF) % _FULL_LANE

    def options(self, board: Board, allowed: Bits) -> Iterator[tuple[Score, Bits, Bits]]:
        """Each placement on an allowed space: its score, its space and what it captures."""
        for space, captured in placements(board.tiles, allowed):
            barred = 0 if board.refills else board.barred | captured
            counts = counts_after(board.counts, captured.bit_count())
            yield self.score(board.tiles ^ space ^ captured, barred, counts), space, captured


def weights_file(refills: bool) -> Path:
    return assets_folder() / "terragon" / ("refills.jsonl" if refills else "no-refills.jsonl")


_loaded: dict[bool, Network] = {}


def network_for(refills: bool) -> Thinking[Network]:
    """The trained network for this rule. Its file has a line for each feature."""
    if refills not in _loaded:
        packed = []
        for line in weights_file(refills).read_text(encoding="utf-8").splitlines():
            packed.append(pack(json.loads(line)))
            yield
        _loaded[refills] = Network(packed)
    return _loaded[refills]
