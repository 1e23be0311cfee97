"""A program that saves all that a class does, until it is killed.

It prints a line of JSON before each piece of work, and another once the game has called it done.
"""

import json
import sys
from itertools import count
from pathlib import Path

from game.engine.tasks import finish
from game.games import GAMES
from game.journey.plan import STOPS
from game.journey.progress import JourneyProgress
from game.rules.sums import SumKind
from game.saves.people import progress_files
from game.saves.transfer.bundles import read_source
from game.solo.rush.rules import Way, best_key
from tests.saves.games import ENDINGS, new_match, new_store, play

WORK = ("add", "stars", "best", "round", "game", "merge", "import", "remove")
BEST = best_key(SumKind.TWO, Way.CLOCK)


def tell(*words):
    print(json.dumps(words), flush=True)


def play_a_game(store, one, other, seed):
    match = new_match("territory", one.seat, other.seat, seed)
    store.keep(match)
    play(match, *ENDINGS[1])


def lesson(store, number, exports):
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
    tell("begun", "game")
    play_a_game(store, mia, leaver, number)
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
    tell("begun", "remove", leaver.id, leaver.name)
    assert finish(store.remove_player(leaver.id))
    tell("remove", leaver.id, leaver.name)


if __name__ == "__main__":
    progress_files.FULL = 200  # so that a kill may also come as a new file is begun
    first, *paths = sys.argv[1:]
    store, exports = new_store(), list(map(Path, paths))
    for number in count(int(first)):
        lesson(store, number, exports)
