"""A long history lies in several files. None of that may show, but in what a save costs."""

import json
from datetime import UTC, datetime
from random import Random

import pytest

from game.engine.tasks import finish
from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.players.looks import Look
from game.players.progress import Entry, Progress
from game.saves.people import progress_files
from game.saves.people.player_json import progress_to_json
from game.saves.text_files import FileError
from game.saves.transfer.bundles import read_source
from game.saves.transfer.shelf import Shelf
from tests.saves.games import new_store, put, told
from tests.saves.test_transfer import bring, exported

ROUND = {"sums": "3+4=7 6-2=4"}


@pytest.fixture(autouse=True)
def _small_files(monkeypatch):
    monkeypatch.setattr(progress_files, "FULL", 400)  # three rounds


@pytest.fixture
def store():
    return new_store()


@pytest.fixture
def mia(store):
    id = store.players.add("Mia").id
    practise(store, id, 12)
    return id


def practise(store, id, rounds):
    return [store.players.add_entry(id, "practice", ROUND) for _ in range(rounds)]


def rounds_kept(id, folder=None):
    return len(new_store(folder).players.progress(id).entries)


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.progress")}


def test_an_answer_reads_and_writes_one_small_file(store, mia, data_folder, monkeypatch):
    touched = {}

    def noting(method):
        def noted(storage, name, more):
            result = method(storage, name, more)
            touched[name] = storage.info(name).size
            return result

        return noted

    practise(store, mia, 1)
    for name in ("read", "write"):
        monkeypatch.setattr(DiskStorage, name, noting(getattr(DiskStorage, name)))
    practise(store, mia, 1)
    assert len(files_in(data_folder)) > 3
    assert len(touched) == 1 and max(touched.values()) < 600
    assert rounds_kept(mia) == 14


def test_a_round_that_grows_from_one_file_into_the_next_counts_once(store, mia):
    entry = None
    for sums in range(1, 80):
        entry = store.players.add_entry(mia, "rush", {"sums": "1+1=2 " * sums}, entry)
    assert new_store().players.progress(mia).sums == 12 * 2 + 79


def test_one_long_file_of_format_2_opens_whole_and_is_not_written_again(store, mia, data_folder):
    whole = store.players.progress(mia)
    for name in files_in(data_folder):
        (data_folder / name).unlink()
    old = json.dumps({"format": 2} | progress_to_json(whole)).encode()
    put(data_folder, f"{mia}.progress", old)
    later = new_store()
    assert later.players.progress(mia) == whole
    practise(later, mia, 1)
    assert (rounds_kept(mia), files_in(data_folder)[f"{mia}.progress"]) == (13, old)


def test_two_copies_lose_nothing_of_each_others(store, mia):
    rng, copies = Random(1), [store, new_store()]
    for _ in range(30):
        practise(copy := rng.choice(copies), mia, 1)
        copy.players.count(mia, "games")
    for copy in (*copies, new_store()):
        assert copy.save_all()
        progress = copy.players.progress(mia)
        assert (len(progress.entries), progress.count("games")) == (42, 30)


@pytest.mark.parametrize("fault", ["full", "read-only"])
def test_an_outage_holds_every_round(store, mia, failing_disk, fault):
    for done in range(13, 17):  # so that one outage begins with a full file
        with failing_disk(fault):
            practise(store, mia, 1)
            assert not store.save_all()
        assert store.save_all()
        assert rounds_kept(mia) == done


@pytest.mark.parametrize("number", ["", ".2"])
def test_a_damaged_file_hides_none_of_the_later_ones(mia, data_folder, number):
    path = data_folder / f"{mia}{number}.progress"
    lost = len(json.loads(path.read_bytes())["entries"])
    path.write_bytes(b"{")
    assert rounds_kept(mia) == rounds_kept(mia) == 12 - lost
    assert new_store().stray_files() == [f"{path.name}.1.damaged"]


def test_a_long_run_of_damaged_files_hides_none_of_the_later_ones(store, mia, data_folder):
    practise(store, mia, 36)
    lost = 0
    for number in range(2, 4 + progress_files.LOOK_AHEAD):
        path = data_folder / f"{mia}.{number}.progress"
        lost += len(json.loads(path.read_bytes())["entries"])
        path.write_bytes(b"{")
    assert rounds_kept(mia) == rounds_kept(mia) == 48 - lost


def test_files_that_go_are_all_put_back(store, mia, data_folder):
    for name in (before := files_in(data_folder)):
        (data_folder / name).unlink()
    store.save_all()
    assert files_in(data_folder) == before


def test_a_folder_and_an_export_hold_all_of_them(store, mia, data_folder, tmp_path):
    whole = store.players.progress(mia)
    assert finish(read_source(data_folder, GAMES)).progress == {mia: whole}
    bring(new_store(tmp_path / "other"), exported(store, tmp_path / "all.rollplayers"))
    assert new_store(tmp_path / "other").players.progress(mia) == whole


@pytest.mark.parametrize("rounds", [4000, 4001])
def test_a_history_too_long_for_one_document_travels_whole(store, tmp_path, monkeypatch, rounds):
    monkeypatch.setattr("game.saves.json_fields.MOST_VALUES", 15_000)
    id, day = store.players.add("Mia").id, datetime(2027, 1, 4, tzinfo=UTC)
    entries = {str(number): Entry(str(number), "practice", day, ROUND) for number in range(rounds)}
    store.players.add_progress(id, whole := Progress({"stars/a": 3}, {"task/a": {"b": 2}}, entries))
    bring(other := new_store(tmp_path / "other"), exported(store, tmp_path / "all.rollplayers"))
    assert store.save_all() and other.save_all()
    assert new_store(tmp_path / "other").players.progress(id) == whole


def test_no_export_is_made_with_a_line_that_could_not_be_read(store, tmp_path, monkeypatch):
    monkeypatch.setattr("game.saves.json_fields.MOST_VALUES", 100)
    practise(store, store.players.add("Mia").id, 30)
    with pytest.raises(FileError, match="more values than the game can read"):
        exported(store, tmp_path / "all.rollplayers")


def test_reading_a_folder_shelves_a_history_once(mia, data_folder, monkeypatch):
    shelved = []
    monkeypatch.setattr(Shelf, "__setitem__", lambda _, id, value: shelved.append(value))
    finish(read_source(data_folder, GAMES))
    assert [len(each.entries) for each in shelved] == [12]


def test_bringing_in_what_is_known_writes_nothing(store, mia, data_folder, tmp_path):
    before = files_in(data_folder)
    bring(store, exported(store, tmp_path / "all.rollplayers"))
    assert files_in(data_folder) == before


@pytest.mark.parametrize("erases", [True, False])
def test_removing_and_erasing_leave_none(store, mia, data_folder, erases):
    put(data_folder, f"{mia}.2.progress.1.damaged", b"{")
    assert finish(store.erase_games_and_names() if erases else store.remove_player(mia))
    store.save_all()
    assert (list(data_folder.glob(f"{mia}*")), told(store)) == ([], [])


def test_a_guest_who_becomes_a_player_takes_them_all_along(store, data_folder):
    practise(store, None, 12)
    sam = store.players.add_the_guest("Sam", Look())
    assert (rounds_kept(sam.id), rounds_kept(None)) == (12, 0)
    assert not list(data_folder.glob("guest*"))
