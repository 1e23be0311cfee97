"""Whatever opens can be played on, saved and opened again."""

import json
from dataclasses import replace
from random import Random

import pytest

from game.games import GAMES
from game.players.progress import Progress
from game.rules.grid import PUBLISHED_BOARDS
from game.saves.json_fields import MOST_VALUES
from game.saves.records import OWN_KEY, read_record
from game.saves.text_files import SIZE_LIMIT, FileError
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
def test_a_record_that_grows_past_a_megabyte(data_folder, letter, encoding):
    text = record(options={"first": 1}, **{OWN_KEY: {"seats": [{"name": "?"}, {}]}}).decode()
    data = text.replace("?", letter * (SIZE_LIMIT - len(text))).encode(encoding)
    store, match = in_play(data_folder, data)
    play(match, "roll 6 2 1 1", "claim a1")
    assert_saved_whole(store, match)
    assert new_store().latest_unfinished().events == match.events


def test_a_record_that_format_2_marked_as_large(data_folder):
    own = {"seats": [{"name": "x" * SIZE_LIMIT}, {}]}
    content = json.loads(record(options={"first": 1}, **{OWN_KEY: own}))
    marked = json.dumps({"format": 2, "large": True} | content | {"format": 2}, indent=2)
    store, match = in_play(data_folder, marked.encode())
    play(match, "roll 6 2 1 1")
    assert_saved_whole(store, match)
    assert "large" not in json.loads((data_folder / "game.json").read_bytes())


def test_progress_that_grows_past_a_megabyte():
    players = new_store().players
    id = players.add("Mia").id
    for _ in range(3):
        players.add_entry(id, "practice", {"sums": "3+4=7 " * (SIZE_LIMIT // 12)})
    again = new_store()
    assert (len(again.players.progress(id).entries), again.notices) == (3, [])


def test_progress_with_too_many_values_never_replaces_a_file_that_opens():
    store = new_store()
    id = store.players.add("Mia").id
    small = store.players.add_entry(id, "later", {})
    large = small._replace(body={"list": [0] * (MOST_VALUES * 2 // 3)})
    store.players.add_progress(id, Progress(entries={n: large._replace(id=n) for n in "ab"}))
    again = new_store()
    assert store.has_unsaved
    assert (len(again.players.progress(id).entries), again.notices) == (1, [])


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
