import json
from random import Random

import pytest

from game.ai.core import Level
from game.match.setup import Seat
from game.rules.grid import PUBLISHED_BOARDS
from game.storage.documents import field, parse_document
from game.storage.files import FileError
from game.storage.folder import NOT_SAVING
from game.storage.preferences import boards_from_json, setups_from_json
from game.storage.settings import Settings, Speed, settings_from_json
from game.storage.store import Store
from tests.storage.fuzzing import mutations
from tests.storage.games import FIXTURES, new_match, put


def settings_file(**settings):
    return json.dumps({"format": 1, "settings": settings}).encode()


def test_two_copies_changing_different_things_lose_nothing():
    one, two = Store(), Store()
    assert one.settings == two.settings == Settings()
    assert one.boards == two.boards == {}
    one.change_settings(volume=0)
    two.change_settings(speed=Speed.SLOW)
    one.save_board("One", PUBLISHED_BOARDS[0])
    two.save_board("Two", PUBLISHED_BOARDS[1])
    one.change_settings(muted=True)
    assert Store().settings == Settings(volume=0, speed=Speed.SLOW, muted=True)
    assert list(Store().boards) == ["One", "Two"]


def test_a_setup_is_remembered_for_its_game_and_its_number_of_people():
    pair, alone = new_match().setup, new_match(two=Seat(level=Level.EASY)).setup
    Store().remember_setup(pair)
    Store().remember_setup(alone)
    store = Store()
    assert (store.last_setup("territory", 2), store.last_setup("territory", 1)) == (pair, alone)
    assert store.last_setup("terragon", 2) is None


@pytest.mark.parametrize("name", ["../up", "NUL", "", 'a"b\n', "format"])
def test_a_boards_name_is_only_text(tmp_path, name):
    Store().save_board(name, PUBLISHED_BOARDS[2])
    assert Store().boards == {name: PUBLISHED_BOARDS[2]}
    assert {path.name for path in tmp_path.rglob("*")} == {"data", "boards.json", "folder.lock"}
    Store().delete_board(name)
    assert Store().boards == {}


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
        store = Store()
        assert store.settings == Settings()
        store.change_settings(volume=1)
        assert ["set aside" in notice for notice in store.notices] == [True]
    assert [path.read_bytes() for path in data_folder.glob("*.damaged")] == [damaged] * 2
    assert Store().settings.volume == 1


def test_newer_settings_are_left_untouched_and_changes_hold_for_the_run(data_folder):
    path, store = put(data_folder, "settings.json", b'{"format": 2}'), Store()
    store.change_settings(volume=1)
    assert store.settings.volume == 1
    assert ["newer version" in notice for notice in store.notices] == [True]
    assert path.read_bytes() == b'{"format": 2}'


def test_a_setting_that_this_version_does_not_know_is_kept(data_folder):
    path = put(data_folder, "settings.json", settings_file(theme="dark"))
    Store().change_settings(volume=1)
    assert json.loads(path.read_bytes())["settings"] == {"theme": "dark", "volume": 1}


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_a_change_that_cannot_be_saved_holds_and_is_saved_with_the_next(failing_disk, fault):
    store = Store()
    with failing_disk(fault):
        store.change_settings(volume=1)
        assert (store.settings.volume, store.notices) == (1, [NOT_SAVING])
    store.change_settings(muted=True)
    assert Store().settings == Settings(volume=1, muted=True)


@pytest.mark.parametrize(
    ("key", "parse"),
    [("settings", settings_from_json), ("setups", setups_from_json), ("boards", boards_from_json)],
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
