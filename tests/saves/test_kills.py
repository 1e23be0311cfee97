"""A school day is killed at random moments, and each time begun again in the same folder."""

import json
import os
import subprocess
import sys
import time
from random import Random

import pytest

from game.engine.tasks import finish
from game.games import GAMES
from game.journey.plan import STOPS
from game.journey.progress import JourneyProgress
from game.platform.desktop.storage import DiskStorage
from game.players.assignments import assignments_of
from game.players.progress import Progress
from game.saves.data_folder import DataFolder
from game.saves.games.index import Summaries
from game.saves.transfer.bundles import EXPORT_ENDING, read_source
from game.saves.transfer.copies import Copy
from tests.saves.games import ROOT, new_store, scanned
from tests.saves.school_day import BEST, WORK, exchange, play_a_game
from tests.saves.test_transfer import exported, seed_of

ROUNDS = int(os.environ.get("KILL_ROUNDS", 1))  # each has a kill in every kind of work


def an_export(folder, seed):
    store = new_store(folder)
    pair = store.players.add_all([f"Ann {seed}", f"Bo {seed}"])
    for number, player in enumerate(pair):
        store.players.raise_figure(player.id, "stars/elsewhere", 2)
        play_a_game(store, *pair, seed + number)
    return exported(store, folder / "all.rollplayers")


def killed_during(work, rng, *words):
    """All that it had said by then."""
    command = [sys.executable, "-m", "tests.saves.school_day", *map(str, words)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        said = []
        try:
            while not said or said[-1][:2] != ["begun", work]:
                said.append(json.loads(process.stdout.readline()))
            time.sleep(0.03 * rng.random() ** 3)
        finally:
            process.kill()
        return said + [json.loads(line) for line in process.stdout if line.endswith(b"\n")]


def do_again(store, unfinished):
    """As the grown-up would, who never saw it end."""
    match unfinished:
        case ["begun", "import", path]:
            finish(store.transfer.bring_in(finish(read_source(ROOT / path, GAMES))))
        case ["begun", "remove", id, _] if store.players.roster.get(id):
            assert finish(store.remove_player(id))
    return [unfinished[1:]] if unfinished[1] in ("import", "remove") else []


def holds(store, games, on_the_stick, fact):
    players = store.players
    match fact:
        case ["add", id, name]:
            return players.roster.get(id).name == name
        case ["stars", id, stars]:
            store.player = players.roster.get(id)
            return [*map(JourneyProgress(store).stars_at, STOPS[:2])] == [stars] * 2
        case ["best", id, score]:
            return players.progress(id).figure(BEST) == score
        case ["round", id, entry, sums]:
            return len(players.progress(id).entries[entry].body["sums"].split()) >= sums
        case ["task", id, done]:
            [task] = assignments_of(players.roster, id)
            return task.done(players.progress(id)) == done and id in players.roster.sets["Support"]
        case ["exchange", id]:
            return any(sent.progress.get(id, Progress()).entries for sent in on_the_stick)
        case ["game", id, seed]:
            [game] = [each for each in games if seed_of(each) == seed]
            return game.summary.seats[0].player_id == id and game.summary.is_over
        case ["merge", id, into]:
            return players.roster.get(id).id == into
        case ["import", path]:
            sent = finish(read_source(ROOT / path, GAMES))
            has_games = all(games.count(copy) == 1 for copy in sent.games)
            return has_games and all(players.progress(id) == p for id, p in sent.progress.items())
        case ["remove", id, name]:
            has_name = any(name.encode() in path.read_bytes() for path in store.folder.iterdir())
            return not (has_name or players.roster.get(id) or [*store.folder.glob(f"{id}*")])
    raise ValueError(fact)


@pytest.mark.parametrize("seed", range(ROUNDS))
@pytest.mark.slow
def test_after_any_kill_everything_opens_and_all_that_was_done_holds(tmp_path, data_folder, seed):
    rng, facts = Random(seed), []
    data_folder.mkdir()
    (stick := tmp_path / "stick").mkdir()
    for number, work in enumerate(rng.sample(WORK, len(WORK)), start=1):
        export = an_export(tmp_path / str(number), 1000 * number + 500)
        said = killed_during(work, rng, 1000 * number, stick, export)
        store = new_store()
        facts += [line for line in said if line[0] != "begun"] + do_again(store, said[-1])
        here = finish(read_source(data_folder, GAMES))
        games = list(here.games)
        sent = [finish(read_source(path, GAMES)) for path in stick.glob(f"*{EXPORT_ENDING}")]
        assert [fact for fact in facts if not holds(store, games, sent, fact)] == []
        indexed = finish(Summaries(DataFolder(DiskStorage(), GAMES)).by_name())
        for name, summary in indexed.items():
            assert summary == Copy.read((data_folder / name).read_bytes(), GAMES).summary_text
        store.latest_unfinished()
        assert scanned(store).count == len(games), "a game is there twice, or will not open"
        assert (here.faults, store.notices) == ([], [])
    exchange(new_store(), stick)
    assert [path.suffix for path in stick.iterdir()] == [EXPORT_ENDING]
