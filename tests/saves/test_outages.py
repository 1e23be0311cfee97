"""Disks that go away, files that are held, and locks that are not ours."""

import shutil
import time
from dataclasses import replace

import pytest

from game.platform.desktop import storage
from game.platform.desktop.storage import LOCK_FILE, DiskStorage, write_atomically
from game.rules.grid import PUBLISHED_BOARDS
from game.saves.store import RETRY_SECONDS
from tests.saves.games import (
    ENDINGS,
    new_match,
    new_store,
    next_frame,
    play,
    put,
    saved_files,
    saved_lines,
    scanned,
)

ROLL = "roll 6 2 1 1"


@pytest.fixture
def store():
    return new_store()


@pytest.fixture
def match(store):
    match = new_match()
    store.keep(match)
    return play(match, ROLL)


@pytest.fixture
def sleeps(monkeypatch):
    slept = []
    monkeypatch.setattr(time, "sleep", slept.append)
    return slept


def wait(seconds):
    for _ in range(round(seconds * 10)):
        next_frame(0.1)


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_everything_is_saved_soon_after_the_disk_is_back(
    store, match, data_folder, failing_disk, fault
):
    with failing_disk(fault):
        play(match, "claim a1")
        store.settings = replace(store.settings, volume=1)
        store.save_board("Ours", PUBLISHED_BOARDS[1])
        store.remember_setup(match.setup)
        wait(20)
        assert store.has_unsaved
    wait(RETRY_SECONDS + 0.1)
    assert not store.has_unsaved
    after = new_store()
    assert (after.settings.volume, list(after.boards)) == (1, ["Ours"])
    assert after.last_setup("territory", 2) == match.setup
    assert saved_lines(data_folder) == [[ROLL, "claim a1"]]


@pytest.mark.parametrize("action", ["read", "replace"])
def test_a_held_file_is_a_failed_save_that_no_frame_waits_for(
    store, match, data_folder, held, sleeps, action
):
    with held(action, "territory-*.json"):
        play(match, "claim a1")
        wait(6)
        assert store.has_unsaved
    wait(RETRY_SECONDS + 0.1)
    assert saved_lines(data_folder) == [[ROLL, "claim a1"]]
    assert (store.has_unsaved, store.notices, sleeps) == (False, [], [])


def test_the_windows_size_is_tried_again_with_no_warning(store, failing_disk):
    with failing_disk("full"):
        store.settings = replace(store.settings, window=(800, 600))
        assert not store.has_unsaved
    wait(RETRY_SECONDS + 0.1)
    assert new_store().settings.window == (800, 600)


def test_a_file_that_is_held_for_a_moment_is_saved_a_moment_later(store, match, held):
    with held("replace", "territory-*.json"):
        play(match, "claim a1")
    next_frame(1 / 60)
    assert not store.has_unsaved


def test_a_refused_read_of_the_settings_loses_none_of_them(store, data_folder, held):
    put(data_folder, "settings.json", b'{"format": 1, "settings": {"volume": 2}}')
    with held("read", "settings.json"):
        store.settings = replace(store.settings, muted=True)
        assert store.has_unsaved
    wait(RETRY_SECONDS)
    assert store.settings == new_store().settings
    assert (store.settings.volume, store.settings.muted) == (2, True)


def test_boards_that_were_held_at_first_appear_when_they_are_free(store, held):
    new_store().save_board("Ours", PUBLISHED_BOARDS[1])
    with held("read", "boards.json"):
        assert store.boards == {}
    wait(RETRY_SECONDS + 0.1)
    assert list(store.boards) == ["Ours"]


def test_a_game_whose_file_stays_held_gets_another_at_the_last(store, match, data_folder, held):
    with held("replace", saved_files(data_folder)[0].name):
        play(match, "claim a1")
        store.close()
    assert saved_lines(data_folder) == [[ROLL], [ROLL, "claim a1"]]


def test_a_command_waits_for_a_held_file(tmp_path, held, sleeps):
    with held("replace", "out.pdf"), pytest.raises(PermissionError):
        write_atomically(tmp_path / "out.pdf", b"", patience_seconds=3)
    assert sum(sleeps) == pytest.approx(3)
    assert list(tmp_path.iterdir()) == []


def test_a_game_that_is_saved_late_does_not_pass_the_one_played_since(store, match, held):
    with held("replace", saved_files(store.folder)[0].name):
        play(match, "claim a1")
        store.keep(new_match(one="Cy"))
        store.put_away()
        assert store.latest_unfinished().setup.name(1) == "Cy"
    wait(RETRY_SECONDS)
    assert not store.has_unsaved
    assert new_store().latest_unfinished().setup.name(1) == "Cy"


def test_unsaved_games_are_among_the_past_games(store, failing_disk):
    with failing_disk("full"):
        store.keep(match := play(new_match(), *ENDINGS[1]))
        past = scanned(store)
        assert (past.page(0, 4), past.tallies[0].wins) == ([match], (1, 0))


def test_what_is_in_use_comes_back_when_the_folder_is_deleted(store, match, data_folder):
    store.save_board("Ours", PUBLISHED_BOARDS[1])
    shutil.rmtree(data_folder)
    wait(RETRY_SECONDS + 0.1)
    assert (saved_lines(data_folder), list(new_store().boards)) == ([[ROLL]], ["Ours"])


def test_a_game_that_is_put_away_stays_deleted(store, match, data_folder):
    store.put_away()
    saved_files(data_folder)[0].unlink()
    store.close()
    assert saved_files(data_folder) == []


def test_an_older_copy_of_the_folder_is_brought_up_to_date(store, match, data_folder, tmp_path):
    data_folder.rename(tmp_path / "away")
    play(match, "claim a1")
    shutil.rmtree(data_folder)
    (tmp_path / "away").rename(data_folder)
    store.close()
    assert (saved_lines(data_folder), store.notices) == ([[ROLL, "claim a1"]], [])


def test_a_file_that_is_spoilt_in_play_is_saved_again_with_no_move(store, match, data_folder):
    saved_files(data_folder)[0].write_bytes(b"")
    store.close()
    assert new_store().latest_unfinished().events == match.events


def test_a_game_that_is_played_on_elsewhere_is_left_alone(store, match, data_folder):
    other = new_store()
    other.keep(theirs := other.latest_unfinished())
    play(theirs, "pass")
    wait(2 * RETRY_SECONDS)
    assert saved_lines(data_folder) == [[ROLL, "pass"]]


def test_nothing_is_saved_in_the_place_of_a_stick_that_was_pulled(tmp_path):
    stick, store = tmp_path / "stick", new_store(tmp_path / "stick" / "games")
    store.keep(match := new_match())
    stick.rename(tmp_path / "pocket")
    play(match, ROLL)
    assert (store.has_unsaved, stick.exists()) == (True, False)
    (tmp_path / "pocket").rename(stick)
    assert store.save_all()
    assert saved_lines(stick / "games") == [[ROLL]]


def test_a_lock_that_will_not_open_stops_no_save(store, match, data_folder, held):
    with held("read", LOCK_FILE):
        play(match, "claim a1")
        store.settings = replace(store.settings, volume=1)
        assert not store.has_unsaved
    assert (saved_lines(data_folder), new_store().settings.volume) == ([[ROLL, "claim a1"]], 1)


def test_a_frozen_copy_with_the_lock_is_waited_for_only_once(store, match, data_folder, sleeps):
    with DiskStorage().locked():
        play(match, "claim a1", ROLL, "pass")
    assert saved_lines(data_folder) == [[ROLL, "claim a1", ROLL, "pass"]]
    assert sum(sleeps) == pytest.approx(storage.LOCK_SECONDS)
