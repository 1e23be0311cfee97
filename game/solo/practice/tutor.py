"""Which sum to ask next: one that was missed, one with a weak spot, or one that is just right."""

from collections import deque
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import lru_cache
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.rules.core import FACES, Dice
from game.rules.sums import Sign, Sum, SumKind
from game.solo.ratings import Ratings

AIM = 0.78  # a little over three in four, since the sums that come back are hard ones
CANDIDATES = 60
RECENT, STEERING = 20, 3.0  # ratings lag behind a child, so the latest answers steer the aim
EASE = 1.5  # how much a weak spot is sought in easy sums rather than in hard ones
STRUGGLING = 0.04  # so far short of the aim, a child has a missed sum back only once in `SELDOM`
SELDOM = 12
SUMS_BETWEEN = 3  # before any sum is asked again
DAYS_LATER = timedelta(days=2)
LARGEST = 36  # of any step, which takes in every product of two dice


class Miss(NamedTuple):
    day: date
    has_been_back: bool


class Tutor:
    """It knows nothing but the answers that it is told of, oldest first."""

    def __init__(self, kind: SumKind, random: Random) -> None:
        self.kind, self._random = kind, random
        self.ratings = Ratings()
        self.misses: dict[Sum, Miss] = {}  # until each is right on a later day
        self._asked: deque[Sum] = deque(maxlen=SUMS_BETWEEN)
        self._results: deque[bool] = deque(maxlen=RECENT)
        self._was_revision = False

    def note(self, made: Sum, is_right: bool, day: date) -> None:
        self.ratings.update(made, is_right)
        self._asked.append(made)
        self._results.append(is_right)
        miss = self.misses.pop(made, None)
        self._was_revision = miss is not None
        if not is_right:
            self.misses[made] = Miss(day, has_been_back=miss is not None and miss.day == day)
        elif miss and day - miss.day < DAYS_LATER:
            self.misses[made] = miss._replace(has_been_back=True)

    def next_sum(self, today: date) -> Sum:
        """Missed sums never come two in a row, so that a bad day is not had twice."""
        ratings = self.ratings
        shortfall = sum(AIM - is_right for is_right in self._results) / RECENT
        aim = AIM + STEERING * shortfall
        if ratings.answers % 2:
            ease = EASE * (1 + max(0, shortfall) / STRUGGLING / 2)
            # In a sum that is otherwise within reach, so that a miss tells of the weak spot alone.
            return self._best(
                lambda made: ratings.weakness(made) * min(aim, ratings.usual(made)) ** ease
            )
        may_revise = not self._was_revision and (
            shortfall < STRUGGLING or ratings.answers % SELDOM == 0
        )
        due = self._due(today) if may_revise else None
        return due or self._best(lambda made: -abs(ratings.chance(made) - aim))

    def usual_chance(self) -> float:
        """With the sums of this kind as the dice would give them."""
        return fmean(map(self.ratings.chance, islice(self._sums(), 2 * CANDIDATES)))

    def _due(self, today: date) -> Sum | None:
        open_to = [m for m in self.misses if m not in self._asked and is_asked_in(self.kind, m)]
        soon = [m for m in open_to if not self.misses[m].has_been_back]
        later = [m for m in open_to if today - self.misses[m].day >= DAYS_LATER]
        todays = [m for m in soon if self.misses[m].day == today]
        return max(todays or soon + later, key=self.ratings.weakness, default=None)

    def _best(self, merit: Callable[[Sum], float]) -> Sum:
        unasked = (made for made in self._sums() if made not in self._asked)
        return max(islice(unasked, CANDIDATES), key=merit)

    def _sums(self) -> Iterator[Sum]:
        return random_sums(self.kind, self._random)


def is_asked_in(kind: SumKind, made: Sum) -> bool:
    is_smooth = made.is_whole and all(0 < step <= LARGEST for step in made.steps)
    is_too_plain = kind is SumKind.TIMES and not any(sign.scales for sign in made.signs)
    return is_smooth and not is_too_plain and not kind.refusal(made)


def random_sums(kind: SumKind, random: Random) -> Iterator[Sum]:
    while True:
        count = random.randint(kind.fewest_dice, kind.most_dice)
        faces, signs = random.choices(FACES, k=count), random.choices(kind.signs, k=count - 1)
        if made := _if_asked(kind, tuple(faces), tuple(signs)):
            yield made


@lru_cache(maxsize=4096)
def _if_asked(kind: SumKind, faces: Dice, signs: tuple[Sign, ...]) -> Sum | None:
    made = Sum.of(faces, signs)
    return made if is_asked_in(kind, made) else None
