"""The simulated learners that Practice's constants were tuned on. They count, and may slip."""

import argparse
from collections import Counter
from collections.abc import Callable
from datetime import date, timedelta
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.players.topics import Topic, topic_to_text
from game.rules.cards import cards_from_text
from game.rules.sums import Sign, Sum, SumKind
from game.solo.practice.syllabus import random_sums
from game.solo.practice.tutor import Tutor

SETTLING, MEASURED, A_DAY = 30, 60, 10  # sums
LEVELS = {"weak": 0.55, "middling": 0.72, "strong": 0.87}  # right, with sums drawn by chance
RIGHT, TIMES_CHANCE = (0.70, 0.85), 2.0  # the targets
CARELESS = 0.02
WEAK_SPOT = 0.35  # of the usual chance
LEARNING = 0.12  # of what is left, each time that a fact is met


class Weakness(NamedTuple):
    name: str
    topic: Topic
    is_in_step: Callable[[int, Sign, int], bool]

    def is_in(self, made: Sum) -> bool:
        return any(self.is_in_step(*step) for step in steps_of(made))


WEAKNESSES = (
    Weakness("making 9", SumKind.ADD_TWO, lambda a, _, b: a + b == 9),
    Weakness("taking from 6", SumKind.TWO, lambda a, s, _: s is Sign.MINUS and a == 6),
    Weakness("taking away 3", SumKind.PUBLISHED, lambda _, s, b: s is Sign.MINUS and b == 3),
    Weakness("dividing", SumKind.TIMES, lambda _, s, b: s is Sign.DIVIDE and b > 1),
    Weakness("8 × 7", cards_from_text("x7"), lambda a, *_: a in (8, 56)),
    Weakness("7 + 8", cards_from_text("+8"), lambda a, *_: a in (7, 15)),
)


def steps_of(made: Sum) -> list[tuple[int, Sign, int]]:
    return list(zip(map(int, made.steps), made.signs, made.faces[1:], strict=False))


class Learner:
    """Has no rating. It recalls a fact or else counts, may slip at each count, and learns."""

    def __init__(self, topic: Topic, level: float, random: Random) -> None:
        self.weakness: Weakness | None = None
        self._random = random
        self._met: Counter[tuple[int, Sign, int]] = Counter()
        self._quirks: dict[tuple[int, Sign, int], float] = {}
        sample = list(islice(random_sums(topic, random), 100))
        low, high = 0.0, 1.0
        for _ in range(10):
            self._slip = (low + high) / 2
            is_too_good = fmean(map(self.chance, sample)) > level
            low, high = (self._slip, high) if is_too_good else (low, self._slip)

    def chance(self, made: Sum) -> float:
        chance = 1 - CARELESS
        for step in steps_of(made):
            left, sign, right = step
            quirk = self._quirks.setdefault(step, self._random.lognormvariate(0, 0.5))
            counted = max(0.0, 1 - self._slip * quirk) ** _counts(left, sign, right)
            counted *= WEAK_SPOT if self.weakness and self.weakness.is_in_step(*step) else 1
            recalled = 0.5 if left == right else 0  # doubles are known early
            recalled = 1 - (1 - recalled) * (1 - LEARNING) ** self._met[step]
            chance *= recalled + (1 - recalled) * counted
        return chance

    def answers(self, made: Sum) -> bool:
        is_right = self._random.random() < self.chance(made)
        self._met.update(steps_of(made))
        return is_right


def _counts(left: int, sign: Sign, right: int) -> float:
    if sign is Sign.PLUS:
        return min(left, right)
    if sign is Sign.MINUS:
        return 1.5 * min(right, left - right + 1)  # back, or up from the smaller
    return 2 * (min(left if sign is Sign.TIMES else left // right, right) - 1) + (right > 1)


def practise(learner: Learner, topic: Topic, random: Random) -> list[tuple[Sum, bool]]:
    """A round a day. Returns the answers after the first thirty."""
    tutor, answers = Tutor(topic, random), []
    for number in range(SETTLING + MEASURED):
        day = date(2026, 3, 2) + timedelta(days=number // A_DAY)
        made = tutor.next_sum(day)
        answers.append((made, learner.answers(made)))
        tutor.note(*answers[-1], day)
    return answers[SETTLING:]


def measure(weakness: Weakness, level: float, learners: int, seed: int) -> tuple[str, ...]:
    topic, random = weakness.topic, Random(f"{seed} {weakness.name} {level}")
    rights, planted_rights, shares = [], [], []
    for _ in range(learners):
        answers = practise(Learner(topic, level, random), topic, random)
        rights.append(fmean(is_right for _, is_right in answers))
        learner = Learner(topic, level, random)
        learner.weakness = weakness
        answers = practise(learner, topic, random)
        planted_rights.append(fmean(is_right for _, is_right in answers))
        shares.append(fmean(weakness.is_in(made) for made, _ in answers))
    by_chance = fmean(map(weakness.is_in, islice(random_sums(topic, random), 4000)))
    within, times = fmean(map(_is_on_target, rights)), fmean(shares) / by_chance
    return (
        *(_percent(fmean(rights)), f"{within:.0%}", _percent(fmean(planted_rights))),
        f"{weakness.name}: {fmean(shares):.0%} for {by_chance:.0%}",
        f"{times:.1f}×" + " MISSED" * (times < TIMES_CHANCE),
    )


def _is_on_target(right: float) -> bool:
    return RIGHT[0] <= right <= RIGHT[1]


def _percent(right: float) -> str:
    return f"{right:.0%}" + " MISSED" * (not _is_on_target(right))


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.bench.practice_tuning", description=__doc__
    )
    parser.add_argument("--learners", type=int, default=20, help="in each row, and as many again")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    print("| Sums | Learner | Right | Learners in range | Right, with a weakness | Its share | |")
    for weakness in WEAKNESSES:
        for name, level in LEVELS.items():
            row = measure(weakness, level, given.learners, given.seed)
            print("|", " | ".join((topic_to_text(weakness.topic), name, *row)), "|", flush=True)


if __name__ == "__main__":
    main()
