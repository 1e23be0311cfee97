"""Elo ratings of a child and of sums, on the scale of log odds. They follow from the answers."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from game.rules.sums import Sign, Sum

NEWCOMER = 2.4  # who has three chances in four with 3 + 4
# How far one surprise moves a rating: a long way at first, and less once it rests on more answers.
FIRST_STEP, LAST_STEP, SETTLING = 0.7, 0.15, 12
PART_STEP = 0.15
UNTRIED_MISSES, UNTRIED_ANSWERS = 1.3, 4  # so that a part which is new is soon tried


class Ratings:
    """One child gives too few answers to rate each sum alone, so a sum is rated by its parts."""

    def __init__(self) -> None:
        self.child = NEWCOMER
        self.answers = 0
        self._parts: defaultdict[Hashable, float] = defaultdict(float)  # harder than it looks
        self._met: Counter[Hashable] = Counter()
        self._missed: Counter[Hashable] = Counter()

    def chance(self, made: Sum) -> float:
        """That the child gets it right first time."""
        rating = usual_rating(made) + sum(self._parts[part] for part in parts_of(made))
        return 1 / (1 + math.exp(rating - self.child))

    def weakness(self, made: Sum) -> float:
        """How often the sum's worst part is missed."""
        return max(
            (self._missed[part] + UNTRIED_MISSES) / (self._met[part] + UNTRIED_ANSWERS)
            for part in parts_of(made)
        )

    def update(self, made: Sum, is_right: bool) -> None:
        surprise = is_right - self.chance(made)
        self.child += surprise * (LAST_STEP + FIRST_STEP * SETTLING / (SETTLING + self.answers))
        self.answers += 1
        for part in parts_of(made):
            self._parts[part] -= surprise * PART_STEP
            self._missed[part] += not is_right
            self._met[part] += 1


class _Step(NamedTuple):
    sign: Sign
    smaller: int  # of the two numbers that it starts from
    larger: int
    result: int


@lru_cache(maxsize=1024)
def usual_rating(made: Sum) -> float:
    """Where a sum's rating starts: more to count and larger numbers are harder."""
    return sum(map(_step_rating, _steps(made)))


@lru_cache(maxsize=1024)
def parts_of(made: Sum) -> tuple[Hashable, ...]:
    """What a child can be weak at: a sign, a sign with a number, one fact, or going past ten."""
    parts: list[Hashable] = [len(made.terms)]
    for sign, smaller, larger, result in _steps(made):
        parts += [sign, (sign, smaller), (sign, larger), (sign, smaller, larger)]
        if not sign.scales and min(larger, result) < 10 < max(larger, result):
            parts.append("past ten")
    return tuple(dict.fromkeys(parts))


@lru_cache(maxsize=1)
def _steps(made: Sum) -> list[_Step]:
    totals = list(map(int, made.steps))
    steps = zip(made.signs, totals, made.faces[1:], totals[1:], strict=False)
    return [_Step(sign, min(a, b), max(a, b), result) for sign, a, b, result in steps]


def _step_rating(step: _Step) -> float:
    largest = max(step.larger, step.result)
    if step.sign.scales:
        return 0.5 if step.smaller == 1 else 0.9 + 0.06 * largest
    return 0.3 * step.smaller + 0.05 * largest + 0.3 * (step.sign is Sign.MINUS)
