from dataclasses import replace
from random import Random

import pytest

from game.engine.setup import Seat
from game.games import GAMES
from game.saves.games.in_play import FORKED
from game.saves.records import read_record
from game.saves.text_files import LARGE_LIMIT, FileError
from tests.saves.games import (
    ENDINGS,
    everything,
    new_match,
    new_store,
    next_frame,
    play,
    play_one,
    put,
    record,
    rolling_off,
    saved_files,
    saved_lines,
)

ROLL = "roll 6 2 1 1"


def kept(store, match):
    store.keep(match)
    return match


@pytest.mark.parametrize("game", ["territory", "terragon"])
def test_resuming_after_every_event_gives_the_game_that_was_never_left(game, data_folder):
    unbroken, moves, same_moves = rolling_off(new_match(game)), Random(3), Random(3)
    first = kept(new_store(), rolling_off(new_match(game)))
    unbroken.started = first.started
    while not unbroken.state.outcome:
        store = new_store()
        resumed = kept(store, store.latest_unfinished())
        assert everything(resumed) == everything(unbroken)
        play_one(resumed, moves)
        play_one(unbroken, same_moves)
    assert new_store().latest_unfinished() is None
    [path] = saved_files(data_folder)
    assert everything(read_record(path, GAMES)) == everything(unbroken)


def test_looking_at_an_empty_store_makes_no_folder(data_folder):
    store = new_store()
    assert (store.latest_unfinished(), store.boards, store.settings.volume) == (None, {}, 7)
    assert store.folder == data_folder
    assert not data_folder.exists()


def test_without_the_variable_the_folder_is_the_users_own(monkeypatch):
    monkeypatch.setenv("ROLL_AND_CLAIM_HOME", "")
    assert new_store().folder.name == "roll-and-claim"


def test_keeping_twice_makes_one_file_and_names_are_no_part_of_it(tmp_path, data_folder):
    store = new_store()
    store.keep(kept(store, new_match(one="../Escape", two="CON")))
    assert len(saved_files(data_folder)) == 1
    assert not list(tmp_path.rglob("*Escape*"))


def test_a_record_from_outside_is_copied_once_it_is_played_on(tmp_path, data_folder):
    original = record(events=[ROLL], options={"first": 1})
    path, store = put(tmp_path, "mine.json", original), new_store()
    match = kept(store, store.open_file(path))
    assert saved_files(data_folder) == []
    play(match, "claim a1", ROLL)
    assert saved_lines(data_folder) == [[ROLL, "claim a1", ROLL]]
    assert path.read_bytes() == original


def test_a_record_inside_resumes_in_place_however_its_path_is_spelled(data_folder, monkeypatch):
    original = record(events=[ROLL], options={"first": 1})
    path, store = put(data_folder, "mine.json", original), new_store()
    monkeypatch.chdir(data_folder)
    match = kept(store, store.open_file(path.relative_to(data_folder)))
    assert path.read_bytes() == original
    play(match, "pass")
    assert len(read_record(path, GAMES).steps) == 2
    assert list(data_folder.glob("*.json")) == [path]


def test_opening_a_bad_file_raises_and_leaves_it_alone(tmp_path):
    path = put(tmp_path, "bad.json", record(events=["pass"]))
    with pytest.raises(FileError, match="Event 1"):
        new_store().open_file(path)
    assert path.exists()


def test_two_copies_on_one_game_keep_both_lines(data_folder):
    one, two = new_store(), new_store()
    first = play(kept(one, new_match()), ROLL)
    second = kept(two, two.latest_unfinished())
    play(first, "claim a1")
    play(second, "pass", ROLL)
    play(first, ROLL)
    assert saved_lines(data_folder) == [[ROLL, "claim a1", ROLL], [ROLL, "pass", ROLL]]
    assert (one.notices, two.notices) == ([], [FORKED])


def test_two_copies_that_make_the_same_move_share_the_file(data_folder):
    two = new_store()
    first = kept(new_store(), new_match())
    second = kept(two, two.latest_unfinished())
    play(first, ROLL)
    play(second, ROLL)
    assert (saved_lines(data_folder), two.notices) == ([[ROLL]], [])


@pytest.mark.parametrize("stranger", [b"", record(format=4)])
def test_a_file_that_was_damaged_or_upgraded_in_play_is_not_overwritten(data_folder, stranger):
    match = kept(new_store(), new_match())
    [path] = saved_files(data_folder)
    path.write_bytes(stranger)
    play(match, ROLL)
    assert path.read_bytes() == stranger
    assert everything(new_store().latest_unfinished()) == everything(match)


def test_a_game_whose_file_vanishes_in_play_is_saved_again(data_folder):
    match = kept(new_store(), new_match())
    saved_files(data_folder)[0].unlink()
    play(match, ROLL)
    assert saved_lines(data_folder) == [[ROLL]]


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_play_goes_on_when_saving_fails_and_catches_up_later(data_folder, failing_disk, fault):
    store = new_store()
    match = play(kept(store, new_match()), ROLL)
    before = sorted(data_folder.iterdir())
    with failing_disk(fault):
        play(match, "claim a1")
        assert store.has_unsaved
        play(match, ROLL)
        store.settings = replace(store.settings, volume=2)
        assert store.notices == []
        assert store.latest_unfinished() is match
        assert new_store().latest_unfinished().events == match.events[:1]
    assert sorted(data_folder.iterdir()) == before
    play(match, "pass")
    assert saved_lines(data_folder) == [[ROLL, "claim a1", ROLL, "pass"]]


def test_a_game_that_ended_unsaved_is_not_continued_and_is_saved_with_the_next(
    data_folder, failing_disk
):
    store = new_store()
    match = kept(store, new_match())
    with failing_disk("full"):
        play(match, *ENDINGS[None])
        assert store.latest_unfinished() is None
    store.keep(new_match())
    assert saved_lines(data_folder) == [[], ENDINGS[None]]


def test_a_data_folder_that_cannot_be_made_leaves_everything_unsaved_but_usable(tmp_path):
    store = new_store(put(tmp_path, "a file", b"") / "data")
    match = play(kept(store, new_match()), ROLL)
    store.remember_setup(match.setup)
    assert store.latest_unfinished() is match
    assert store.last_setup("territory", 2) == match.setup
    assert store.has_unsaved


def test_a_record_too_large_to_open_again_never_replaces_a_good_one(data_folder):
    store = new_store()
    kept(store, new_match()).reseat(1, Seat("x" * LARGE_LIMIT))
    next_frame()
    assert store.has_unsaved
    assert new_store().latest_unfinished().setup.name(1) == "Ann"
