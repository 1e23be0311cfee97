"""Whole data folders as each release left them. Later ones must open them: never rewrite them."""

import shutil

import pytest

from game.engine.tasks import finish
from game.players.roster import GIVEN
from tests.saves.games import FIXTURES, new_store, scanned, told
from tests.saves.test_transfer import COMPUTER, bring, exported, keep, seed_of

FIRST, SECOND = FIXTURES.with_name("folder-1"), FIXTURES.with_name("folder-2")


def seeds_by_name(store):
    """Of the games that each player's export would hold."""
    return {
        each.name: sorted(map(seed_of, finish(store.transfer.gather(each.id)).games))
        for each in store.players.roster.profiles
    }


def test_version_1_opens_whole(data_folder):
    shutil.copytree(FIRST, data_folder)
    store = new_store()
    finish(store.find_newcomers())
    assert store.latest_unfinished()
    assert (scanned(store).count, list(store.boards), store.settings.volume) == (
        3,
        ["Small numbers"],
        3,
    )
    store.players.add("Zoë")
    assert (seeds_by_name(store), told(store)) == ({"Zoë": []}, [])


def test_release_2_opens_whole(data_folder):
    shutil.copytree(SECOND, data_folder)
    store = new_store()
    _, mia, *_ = store.players.roster.profiles
    assert (mia.group, mia.sums, mia.settings["numerals"]) == ("Owls", "two", True)
    assert (store.players.progress(mia.id).stars, store.players.progress(mia.id).sums) == (3, 2)
    assert (store.players.progress(None).stars, store.visit.table.key) == (6, "first-sums")
    assert (list(store.boards), store.settings.volume) == (["Mia’s board"], 4)
    assert store.last_setup("territory", 2).seat(1).player_id == mia.id
    past = scanned(store)
    assert (past.count, len(list(data_folder.glob("*.deleted"))), told(store)) == (9, 1, [])


@pytest.mark.parametrize("is_imported", [False, True])
def test_games_that_went_by_a_name_stay_that_players_and_no_later_one_joins(
    data_folder, is_imported
):
    if is_imported:
        bring(new_store(), SECOND)
    else:
        shutil.copytree(SECOND, data_folder)
    keep(new_store(), "Mia", COMPUTER, 99)
    store = new_store()
    store.players.add("Grandad")
    assert seeds_by_name(store) == {"Ben": [1, 4, 8], "Grandad": [], "Mia": [1, 2, 3, 7], "Sam": []}


def test_a_folder_that_cannot_be_written_counts_the_same(data_folder, failing_disk):
    shutil.copytree(SECOND, data_folder)
    with failing_disk("read-only"):
        store = new_store()
        assert (seeds_by_name(store)["Mia"], store.has_unsaved) == ([1, 2, 3, 7], False)


def test_what_was_taken_back_stays_so_when_the_old_folder_comes_again(tmp_path):
    store = new_store()
    bring(store, SECOND)
    store.players.give([key for _, key, _ in store.players.roster.facts_starting(GIVEN)], None)
    bring(store, SECOND)
    bring(elsewhere := new_store(tmp_path / "elsewhere"), SECOND)
    bring(elsewhere, exported(store, tmp_path / "all"))
    assert (
        seeds_by_name(store) == seeds_by_name(elsewhere) == {"Ben": [1], "Mia": [1, 7], "Sam": []}
    )
