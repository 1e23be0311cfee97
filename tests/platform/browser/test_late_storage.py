"""The game starts while the browser's storage will not open, and the storage opens later."""

import pytest

from game.players.looks import Look
from game.saves.people import progress_files


def store_of(tab):
    return tab.app.services.store


@pytest.fixture
def open_unread(open_tab, database):
    def open_it():
        database.isRead, database.isBehind = False, True
        return open_tab()

    return open_it


def let_it_open(tab, database):
    database.isRead, database.isBehind = True, False
    assert store_of(tab).save_all()


def test_players_games_and_settings_are_merged(tab, open_unread, open_tab, database):
    store_of(tab).players.add("Mia")
    tab.press("Settings", "Numerals", "Done", "More games", "Set up Snake", "Start")
    stored = dict(database.files)

    late = open_unread()
    store_of(late).players.add("Leo")
    late.press("Settings", "Reduced motion", "Done", "More games", "Set up Snake", "Start")
    assert "Not saved!" in late.words
    assert store_of(late).notices == []
    assert database.files == stored

    let_it_open(late, database)
    store = store_of(open_tab())
    assert {each.name for each in store.players.roster.profiles} == {"Mia", "Leo"}
    assert store.settings.numerals and store.settings.reduced_motion
    assert sum(name.startswith("snake-") for name in database.files) == 2


@pytest.mark.parametrize("earlier_guests", [0, 2])
def test_a_guest_keeps_both_old_and_new(tab, open_unread, open_tab, database, earlier_guests):
    for _ in range(earlier_guests):
        store_of(tab).visit.add_the_guest("Earlier", Look())
    store_of(tab).players.raise_figure(None, "old", 3)
    late = open_unread()
    store_of(late).players.raise_figure(None, "new", 5)
    let_it_open(late, database)
    progress = store_of(open_tab()).players.progress(None)
    assert (progress.figure("old"), progress.figure("new")) == (3, 5)


def test_a_long_history_is_found_whole(tab, open_unread, database, monkeypatch):
    monkeypatch.setattr(progress_files, "FULL", 1)
    for key in "abc":
        store_of(tab).players.raise_figure(None, key, 1)
    late = open_unread()
    store_of(late).players.raise_figure(None, "d", 1)
    let_it_open(late, database)
    assert store_of(late).players.progress(None).figures == dict.fromkeys("abcd", 1)


def test_a_new_player_takes_only_the_guests_work_that_was_on_show(
    tab, open_unread, open_tab, database
):
    store_of(tab).players.raise_figure(None, "old", 3)
    late = open_unread()
    players = store_of(late).players
    players.raise_figure(None, "new", 5)
    leo = players.add_the_guest("Leo", Look())
    let_it_open(late, database)
    players = store_of(open_tab()).players
    assert players.progress(None).figures == {"old": 3}
    assert players.progress(leo.id).figures == {"new": 5}
