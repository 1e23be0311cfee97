"""A program that saves all that a class does, until it is killed.

It prints a line of JSON before each piece of work, and another once the game has called it done.
"""

import json
import sys
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path

from game.engine.tasks import finish
from game.games import GAMES
from game.journey.plan import STOPS
from game.journey.progress import JourneyProgress
from game.players.assignments import Assignment
from game.rules.sums import SumKind
from game.saves.people import progress_files
from game.saves.transfer.bundles import read_source
from game.saves.transfer.exchange_folder import ExchangeFolder
from game.solo.rush.rules import Way, best_key
from tests.saves.games import ENDINGS, new_match, new_store, play

WORK = ("add", "stars", "best", "round", "task", "game", "merge", "import", "exchange", "remove")
BEST = best_key(SumKind.TWO, Way.CLOCK)


def tell(*words):
    print(json.dumps(words), flush=True)


def play_a_game(store, one, other, seed):
    match = new_match("territory", one.seat, other.seat, seed)
    store.keep(match)
    play(match, *ENDINGS[1])


def exchange(store, stick):
    folder = ExchangeFolder(stick, store.settings.exchange_marks.split())
    intake = finish(store.transfer.intake())
    for path in folder.exports:
        finish(intake.read(path))
    assert intake.bundle.faults == []
    finish(store.transfer.bring_in(intake.bundle))
    own = finish(store.transfer.gather(None))
    store.settings = replace(store.settings, exchange_marks=" ".join(folder.marks))
    tell("begun", "exchange")  # late, so that the kill comes while it writes
    finish(folder.leave(own))


def lesson(store, number, stick, exports):
    players = store.players
    tell("begun", "add")
    mia, twin, leaver = players.add_all([f"Mia {number}", f"Twin {number}", f"Leaver {number}."])
    tell("add", mia.id, mia.name)
    store.player = twin
    tell("begun", "stars")
    for stop in STOPS[:2]:
        JourneyProgress(store).finish(stop, 3)
    tell("stars", twin.id, 3)
    tell("begun", "best")
    players.raise_figure(mia.id, BEST, number + 1)
    tell("best", mia.id, number + 1)
    tell("begun", "round")
    entry = None
    for sums in range(1, 4):
        entry = players.add_entry(mia.id, "practice", {"sums": "3+4=7 " * sums}, entry)
        tell("round", mia.id, entry.id, sums)
    tell("begun", "task")
    task = Assignment(str(number), SumKind.TWO, 10, date.today())
    players.assign({mia.id: task, leaver.id: task})
    players.put_in_set([mia.id], "Support")
    for _ in range(3):
        players.count(mia.id, task.count_key)
    tell("task", mia.id, 3)
    tell("begun", "game")
    play_a_game(store, mia, leaver, number)
    store.put_away()  # which adds it to the index
    tell("game", mia.id, number)
    tell("begun", "merge")
    players.merge(twin.id, mia.id)
    tell("merge", twin.id, mia.id)
    if exports:
        path = exports.pop()
        bundle = finish(read_source(path, GAMES))
        tell("begun", "import", str(path))
        finish(store.transfer.bring_in(bundle))
        tell("import", str(path))
    exchange(store, stick)
    tell("exchange", mia.id)
    tell("begun", "remove", leaver.id, leaver.name)
    assert finish(store.remove_player(leaver.id))
    tell("remove", leaver.id, leaver.name)


if __name__ == "__main__":
    progress_files.FULL = 200  # so that a kill may also come as a new file is begun
    first, stick, *paths = sys.argv[1:]
    store, exports = new_store(), list(map(Path, paths))
    for number in count(int(first)):
        lesson(store, number, Path(stick), exports)
