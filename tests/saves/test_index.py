"""The index hears of a game when it is played or brought in, so that no report replays it."""

from random import Random

import pytest

from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.engine.tasks import finish
from game.games import GAMES
from game.saves.games.index import INDEX_FILE
from tests.saves.games import ENDINGS, finished, new_match, new_store, play, play_one, put
from tests.saves.test_transfer import bring, exported, keep


def summaries(folder=None):
    return list(finish(new_store(folder).past_games().read_summaries()))


def replayed(folder):
    (folder / INDEX_FILE).unlink()
    return summaries(folder)


@pytest.mark.parametrize("game", GAMES)
def test_games_played_here_are_not_replayed_and_count_as_if_they_were(
    data_folder, records_read, game
):
    store, rng, options = new_store(), Random(1), GAMES[game].options()
    for moves in (6, 30):
        store.keep(match := Match(Setup(options, (Seat("Ann"), Seat("Bo"))), moves))
        while match.state.expects and len(match.steps) < moves:
            play_one(match, rng)
        match.undo()
    store.close()
    kept = summaries()
    assert (len(kept), records_read) == (2, [])
    assert kept == replayed(data_folder)


def test_a_game_that_another_copy_changed_is_not_summarised_as_ours(data_folder):
    store = new_store()
    store.keep(match := new_match())
    play(match, *ENDINGS[1])
    put(data_folder, next(data_folder.glob("terr*.json")).name, finished(2))
    store.put_away()
    assert [each.winners for each in summaries()] == [(2,)]


def test_games_that_were_brought_in_are_not_replayed(data_folder, tmp_path, records_read):
    there = new_store(tmp_path / "there")
    for seed in range(3):
        keep(there, "Ann", "Bo", seed)
    bring(new_store(), exported(there, tmp_path / "all.export"))
    records_read.clear()
    kept = summaries()
    assert (len(kept), records_read) == (3, [])
    assert kept == replayed(data_folder)


def test_removing_a_player_leaves_the_games_of_others_in_the_index(data_folder, records_read):
    store = new_store()
    mia, ann, bo = (each.seat for each in store.players.add_all(["Mia", "Ann", "Bo"]))
    keep(store, mia, ann, seed=1)
    keep(store, ann, bo, seed=2)
    assert finish(store.remove_player(mia.player_id))
    assert b"Mia" not in (data_folder / INDEX_FILE).read_bytes()
    kept = summaries()
    assert (len(kept), len(records_read)) == (2, 1)
    assert kept == replayed(data_folder)
