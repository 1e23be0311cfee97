"""Practice with simulated learners that it was not tuned on. No child's answers are in this."""

import argparse
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import fmean, median

from game.players.progress import Entry, Progress
from game.players.topics import Topic, cards_in, topic_from_text, topic_label, topic_to_text
from game.rules.cards import cards_to_text
from game.rules.sums import SumKind
from game.rules.tables import Table
from game.solo import SUMS_A_ROUND
from game.solo.practice.history import KIND, PRACTICE, harder_to_offer, tutor_for
from game.solo.practice.syllabus import PRODUCTS, TIMES_CARDS, facts_of, random_sums
from game.sums.marks.counting import CountedSum
from game.sums.marks.rounds import round_body
from tools.bench.rememberer import Ability, Rememberer

ABILITIES = {
    "weak": Ability(0.2, 0.4),
    "middling": Ability(0.45, 0.55),
    "strong": Ability(0.7, 0.7),
}
TOPICS = ("two", "times", "+8", "20-", "x7", "x6 x7 x8", cards_to_text(TIMES_CARDS))
ROUNDS, SETTLING, WEEK = 20, 3, 7  # four weeks of school days
MOST_ROUNDS = 400
UNSURE = 0.5  # a fact is weak while it is recalled less often than this
MONDAY = datetime(2026, 3, 2, 12, tzinfo=UTC)
MINUTE = 1 / (24 * 60)


def school_day(number: int) -> int:
    weeks, day = divmod(number, 5)
    return WEEK * weeks + day


class Course:
    """A round on each school day, kept and read back as the game does it."""

    def __init__(self, topic: Topic, ability: Ability, seed: str, by_chance: bool = False) -> None:
        self.topic, self.learner, self._by_chance = topic, Rememberer(ability, seed), by_chance
        self.rounds: list[list[CountedSum]] = []
        self.were_weak: list[bool] = []  # of each fact of a card that was asked
        self._progress, self._random = Progress(), Random(f"{seed} sums")

    def play_round(self) -> Topic | None:
        """Returns the harder sums that are offered at its end."""
        day, counted = school_day(len(self.rounds)), []
        date = MONDAY + timedelta(day)
        tutor = tutor_for(self._progress, self.topic, self._random)
        drawn = random_sums(self.topic, self._random)
        for number in range(SUMS_A_ROUND):
            made = next(drawn) if self._by_chance else tutor.next_sum(date.date())
            now = day + number * MINUTE
            if made in facts_of(cards_in(self.topic)):
                self.were_weak.append(self.learner.recall(made, now) < UNSURE)
            is_right = self.learner.answers(made, now)
            tutor.note(made, is_right, date.date())
            counted.append(CountedSum(made, made.total + (not is_right), False, True))
        self.rounds.append(counted)
        body = {KIND: topic_to_text(self.topic), **round_body(counted)}
        self._progress |= Progress(entries={str(day): Entry(str(day), PRACTICE, date, body)})
        offer = harder_to_offer(self._progress, tutor)
        return offer.sums if isinstance(offer, Table) else offer

    def sums_since(self, round_number: int) -> Iterator[CountedSum]:
        return (each for counted in self.rounds[round_number:] for each in counted)

    def right_since(self, round_number: int) -> float:
        return fmean(each.is_right_first_time for each in self.sums_since(round_number))

    def recall_a_week_later(self) -> float:
        day = school_day(len(self.rounds) - 1) + WEEK
        return fmean(self.learner.recall(fact, day) for fact in facts_of(cards_in(self.topic)))


def four_weeks(topic: Topic, ability: Ability, seeds: list[str], by_chance: bool) -> list[Course]:
    courses = [Course(topic, ability, seed, by_chance) for seed in seeds]
    for course in courses:
        for _ in range(ROUNDS):
            course.play_round()
    return courses


def compare(topic: Topic, ability: Ability, seeds: list[str]) -> Iterator[str]:
    """Each figure for Practice, and then for the same learners given sums by chance."""
    both = [four_weeks(topic, ability, seeds, by_chance) for by_chance in (False, True)]
    measures = {"right": lambda course: course.right_since(SETTLING)}
    if cards_in(topic):
        measures["weak facts"] = lambda course: fmean(course.were_weak)
        measures["recalled a week later"] = Course.recall_a_week_later
    elif topic is SumKind.TIMES:
        measures["plain products"] = lambda c: fmean(e.sum in PRODUCTS for e in c.sums_since(0))
    for name, measure in measures.items():
        ours, by_chance = (fmean(map(measure, courses)) for courses in both)
        yield f"{name} {ours:.0%} ({by_chance:.0%})"


def climb(ability: Ability, seed: str) -> tuple[int, float, float]:
    """From adding two dice, taking every offer: the rounds to every table, and the share right."""
    course = Course(SumKind.ADD_TWO, ability, seed)
    while course.topic != TIMES_CARDS and len(course.rounds) < MOST_ROUNDS:
        course.topic = course.play_round() or course.topic
    rounds, on_the_way = len(course.rounds), course.right_since(0)
    for _ in range(ROUNDS):
        course.play_round()
    return rounds, on_the_way, course.right_since(rounds)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.practice", description=__doc__)
    parser.add_argument("--learners", type=int, default=10, help="in each row")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    seeds = [f"{given.seed} {number}" for number in range(given.learners)]
    for topic in map(topic_from_text, TOPICS):
        for name, ability in ABILITIES.items():
            print(topic_label(topic), name, *compare(topic, ability, seeds), sep=" | ", flush=True)
    rounds, on_the_way, after = zip(*(climb(ABILITIES["strong"], s) for s in seeds), strict=True)
    print(
        f"Taking every offer, {sum(each < MOST_ROUNDS for each in rounds)} strong learners reach "
        f"every table. Rounds: {min(rounds)} to {max(rounds)}, median {median(rounds):.0f}. "
        f"Right: {fmean(on_the_way):.0%} on the way, and {fmean(after):.0%} in {ROUNDS} more."
    )


if __name__ == "__main__":
    main()
