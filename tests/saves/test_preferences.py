import json
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from game.engine.computer import Level
from game.engine.setup import Seat
from game.games import GAMES
from game.rules.grid import PUBLISHED_BOARDS
from game.saves.json_fields import field, parse_document
from game.saves.preferences import boards_from_json, setups_from_json
from game.saves.settings import Settings, Speed, settings_from_json
from game.saves.text_files import FileError
from tests.saves.fuzzing import mutations
from tests.saves.games import FIXTURES, new_match, new_store, put, told


def settings_file(**settings):
    return json.dumps({"format": 1, "settings": settings}).encode()


def test_two_copies_changing_different_things_lose_nothing():
    one, two = new_store(), new_store()
    assert one.settings == two.settings == Settings()
    assert one.boards == two.boards == {}
    one.settings = replace(one.settings, volume=0)
    two.settings = replace(two.settings, speed=Speed.SLOW)
    one.save_board("One", PUBLISHED_BOARDS[0])
    two.save_board("Two", PUBLISHED_BOARDS[1])
    one.settings = replace(one.settings, muted=True)
    assert new_store().settings == Settings(volume=0, speed=Speed.SLOW, muted=True)
    assert list(new_store().boards) == ["One", "Two"]


def test_a_setup_is_remembered_for_its_game_and_its_number_of_people():
    pair, alone = new_match().setup, new_match(two=Seat(level=Level.EASY)).setup
    new_store().remember_setup(pair)
    new_store().remember_setup(alone)
    store = new_store()
    assert (store.last_setup("territory", 2), store.last_setup("territory", 1)) == (pair, alone)
    assert store.last_setup("terragon", 2) is None


@pytest.mark.parametrize("name", ["../up", "NUL", "", 'a"b\n', "format"])
def test_a_boards_name_is_only_text(tmp_path, name):
    new_store().save_board(name, PUBLISHED_BOARDS[2])
    assert new_store().boards == {name: PUBLISHED_BOARDS[2]}
    assert {path.name for path in tmp_path.rglob("*")} == {"data", "boards.json", "folder.lock"}
    new_store().delete_board(name)
    assert new_store().boards == {}


@pytest.mark.parametrize(
    "damaged",
    [
        b"",
        b"{",
        b"\0" * 64,
        settings_file(volume=11),
        settings_file(muted=0),
        settings_file(paper=""),
    ],
    ids=range(6),
)
def test_damaged_settings_are_set_aside_each_time_and_never_overwritten(data_folder, damaged):
    for _ in range(2):
        put(data_folder, "settings.json", damaged)
        store = new_store()
        assert store.settings == Settings()
        store.settings = replace(store.settings, volume=1)
        assert ["set aside" in notice for notice in told(store)] == [True]
    assert [path.read_bytes() for path in data_folder.glob("*.damaged")] == [damaged] * 2
    assert new_store().settings.volume == 1


def test_a_notice_says_what_was_wrong_with_the_settings(data_folder):
    put(data_folder, "settings.json", settings_file(volume=11))
    store = new_store()
    assert store.settings == Settings()
    assert told(store) == [
        "The file settings.json was damaged, so it was set aside in the data folder. "
        '"volume" must be from 0 to 10, not 11.'
    ]


def test_newer_settings_are_left_untouched_and_changes_hold_for_the_run(data_folder):
    path, store = put(data_folder, "settings.json", b'{"format": 4}'), new_store()
    store.settings = replace(store.settings, volume=1)
    assert store.settings.volume == 1
    assert ["newer version" in notice for notice in told(store)] == [True]
    assert path.read_bytes() == b'{"format": 4}'


def test_a_setting_that_this_version_does_not_know_is_kept(data_folder):
    path = put(data_folder, "settings.json", settings_file(theme="dark"))
    store = new_store()
    store.settings = replace(store.settings, volume=1)
    assert json.loads(path.read_bytes())["settings"] == {"theme": "dark", "volume": 1}


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_a_change_that_cannot_be_saved_holds_and_is_saved_with_the_next(failing_disk, fault):
    store = new_store()
    with failing_disk(fault):
        store.settings = replace(store.settings, volume=1)
        assert (store.settings.volume, store.has_unsaved) == (1, True)
    store.settings = replace(store.settings, muted=True)
    assert new_store().settings == Settings(volume=1, muted=True)


@pytest.mark.parametrize(
    ("key", "parse"),
    [
        ("settings", settings_from_json),
        ("setups", partial(setups_from_json, GAMES)),
        ("boards", boards_from_json),
    ],
)
def test_a_mangled_file_opens_or_gives_our_own_error(key, parse):
    outcomes = set()
    for data in mutations((FIXTURES / f"{key}.json").read_bytes(), Random(key), 500):
        try:
            parse(field(parse_document(data), key, dict))
            outcomes.add("opened")
        except FileError:
            outcomes.add("refused")
    assert outcomes == {"opened", "refused"}


@pytest.mark.parametrize("board", [PUBLISHED_BOARDS[0], (7,) * 16, (7,) * 36, (216,) * 25])
def test_a_board_of_any_size_is_kept(data_folder, board):
    assert new_store().save_board("Mine", board)
    assert new_store().boards == {"Mine": board}
    assert json.loads((data_folder / "boards.json").read_bytes())["format"] == 3


@pytest.mark.parametrize(("pin", "read"), [("0042", "0042"), ("none", ""), (" ", ""), ("٤٢", "")])
def test_a_pin_that_the_gate_has_no_keys_for_is_no_pin(pin, read):
    assert settings_from_json({"pin": pin}).pin == read
