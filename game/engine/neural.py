"""What both Experts' networks share: one layer of units, made quick in plain Python.

Each unit sums its weighted inputs and is cut off at zero. The first half of the units count for
the mover and the second half against, and the total is the log of the mover's odds of winning.
"""

import json
import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from game import assets_folder
from game.engine.tasks import Thinking

Packed: TypeAlias = int  # a figure for every unit
Entry = TypeVar("Entry")

UNITS = 64


class Lanes:
    """All units lie side by side in one long whole number, so one addition serves them all."""

    def __init__(self, bits: int) -> None:
        """A lane of `bits` must hold any unit's sum with its sign, and half the units' total."""
        self._bits = bits
        self._full_lane = (1 << bits) - 1
        self._half = bits * UNITS // 2
        self._first_half = (1 << self._half) - 1
        # Sums start from here: it keeps the lanes apart, and a lane's top bit then gives its sign.
        self.zero = self.pack([1 << (bits - 1)] * UNITS)

    def pack(self, weights: Iterable[int]) -> Packed:
        return sum(weight << (self._bits * unit) for unit, weight in enumerate(weights))

    def output(self, sums: Packed) -> int:
        firing = sums & self.zero
        units = sums & (firing - (firing >> (self._bits - 1)))
        # The remainder adds up the lanes, as casting out nines adds up digits.
        lane = self._full_lane
        return (units & self._first_half) % lane - (units >> self._half) % lane


def chance_from(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


def weights_file(name: str) -> Path:
    return assets_folder() / "networks" / f"{name}.jsonl"


def read_weights(name: str, pack: Callable[[Any], Entry]) -> Thinking[list[Entry]]:
    """Each line of the file is the JSON of one input's weights."""
    entries = []
    for line in weights_file(name).read_text(encoding="utf-8").splitlines():
        entries.append(pack(json.loads(line)))
        yield
    return entries


def write_weights(name: str, entries: Iterable[object]) -> None:
    lines = (json.dumps(entry, separators=(",", ":")) + "\n" for entry in entries)
    weights_file(name).write_text("".join(lines), encoding="utf-8", newline="\n")
