"""One child's sums, and what can fairly be said of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import islice
from operator import itemgetter
from typing import NamedTuple

from game.art.players import shortened
from game.engine.setup import default_name
from game.language.dates import local_time
from game.language.messages import Text
from game.players.profile import Profile
from game.rules.sums import Skill, Sum
from game.sums.marks.causes import Cause, cause_of
from game.sums.marks.counting import CountedSum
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
    helped: int = 0

    @classmethod
    def total(cls, marks: Iterable["Marks"]) -> "Marks":
        return cls(*map(sum, zip(*marks, strict=True)))

    @property
    def measured(self) -> int:
        """An answer that was on the screen says nothing of the child, good or bad."""
        return self.sums - self.helped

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
    def urgency(self) -> tuple[int, float]:
        """Sorts the weakest first, and what cannot be judged last."""
        return self.verdict.value, self.share


class Pattern(NamedTuple):
    cause: Cause
    times: int
    misses: int


@dataclass(eq=False)
class Pupil:
    """A player, or a name that guests played under. Add every sitting before asking anything."""

    name: str
    id: str = ""
    profile: Profile | None = None
    weeks: dict[Skill, dict[date, Marks]] = field(default_factory=lambda: defaultdict(dict))
    marks: dict[Skill, Marks] = field(default_factory=lambda: dict.fromkeys(Skill, Marks()))
    saw_totals: bool = False  # in some game, so that it measured nothing
    _sittings: list[tuple[datetime, str]] = field(default_factory=list)

    @property
    def label(self) -> Text:
        """A guest who gave no name is "Player 1" in the records."""
        return ("" if self.profile else default_name(self.name)) or shortened(self.name)

    def add(self, began: datetime, sums: str) -> None:
        self._sittings.append((began, sums))
        week, by_skill = monday_of(began), defaultdict(list)
        for skill, marks in map(_marked, sums_from_text(sums)):
            by_skill[skill].append(marks)
        for skill, new in by_skill.items():
            self.weeks[skill][week] = Marks.total([self.weeks[skill].get(week, Marks()), *new])
            self.marks[skill] = Marks.total([self.marks[skill], *new])

    @property
    def overall(self) -> Marks:
        return Marks.total(self.marks.values())

    @property
    def focus(self) -> Skill:
        """The skill to look at first. Of two that are weak, the easier comes before the other."""
        return min(Skill, key=lambda skill: self.marks[skill].verdict.value)

    def to_look_at(self, skill: Skill) -> list[Sum]:
        """Those missed at their last try: this skill's first, and the most often missed first."""
        still_missed = [each for each in self._last_tries if not each.is_right_first_time]
        misses = Counter(each.sum for each in self._misses)
        still_missed.sort(key=lambda each: (each.skill is not skill, -misses[each.sum]))
        return [each.sum for each in still_missed]

    def pattern(self, skill: Skill) -> Pattern | None:
        """A cause behind at least half of the misses."""
        misses = [each for each in self._misses if each.skill is skill]
        causes = Counter(cause_of(each.sum, each.first_answer) for each in misses)
        for cause, times in causes.most_common():
            if cause and times >= max(FEWEST_IN_A_PATTERN, len(misses) / 2):
                return Pattern(cause, times, len(misses))
        return None

    @cached_property
    def _measured(self) -> list[CountedSum]:
        """Of the latest sums, those that had no help. The oldest first."""
        sittings = sorted(self._sittings, key=itemgetter(0), reverse=True)
        latest = (each for _, sums in sittings for each in reversed(sums_from_text(sums)))
        return [each for each in islice(latest, SUMS_STUDIED) if not each.is_helped][::-1]

    @cached_property
    def _misses(self) -> list[CountedSum]:
        return [each for each in self._measured if not _marked(each)[1].right]

    @cached_property
    def _last_tries(self) -> list[CountedSum]:
        return list({each.sum: each for each in self._measured}.values())[::-1]


def monday_of(moment: datetime) -> date:
    day = local_time(moment).date()
    return day - timedelta(day.weekday())


@lru_cache(8192)
def _marked(counted: CountedSum) -> tuple[Skill, Marks]:
    return counted.skill, Marks(1, counted.is_right_first_time, counted.is_helped)
