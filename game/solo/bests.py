"""Where a best score at Dice Rush is kept. The menu reads it without loading the game."""

from enum import StrEnum

from game.rules.sums import SumKind


class Way(StrEnum):
    ROLLS = "rolls"
    CLOCK = "clock"


def best_key(kind: SumKind, way: Way) -> str:
    return f"rush/best/{kind}/{way}"
