"""Elo ratings of a child and of sums, on the scale of log odds. They follow from the answers."""

import math
from collections import defaultdict
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from game.rules.sums import Sign, Sum

NEWCOMER = 2.4  # who has three chances in four with 3 + 4
# How far one surprise moves a rating: a long way at first, and less once it rests on more answers.
FIRST_STEP, LAST_STEP, SETTLING = 0.7, 0.15, 12
PART_STEP = 0.15
SUREST = 0.9  # anyone slips
WEAK_SPOT = 0.5  # the share of their usual chance that a child has where they are weak
CLEARED = 0.05  # no part is ever less suspect than this, so that a new weakness is found
UNMET = 1.0  # the suspicion of a part that no answer has told of
# How hard each number is to multiply by, going by the patterns in its table. Any other is hardest.
FACTORS = {1: 0, 10: 0.2, 2: 0.4, 5: 0.7, 11: 0.8, 3: 1.0, 4: 1.2, 9: 1.4, 6: 1.6, 8: 1.7, 7: 1.8}
HARDEST_FACTOR = 1.9
MOST_COUNTED = 6  # nobody counts on further, one by one


class Ratings:
    """One child gives too few answers to rate each sum alone, so a sum is rated by its parts."""

    def __init__(self) -> None:
        self.child = NEWCOMER
        self.answers = 0
        self._parts: defaultdict[Hashable, float] = defaultdict(float)  # harder than it looks
        # How much likelier the answers so far are if this part is a weak spot than if it is not.
        self._suspicion: defaultdict[Hashable, float] = defaultdict(lambda: UNMET)

    def chance(self, made: Sum) -> float:
        """That the child gets it right first time."""
        rating = usual_rating(made) + sum(self._parts[part] for part in parts_of(made))
        return 1 / (1 + math.exp(rating - self.child))

    def usual(self, made: Sum) -> float:
        """The chance of a child with this rating and no weak spot."""
        return 1 / (1 + math.exp(usual_rating(made) - self.child))

    def weakness(self, made: Sum) -> float:
        """How strongly the sum is suspected of holding this child's weak spot."""
        return sum(self._suspicion[spot] for spot in spots_of(made))

    def doubt(self, made: Sum) -> float:
        """How strongly this very fact is suspected of being one that the child does not know."""
        return self._suspicion[fact_of(made)]

    def update(self, made: Sum, is_right: bool) -> None:
        usual = min(SUREST, self.usual(made))
        evidence = WEAK_SPOT if is_right else (1 - WEAK_SPOT * usual) / (1 - usual)
        surprise = is_right - self.chance(made)
        self.child += surprise * (LAST_STEP + FIRST_STEP * SETTLING / (SETTLING + self.answers))
        self.answers += 1
        for part in parts_of(made):
            self._parts[part] -= surprise * PART_STEP
        for part in (*spots_of(made), fact_of(made)):
            self._suspicion[part] = max(CLEARED, self._suspicion[part] * evidence)


class _Step(NamedTuple):
    sign: Sign
    smaller: int  # of the two numbers that it starts from
    larger: int
    result: int

    @property
    def pair(self) -> list[int]:
        """The two that make the third: 7 and 9, in both 9 × 7 and 63 ÷ 7."""
        is_backwards = self.sign in (Sign.MINUS, Sign.DIVIDE)
        return sorted((self.smaller, self.result if is_backwards else self.larger))


@lru_cache(maxsize=2048)
def usual_rating(made: Sum) -> float:
    """Where a sum's rating starts: more to count and larger numbers are harder."""
    return sum(map(_step_rating, _steps(made)))


@lru_cache(maxsize=2048)
def parts_of(made: Sum) -> tuple[Hashable, ...]:
    """What makes a sum hard: a sign, a sign with a number, one fact, or going past ten."""
    parts: list[Hashable] = [len(made.terms)]
    for sign, smaller, larger, result in _steps(made):
        parts += [sign, (sign, smaller), (sign, larger), (sign, smaller, larger)]
        if not sign.scales and min(larger, result) < 10 < max(larger, result):
            parts.append("past ten")
    return tuple(dict.fromkeys(parts))


@lru_cache(maxsize=2048)
def spots_of(made: Sum) -> tuple[Hashable, ...]:
    """What a child can be weak at: a sign other than plus, or a sign with one number."""
    spots: list[Hashable] = []
    for sign, smaller, larger, result in _steps(made):
        if sign.scales and smaller == 1:  # which shows nothing of times or dividing
            continue
        spots += [(sign, smaller), (sign, larger)]
        spots += [("making", result)] if sign is Sign.PLUS else [sign]
    return tuple(dict.fromkeys(spots))


@lru_cache(maxsize=2048)
def fact_of(made: Sum) -> Hashable:
    """The same for 9 × 7, 7 × 9 and 63 ÷ 7."""
    return tuple((step.sign.scales, *step.pair) for step in _steps(made))


@lru_cache(maxsize=1)
def _steps(made: Sum) -> list[_Step]:
    totals = list(map(int, made.steps))
    steps = zip(made.signs, totals, made.faces[1:], totals[1:], strict=False)
    return [_Step(sign, min(a, b), max(a, b), result) for sign, a, b, result in steps]


def _step_rating(step: _Step) -> float:
    if step.sign.scales:
        hardness = math.prod(FACTORS.get(number, HARDEST_FACTOR) for number in step.pair)
        return 0.9 + 0.8 * hardness + 0.3 * (step.sign is Sign.DIVIDE) if hardness else 0.5
    counted = 1 if 10 in step.pair else step.smaller
    counted = counted if counted <= MOST_COUNTED else min(MOST_COUNTED, *step.pair)
    largest = max(step.larger, step.result)
    return 0.3 * counted + 0.05 * largest + 0.3 * (step.sign is Sign.MINUS)
