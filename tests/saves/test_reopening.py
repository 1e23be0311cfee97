"""Whatever opens can be played on, saved and opened again."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.games import GAMES
from game.rules.grid import PUBLISHED_BOARDS
from game.saves.records import OWN_KEY, read_record
from game.saves.text_files import LARGE_LIMIT, LARGE_MARK, SIZE_LIMIT, FileError
from tests.saves.fuzzing import mutations
from tests.saves.games import (
    FIXTURES,
    everything,
    new_match,
    new_store,
    play,
    play_one,
    put,
    record,
)


def assert_saved_whole(store, match):
    assert not store.has_unsaved
    [path] = set(store.folder.glob("*.json"))
    assert everything(read_record(path, GAMES)) == everything(match)
    assert store.notices == []


def in_play(data_folder, data):
    store = new_store()
    store.keep(match := store.open_file(put(data_folder, "game.json", data)))
    return store, match


@pytest.mark.parametrize("name", ["territory.json", "terragon.json"])
def test_any_mangled_record_that_opens(data_folder, name):
    rng, played_on = Random(name), 0
    for data in mutations((FIXTURES / name).read_bytes(), rng, 250):
        try:
            store, match = in_play(data_folder, data)
        except FileError:
            continue
        for _ in range(2):
            play_one(match, rng)
        assert_saved_whole(store, match)
        store.put_away()
        played_on += 1
    assert played_on > 10


def test_a_tile_past_the_last_coordinate_of_format_1(data_folder):
    events = ["start 1000,0 999,0 999,1", "roll 2"]
    store, match = in_play(data_folder, record("terragon", events, options={"first": 1}))
    play(match, "place red 1001,0")
    for _ in ("played", "only in the redo line"):
        assert_saved_whole(store, match)
        assert json.loads((data_folder / "game.json").read_bytes())["format"] == 3
        match.undo()
        store.keep_up(0)


@pytest.mark.parametrize(("letter", "encoding"), [("x", "utf-8"), ("€", "cp1252")])
def test_a_record_just_under_the_limit(data_folder, letter, encoding):
    text = record(options={"first": 1}, **{OWN_KEY: {"seats": [{"name": "?"}, {}]}}).decode()
    data = text.replace("?", letter * (SIZE_LIMIT - len(text))).encode(encoding)
    store, match = in_play(data_folder, data)
    play(match, "roll 6 2 1 1", "claim a1")
    assert_saved_whole(store, match)
    assert new_store().latest_unfinished().events == match.events


def test_the_mark_of_a_large_file_has_its_own_limit(tmp_path):
    with pytest.raises(FileError, match="limit of 16 MB"):
        read_record(put(tmp_path, "huge.json", LARGE_MARK.ljust(LARGE_LIMIT + 1)), GAMES)


@pytest.mark.parametrize(
    "unknown",
    ["1e999", "[-1e999]", '"\\ud800"', "[" * 90 + "]" * 90, '"' + "x" * (SIZE_LIMIT - 54) + '"'],
    ids=range(5),
)
def test_settings_with_a_value_that_this_version_does_not_know(data_folder, unknown):
    text = '{"format":1,"settings":{"volume":2,"later":' + unknown + "}}"
    path, store = put(data_folder, "settings.json", text.encode()), new_store()
    store.settings = replace(store.settings, muted=True)
    after = new_store()
    assert (after.settings.volume, after.settings.muted) == (2, True)
    assert (store.has_unsaved, store.notices, after.notices) == (False, [], [])
    assert b'"later"' in path.read_bytes()


@pytest.mark.parametrize("depth", range(800, 1000, 40))
def test_settings_that_are_too_deep_to_write_again_are_set_aside(data_folder, depth):
    text = '{"format":1,"settings":{"later":' + "[" * depth + "]" * depth + "}}"
    put(data_folder, "settings.json", text.encode())
    store = new_store()
    store.settings = replace(store.settings, muted=True)
    assert new_store().settings.muted
    assert [path.read_text() for path in data_folder.glob("*.damaged")] == [text]


@pytest.mark.parametrize("name", ["settings.json", "setups.json", "boards.json"])
def test_any_mangled_preferences(tmp_path, name):
    setup = new_match().setup
    for number, data in enumerate(mutations((FIXTURES / name).read_bytes(), Random(name), 25)):
        store = new_store(put(tmp_path / str(number), name, data).parent)
        store.settings = replace(store.settings, volume=1)
        store.remember_setup(setup)
        store.save_board("New", PUBLISHED_BOARDS[1])
        if not any("newer" in str(notice) for notice in store.notices):
            after = new_store(store.folder)
            assert (after.settings, after.boards) == (store.settings, store.boards)
            assert (after.last_setup("territory", 2), after.notices) == (setup, [])
