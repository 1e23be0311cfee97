"""What a child's kept rounds say: the sums to ask, and whether they are ready for harder ones."""

from collections.abc import Iterable
from datetime import date
from random import Random

from game.language.dates import local_time
from game.players.progress import Progress
from game.players.topics import Topic, topic_to_text
from game.rules.cards import Cards
from game.rules.sums import SumKind
from game.rules.tables import Table, harder_table
from game.solo.practice.syllabus import AFTER_THE_DICE, harder_cards
from game.solo.practice.tutor import Tutor
from game.sums.marks.counting import CountedSum
from game.sums.marks.rounds import sums_of_round

PRACTICE = "practice"  # the kind of its entries
KIND, OFFERED = "kind", "offered"  # keys in them
REMEMBERED = 400  # sums, so that opening takes no longer after years
READY, OUT_OF = 25, 30


def tutor_for(progress: Progress, topic: Topic, random: Random) -> Tutor:
    """It has been told the latest sums of every round, of Dice Rush too."""
    answers: list[tuple[CountedSum, date]] = []
    for entry in reversed(progress.in_order):
        day = local_time(entry.date).date()
        answers[:0] = [(each, day) for each in sums_of_round(entry.body)]
        if len(answers) >= REMEMBERED:
            break
    tutor = Tutor(topic, random)
    for each, day in answers[-REMEMBERED:]:
        tutor.note(each.sum, each.is_right_first_time, day)
    return tutor


def harder_to_offer(progress: Progress, tutor: Tutor) -> Table | Cards | None:
    """Only sums since the last offer count, so that one which was passed over is not pressed."""
    latest: list[CountedSum] = []
    for entry in reversed(progress.entries_of(PRACTICE)):
        if OFFERED in entry.body or len(latest) >= OUT_OF:
            break
        if entry.body.get(KIND) == topic_to_text(tutor.topic):
            latest[:0] = sums_of_round(entry.body)
    is_ready = len(latest) >= OUT_OF and _right(latest[-OUT_OF:]) >= READY
    return _harder(tutor.topic) if is_ready and tutor.has_mastered() else None


def _harder(topic: Topic) -> Table | Cards | None:
    if isinstance(topic, SumKind):
        return harder_table(topic) or AFTER_THE_DICE
    return harder_cards(topic) or None


def _right(counted: Iterable[CountedSum]) -> int:
    return sum(each.is_right_first_time for each in counted)
