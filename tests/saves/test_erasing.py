from dataclasses import replace

from game.engine.computer import Level
from game.engine.setup import Seat
from game.engine.tasks import finish
from game.rules.grid import PUBLISHED_BOARDS
from game.saves.erasing import NEWER_KEPT, NOT_ERASED
from tests.saves.games import finished, new_match, new_store, put, record, scanned


def used_store():
    store = new_store()
    match = new_match(one="Secret", two=Seat(level=Level.EASY))
    store.keep(match)
    store.keep(finished(1, "Secret"))
    store.remember_setup(match.setup)
    return store


def test_no_name_is_left_anywhere_and_other_choices_stay(data_folder):
    store = used_store()
    store.settings = replace(store.settings, volume=2)
    store.save_board("Ours", PUBLISHED_BOARDS[1])
    store.log_error(ValueError("Secret"))
    put(data_folder, "copied in.json", finished(1, "Secret"))
    put(data_folder, "damaged.json", record(events=["Secret"]))
    put(data_folder, "setups.json.1.damaged", b"Secret")
    put(data_folder, "terragon-20260517-093000-0a1b2c3d.json.77.saving", b"Secret")
    put(data_folder, "spoilt in the bin.json.77.deleted.1.damaged", record(events=["Secret"]))
    put(data_folder, "results.cache", b"Secret")
    put(data_folder, "games.index.77.saving", b"Secret")
    store.keep(finished(2, "Secret"))
    past = scanned(store)
    past.delete(past.page(0, 1)[0])
    assert past.bin.count == 1
    assert finish(store.erase_games_and_names())
    store.close()
    left = {path.name: path.read_bytes() for path in data_folder.iterdir()}
    assert set(left) == {
        "settings.json",
        "setups.json",
        "boards.json",
        "players.roster",
        "folder.lock",
    }
    assert not any(b"Secret" in data for data in left.values())
    for after in (store, new_store()):
        assert after.last_setup("territory", 1).seats == (Seat(), Seat(level=Level.EASY))
        assert (after.settings.volume, list(after.boards)) == (2, ["Ours"])
        assert after.latest_unfinished() is None


def test_other_peoples_files_and_newer_games_stay(data_folder):
    names = ["notes.txt", "package.json", "thesis.1.damaged", "territory-notes.json"]
    paths = [put(data_folder, name, b"{}") for name in names]
    paths.append(put(data_folder / "backup.json", "game.json", finished()))
    paths.append(put(data_folder, "next.json", record(format=4)))
    store = new_store()
    finish(store.erase_games_and_names())
    assert all(path.exists() for path in paths)
    assert store.notices == [NEWER_KEPT]


def test_a_game_that_was_never_saved_is_forgotten_too(failing_disk):
    with failing_disk("full"):
        store = used_store()
    finish(store.erase_games_and_names())
    assert store.latest_unfinished() is None
    assert store.last_setup("territory", 1).name(1) == "Player 1"


def test_failing_to_erase_is_never_silent(failing_disk):
    store = used_store()
    with failing_disk("read-only"):
        finish(store.erase_games_and_names())
    assert NOT_ERASED in store.notices


def test_a_file_that_cannot_be_looked_at_is_not_called_erased(data_folder, held):
    put(data_folder, "copied in.json", finished(1, "Secret"))
    store = new_store()
    with held("read", "copied in.json"):
        assert not finish(store.erase_games_and_names())
    assert store.notices == [NOT_ERASED]


def test_names_in_setups_from_a_newer_version_are_not_called_erased(data_folder):
    put(data_folder, "setups.json", b'{"format": 4, "setups": "Secret"}')
    assert not finish(new_store().erase_games_and_names())
