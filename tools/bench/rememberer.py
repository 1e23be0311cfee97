"""A simulated learner who remembers each fact by itself, and forgets.

It is the test of Practice's constants, so never tune them on it: use `practice_tuning`.
"""

from collections.abc import Hashable
from random import Random
from typing import NamedTuple

from game.rules.sums import Sign, Sum

SLIP = 0.03  # at each step, however well it is known
KNOWN_FOR, NEW_FOR = 200.0, 0.7  # half-lives in days: of a fact from school, and one just shown
GROWTH = 5.0  # of a half-life, when a fact is recalled that was as good as lost
CARRIES_OVER = 0.5  # the share of 9 × 7's recall that serves for 63 ÷ 7, and the other way


class Ability(NamedTuple):
    knows: float  # about this share of the facts at the start
    works_out: float  # the chance with a fact that is not recalled


class Trace(NamedTuple):
    day: float  # when it was last met
    half_life: float


class Rememberer:
    """Which facts it knows at the start is mostly luck, though small ones are a little likelier."""

    def __init__(self, ability: Ability, seed: str) -> None:
        self._ability, self._seed, self._random = ability, seed, Random(seed)
        self._traces: dict[Hashable, Trace | None] = {}

    def recall(self, made: Sum, day: float) -> float:
        """The chance that a sum of two numbers comes to mind."""
        own, other = (self._strength(each, day) for each in (made, _reversed(made)))
        return max(own, CARRIES_OVER * other)

    def answers(self, made: Sum, day: float) -> bool:
        """Right or wrong, it sees the answer to every step, as the coach makes sure."""
        steps = zip(made.steps, made.signs, made.faces[1:], strict=False)
        results = [self._meets(Sum.of((int(a), b), [sign]), day) for a, sign, b in steps]
        return all(results)

    def _meets(self, fact: Sum, day: float) -> bool:
        luck, recall = self._random.random, self.recall(fact, day)
        is_recalled, trace = luck() < recall, self._trace(fact)
        half_life = trace.half_life if trace else NEW_FOR
        if is_recalled:
            half_life *= 1 + GROWTH * (1 - recall)
        else:
            half_life = max(NEW_FOR, half_life / 2)
        self._traces[_key(fact)] = Trace(day, half_life)
        return (is_recalled or luck() < self._ability.works_out) and luck() >= SLIP

    def _strength(self, fact: Sum, day: float) -> float:
        trace = self._trace(fact)
        return 0.5 ** ((day - trace.day) / trace.half_life) if trace else 0.0

    def _trace(self, fact: Sum) -> Trace | None:
        if (key := _key(fact)) not in self._traces:
            smallest = min(*fact.faces, fact.total)
            luck = Random(f"{self._seed} {key}").random() + 0.04 * (smallest - 4)
            is_known = smallest == 1 or luck < self._ability.knows
            self._traces[key] = Trace(0, KNOWN_FOR) if is_known else None
        return self._traces[key]


def _key(fact: Sum) -> Hashable:
    """9 × 7 and 7 × 9 are one memory."""
    return fact.signs[0].value, *sorted(fact.faces)


def _reversed(fact: Sum) -> Sum:
    undoing = dict(zip(Sign, (Sign.MINUS, Sign.PLUS, Sign.DIVIDE, Sign.TIMES), strict=True))
    return Sum.of((fact.total, fact.faces[1]), [undoing[fact.signs[0]]])
