"""The tasks that grown-ups set: so many sums of a kind, by a day."""

from contextlib import suppress
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.players.profile import Fact
from game.players.progress import Progress
from game.players.roster import SENT_TASK, TASK, Roster
from game.players.topics import Topic, topic_from_text, topic_to_text

MOST_SUMS = 999


class Standing(Enum):
    NOT_BEGUN = auto()
    UNDER_WAY = auto()
    LATE = auto()
    DONE = auto()


class Assignment(NamedTuple):
    """It never changes. Another with a new id takes its place, and is counted afresh."""

    id: str
    sums: Topic
    size: int
    due: date

    @property
    def fact(self) -> str:
        return f"{self.size} {self.due} {topic_to_text(self.sums)}"

    @classmethod
    def from_fact(cls, id: str, fact: Fact) -> "Assignment | None":
        """None if it was taken off, is damaged, or has sums that only a later version knows."""
        with suppress(ValueError):
            size, due, sums = str(fact).split(maxsplit=2)
            if 0 < int(size) <= MOST_SUMS:
                return cls(id, topic_from_text(sums), int(size), date.fromisoformat(due))
        return None

    @property
    def count_key(self) -> str:
        """Of the count in a player's progress, which rises with each sum that is solved for it."""
        return f"task/{self.id}"

    def done(self, progress: Progress) -> int:
        return min(self.size, progress.count(self.count_key))

    def left(self, progress: Progress) -> int:
        return self.size - self.done(progress)

    def standing(self, progress: Progress, today: date) -> Standing:
        if not self.left(progress):
            return Standing.DONE
        if today > self.due:
            return Standing.LATE
        return Standing.UNDER_WAY if self.done(progress) else Standing.NOT_BEGUN


def assignments_of(roster: Roster, id: str | None) -> list[Assignment]:
    """The first due first. There are several only if they were set on different computers."""
    facts = roster.joint_facts(id, SENT_TASK) | roster.joint_facts(id, TASK)
    found = (Assignment.from_fact(key, fact.value) for key, fact in facts.items() if fact.value)
    return sorted(filter(None, found), key=lambda each: (each.due, each.id))


def next_assignment(roster: Roster, id: str | None, progress: Progress) -> Assignment | None:
    return next((each for each in assignments_of(roster, id) if each.left(progress)), None)
