"""Which sum to ask next: one that was missed, one with a weak spot, or one that is just right."""

from collections import deque
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.players.topics import Topic, cards_in
from game.rules.sums import Sum, SumKind
from game.solo.practice.syllabus import (
    PRODUCTS,
    drawn_from,
    facts_of,
    has_every_table,
    is_asked_in,
    random_chains,
    random_sums,
)
from game.solo.ratings import UNMET, Ratings, fact_of

AIM = 0.78  # a little over three in four, since the sums that come back are hard ones
CANDIDATES = 60
RECENT, STEERING = 20, 3.0  # ratings lag behind a child, so the latest answers steer the aim
EASE = 1.5  # how much a weak spot is sought in easy sums rather than in hard ones
FACT_EASE = 0.3  # less, since a hard fact is learned only by meeting it
STRUGGLING = 0.04  # so far short of the aim, a child has a missed sum back only once in `SELDOM`
SELDOM = 12
SUMS_BETWEEN = 3  # before any sum is asked again
DAYS_LATER = timedelta(days=2)
PRODUCT_EVERY = 3  # sums of Times. Left to the dice, hardly any would be a plain product
MASTERED = 0.88  # the usual chance with a topic that has become easy
FACTS_KNOWN = 0.8  # the share of its facts that must also have been shown to be known


class Miss(NamedTuple):
    day: date
    has_been_back: bool


class Tutor:
    """It knows nothing but the answers that it is told of, oldest first."""

    def __init__(self, topic: Topic, random: Random) -> None:
        self.topic, self._random = topic, random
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
            return self._weak_sum(aim, shortfall)
        may_revise = not self._was_revision and (
            shortfall < STRUGGLING or ratings.answers % SELDOM == 0
        )
        due = self._due(today) if may_revise else None
        is_beyond = has_every_table(self.topic) and self._finds_it_easy()
        sums = random_chains(self._random) if is_beyond else self._sums()
        return due or self._best(sums, lambda made: -abs(ratings.chance(made) - aim))

    def has_mastered(self) -> bool:
        known = [self.ratings.doubt(fact) < UNMET for fact in facts_of(cards_in(self.topic))]
        return sum(known) >= FACTS_KNOWN * len(known) and self._finds_it_easy()

    def _finds_it_easy(self) -> bool:
        """With the topic's sums as chance would give them."""
        sums = islice(random_sums(self.topic, self._random), 2 * CANDIDATES)
        return fmean(map(self.ratings.chance, sums)) >= MASTERED

    def _weak_sum(self, aim: float, shortfall: float) -> Sum:
        """One that is otherwise within reach, so that a miss tells of the weak spot alone."""
        ease = FACT_EASE if cards_in(self.topic) else EASE
        ease *= 1 + max(0, shortfall) / STRUGGLING / 2
        usual = self.ratings.usual
        weak = self._best(self._sums(), lambda m: self._weakness(m) * min(aim, usual(m)) ** ease)
        # Forwards is always the easier, and a fact must be known both ways.
        ways = [fact for fact in facts_of(cards_in(self.topic)) if fact_of(fact) == fact_of(weak)]
        return self._random.choice(ways) if ways else weak

    def _due(self, today: date) -> Sum | None:
        open_to = [m for m in self.misses if self._is_fresh(m) and is_asked_in(self.topic, m)]
        soon = [m for m in open_to if not self.misses[m].has_been_back]
        later = [m for m in open_to if today - self.misses[m].day >= DAYS_LATER]
        todays = [m for m in soon if self.misses[m].day == today]
        return max(todays or soon + later, key=self._weakness, default=None)

    def _best(self, sums: Iterator[Sum], merit: Callable[[Sum], float]) -> Sum:
        return max(islice(filter(self._is_fresh, sums), CANDIDATES), key=merit)

    def _is_fresh(self, made: Sum) -> bool:
        """9 × 7 would give 63 ÷ 7 away."""
        if cards_in(self.topic):
            return fact_of(made) not in map(fact_of, self._asked)
        return made not in self._asked

    def _weakness(self, made: Sum) -> float:
        """Sums of dice are worked out, but a card's facts are known or unknown one by one."""
        return self.ratings.doubt(made) if cards_in(self.topic) else self.ratings.weakness(made)

    def _sums(self) -> Iterator[Sum]:
        if self.topic is SumKind.TIMES and self.ratings.answers % PRODUCT_EVERY == 0:
            return drawn_from(PRODUCTS, self._random)
        return random_sums(self.topic, self._random)
