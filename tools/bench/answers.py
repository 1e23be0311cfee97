"""What an answer in Practice costs, after short and long histories. It runs in a page too."""

import time
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from random import Random

from game.players.progress import Entry, Progress
from game.rules.sums import SumKind
from game.saves.people.players import Players, new_id
from game.solo import SUMS_A_ROUND
from game.solo.practice.history import KIND, PRACTICE, harder_to_offer, tutor_for
from game.sums.marks.rounds import Marksheet
from game.sums.working import Attempt

HISTORIES = (60, 600, 6000)  # rounds
ROUNDS = 160  # enough to fill a progress file, and begin the next
ANSWERS = ROUNDS * SUMS_A_ROUND
SUMS = SumKind.PUBLISHED


def child_with(players: Players, rounds: int) -> str:
    """The id of a new player, who has played a round every few hours until now."""
    model, id = (each.id for each in players.add_all(["Model", "Pupil"]))
    for _ in answering(players, model, rounds=1):
        pass
    [played], now = players.progress(model).entries.values(), datetime.now(UTC)
    dates = (now - timedelta(hours=3 * ago) for ago in range(rounds, 0, -1))
    entries = (Entry(new_id(), PRACTICE, when, played.body) for when in dates)
    players.add_progress(id, Progress(entries={entry.id: entry for entry in entries}))
    return id


def answering(players: Players, id: str, rounds: int = ROUNDS) -> Iterator[None]:
    """All that Practice does but draw. It pauses after each answer."""
    rng, today = Random(1), date.today()
    for _ in range(rounds):
        sheet = Marksheet(players, id, PRACTICE, {KIND: SUMS})
        tutor = tutor_for(players.progress(id), SUMS, rng)
        for _ in range(SUMS_A_ROUND):
            made, is_right = tutor.next_sum(today), rng.random() < 0.75
            sheet.begin_turn()
            sheet.keep((Attempt(made, made.total + (not is_right)),))
            tutor.note(made, is_right, today)
            yield
        harder_to_offer(players.progress(id), tutor)


def milliseconds(players: Players, history: int) -> float:
    id = child_with(players, history)
    began = time.process_time()
    for _ in answering(players, id):
        pass
    return 1000 * (time.process_time() - began) / ANSWERS
