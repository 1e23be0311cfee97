"""One child's sums, and what can fairly be said of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import islice
from operator import attrgetter
from typing import NamedTuple

from game.art.players import shortened
from game.engine.setup import default_name
from game.grown_ups.report.facts import FactGrid, fact_grid
from game.language.dates import local_time
from game.language.messages import Text
from game.players.profile import Profile
from game.rules.cards import Cards, cards_from_text, cards_to_text
from game.rules.sums import Sign, Skill, Sum
from game.sums.marks.causes import Cause, causes_of
from game.sums.marks.counting import CountedSum, in_any_order
from game.sums.marks.rounds import sums_from_text

ENOUGH_SUMS = 5
SECURE_SHARE, WEAK_SHARE = 0.8, 0.5
FEWEST_IN_A_PATTERN = 3
SUMS_STUDIED = 500  # for patterns and for sums to look at again


class Verdict(Enum):
    """From the one that most needs a teacher's eye."""

    WEAK = auto()
    LEARNING = auto()
    SECURE = auto()
    TOO_FEW = auto()
    UNMEASURED = auto()
    UNTRIED = auto()


class Marks(NamedTuple):
    sums: int = 0
    right: int = 0  # first time
    asked: int = 0  # for help, before answering
    shown: int = 0  # their totals, by the level of help that was set

    @classmethod
    def total(cls, marks: Iterable["Marks"]) -> "Marks":
        return cls(*map(sum, zip(*marks, strict=True)))

    @property
    def helped(self) -> int:
        return self.asked + self.shown

    @property
    def measured(self) -> int:
        """Asking for help shows a need. A total that is always on the screen shows nothing."""
        return self.sums - self.shown

    @property
    def not_right(self) -> int:
        return self.measured - self.right

    @property
    def share(self) -> float:
        return self.right / self.measured if self.measured else 0

    @property
    def verdict(self) -> Verdict:
        if not self.measured:
            return Verdict.UNMEASURED if self.sums else Verdict.UNTRIED
        if self.measured < ENOUGH_SUMS:
            return Verdict.TOO_FEW
        if self.share < WEAK_SHARE:
            return Verdict.WEAK
        return Verdict.SECURE if self.share >= SECURE_SHARE else Verdict.LEARNING

    @property
    def needs_practice(self) -> bool:
        return self.verdict in (Verdict.WEAK, Verdict.LEARNING)

    @property
    def leans_on_help(self) -> bool:
        """Whether asking, more than missing, is what keeps the skill from being secure."""
        is_often = self.asked >= max(FEWEST_IN_A_PATTERN, self.not_right / 2)
        return is_often and self.verdict is not Verdict.SECURE

    @property
    def urgency(self) -> tuple[int, float]:
        """Sorts the weakest first, and what cannot be judged last."""
        return self.verdict.value, self.share


class Pattern(NamedTuple):
    cause: Cause
    times: int
    misses: int


class Sitting(NamedTuple):
    """One seat of a game, or one round."""

    began: datetime
    day: date
    sums: str
    saw_totals: bool  # throughout, so that it measures nothing
    topic: str  # it names any cards that were in use


@dataclass(eq=False)
class Pupil:
    """A player, or a name that guests played under. Add every sitting before asking anything.

    All that is said of them is of the sums from `first_day` on, unless it says otherwise.
    """

    name: str
    id: str = ""
    profile: Profile | None = None
    set_cards: Cards = ()  # as their own sums, or as a task
    first_day: date | None = None
    _sittings: list[Sitting] = field(default_factory=list)

    def add(self, began: datetime, sums: str, shows_totals: bool = False, topic: str = "") -> None:
        """A game names only its last level of help. One unaided sum tells of an earlier one."""
        saw_totals = shows_totals and all(each.is_helped for each in sums_from_text(sums))
        self._sittings.append(Sitting(began, local_time(began).date(), sums, saw_totals, topic))

    def since(self, first_day: date | None) -> "Pupil":
        return replace(self, first_day=first_day)

    @property
    def label(self) -> Text:
        """A guest who gave no name is "Player 1" in the records."""
        return ("" if self.profile else default_name(self.name)) or shortened(self.name)

    @property
    def group(self) -> str:
        return self.profile.group if self.profile else ""

    @property
    def has_sums(self) -> bool:
        return any(sums_from_text(each.sums) for each in self._in_period)

    @property
    def saw_totals(self) -> bool:
        return any(each.saw_totals for each in self._in_period)

    @property
    def has_played(self) -> bool:
        return self.has_sums or self.saw_totals

    @cached_property
    def marks(self) -> dict[Skill, Marks]:
        return dict.fromkeys(Skill, Marks()) | _marks_in(self._in_period)

    @cached_property
    def overall(self) -> Marks:
        return Marks.total(self.marks.values())

    def weeks(self) -> dict[date, dict[Skill, Marks]]:
        """By their Mondays, in order, with the skills that have any sums."""
        weeks = defaultdict(list)
        for each in self._in_period:
            weeks[monday_of(each.day)].append(each)
        return {monday: _marks_in(weeks[monday]) for monday in sorted(weeks)}

    @property
    def focus(self) -> Skill:
        """The skill to look at first. Of two that are weak, the easier comes before the other."""
        first = min(Skill, key=lambda skill: self.marks[skill].verdict.value)
        if self.marks[first].needs_practice or not self.overall.needs_practice:
            return first
        return self.most_missed  # the trouble is spread over several skills

    @property
    def most_missed(self) -> Skill:
        """Of the skills that have too few sums to judge."""
        unjudged = (skill for skill in Skill if self.marks[skill].verdict is Verdict.TOO_FEW)
        return max(unjudged, key=lambda skill: self.marks[skill].not_right)

    @property
    def needs_practice(self) -> bool:
        return self.marks[self.focus].needs_practice or self.overall.needs_practice

    def to_look_at(self, skill: Skill) -> list[Sum]:
        """Those missed or helped at their last try: this skill's first, then the most missed."""
        misses = Counter(in_any_order(each.sum) for each in self._studied if each.is_missed)
        unsure = [each for each in self._last_tries.values() if not each.is_right_first_time][::-1]
        unsure.sort(key=lambda each: (each.skill is not skill, -misses[in_any_order(each.sum)]))
        return [each.sum for each in unsure]

    def knows(self, made: Sum) -> bool:
        last = self._last_tries.get(in_any_order(made))
        return last is not None and last.is_right_first_time

    @cached_property
    def facts(self) -> FactGrid:
        """Of the cards that they are set or have used, by their latest tries at any time."""
        topics = {each.topic for each in self._in_period if each.sums and not each.saw_totals}
        cards = cards_from_text(" ".join([cards_to_text(self.set_cards), *topics]))
        in_order = sorted(cards, key=lambda card: (list(Sign).index(card.sign), card.number))
        return fact_grid(in_order, _latest_first(self._sittings))

    def pattern(self, skill: Skill) -> Pattern | None:
        """The cause that fits most misses, if it fits half. Of two that tie, the simpler."""
        unaided = (each for each in self._studied if not each.is_helped)
        misses = [each for each in unaided if each.skill is skill and each.is_missed]
        fits = Counter(
            cause
            for each in misses
            for cause in causes_of(each.sum, each.first_answer, self._signs_met)
        )
        best = max(Cause, key=fits.__getitem__)
        is_clear = fits[best] >= max(FEWEST_IN_A_PATTERN, len(misses) / 2)
        return Pattern(best, fits[best], len(misses)) if is_clear else None

    @property
    def _in_period(self) -> Iterator[Sitting]:
        first_day = self.first_day or date.min
        return (each for each in self._sittings if each.day >= first_day)

    @cached_property
    def _signs_met(self) -> frozenset[Sign]:
        """At any time."""
        words = {word for each in self._sittings for word in each.sums.split()}
        sums = sums_from_text(" ".join(words))
        return frozenset({Sign.PLUS}.union(*(each.sum.signs for each in sums)))

    @cached_property
    def _studied(self) -> list[CountedSum]:
        """The latest sums that were measured, the oldest first."""
        return list(islice(_latest_first(self._in_period), SUMS_STUDIED))[::-1]

    @cached_property
    def _last_tries(self) -> dict[object, CountedSum]:
        return {in_any_order(each.sum): each for each in self._studied}


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def first_of_last(weeks: int | None, today: date) -> date | None:
    """The first day of so many weeks that end today. None stands for all time."""
    return today - timedelta(weeks=weeks, days=-1) if weeks else None


def _latest_first(sittings: Iterable[Sitting]) -> Iterator[CountedSum]:
    """Of the sums that were measured."""
    for each in sorted(sittings, key=attrgetter("began"), reverse=True):
        if not each.saw_totals:
            yield from reversed(sums_from_text(each.sums))


def _marks_in(sittings: Iterable[Sitting]) -> dict[Skill, Marks]:
    alike = Counter(
        _marked(word, each.saw_totals) for each in sittings for word in each.sums.split()
    )
    by_skill = defaultdict(list)
    for skill, marks in filter(None, alike):
        by_skill[skill].append(Marks(*(figure * alike[skill, marks] for figure in marks)))
    return {skill: Marks.total(by_skill[skill]) for skill in Skill if skill in by_skill}


@lru_cache(8192)
def _marked(word: str, saw_totals: bool) -> tuple[Skill, Marks] | None:
    for each in sums_from_text(word):
        asked = each.is_helped and not saw_totals
        return each.skill, Marks(1, each.is_right_first_time, asked, saw_totals)
    return None
