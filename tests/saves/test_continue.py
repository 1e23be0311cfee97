import os
import time
import tracemalloc
from dataclasses import replace

import pytest

from game.engine.tasks import finish
from game.platform.desktop.storage import DiskStorage
from game.saves.error_log import LOG_FILE
from game.saves.games.in_play import NEWCOMERS
from game.saves.games.index import INDEX_FILE, MOST_BYTES, UNFINISHED_FILE
from tests.saves.games import (
    ENDINGS,
    finished,
    new_match,
    new_store,
    next_frame,
    play,
    put,
    record,
    saved_files,
    scanned,
    told,
)


def continued(store=None):
    store = store or new_store()
    finish(store.find_newcomers())
    match = store.latest_unfinished()
    return match and match.setup.name(1)


def start(*names):
    store = new_store()
    matches = [new_match(one=name) for name in names]
    for match in matches:
        store.keep(match)
    return store, matches


def fill(folder, count):
    for number in range(count):
        put(folder, f"{number}.json", finished(None), played_at=100 + number)


def test_it_follows_play_finishing_undo_and_deleting():
    store, (ann, _, cy) = start("Ann", "Di", "Cy")
    assert continued() == "Cy"
    play(ann, *ENDINGS[1][:2])
    assert continued() == "Ann"
    play(ann, *ENDINGS[1][2:])
    assert continued() == "Cy"
    store.past_games().delete(cy)
    assert continued() == "Di"
    ann.undo()
    next_frame()
    assert continued() == "Ann"


def test_the_last_game_is_found_with_no_search(data_folder, records_read, monkeypatch):
    fill(data_folder, 120)
    assert continued() is None
    store, (_, last) = start("Ann", "Cy")
    play(last, *ENDINGS[1])
    store.settings = replace(store.settings, muted=True)
    records_read.clear()
    monkeypatch.delattr(DiskStorage, "listing")
    assert new_store().latest_unfinished().setup.name(1) == "Ann"
    assert len(records_read) == 1


@pytest.mark.parametrize("others", [0, 120])
def test_a_record_copied_in_is_found_even_with_an_old_date(data_folder, others):
    fill(data_folder, others)
    assert continued() is None
    status = put(data_folder, "From home.JSON", new_match(one="Cy"), played_at=0).stat()
    if others and status.st_ctime == status.st_mtime:
        pytest.skip("This system does not note when a file arrived.")
    store = new_store()
    store.settings = replace(store.settings, muted=True)
    assert continued() == "Cy"


@pytest.mark.parametrize("damage", [None, b"", b"[1]", b"\xff", b"[" * 5000], ids=range(5))
def test_a_lost_or_damaged_index_is_made_again(data_folder, damage):
    start("Ann")
    (data_folder / UNFINISHED_FILE).unlink()
    if damage is not None:
        put(data_folder, UNFINISHED_FILE, damage)
    assert continued() == "Ann"


def test_a_search_is_bounded_and_past_games_finds_the_rest(data_folder, records_read):
    put(data_folder, "oldest.json", new_match(one="Cy"), played_at=0)
    fill(data_folder, 3 * NEWCOMERS)
    continued()
    assert len(records_read) <= 2 * NEWCOMERS
    scanned(new_store())
    assert continued() == "Cy"


def test_a_damaged_game_is_set_aside_and_the_one_before_is_offered(data_folder):
    start("Ann", "Cy")
    [path] = (path for path in saved_files(data_folder) if b"Cy" in path.read_bytes())
    path.write_bytes(b"half a rec")
    store = new_store()
    assert continued(store) == "Ann"
    assert told(store) == [
        f"The file {path.name} was damaged, so it was set aside in the data folder."
    ]
    assert [aside.read_bytes() for aside in data_folder.glob("*.damaged")] == [b"half a rec"]


def test_a_newer_game_is_left_untouched(data_folder):
    start("Ann")
    path, store = put(data_folder, "next.json", record(format=4)), new_store()
    assert continued(store) == "Ann"
    scanned(store)
    assert ["newer version" in notice for notice in told(store)] == [True]
    assert path.read_bytes() == record(format=4)


def test_a_game_that_is_out_of_reach_for_a_while_is_not_given_up(data_folder, held):
    store, _ = start("Ann")
    [path] = saved_files(data_folder)
    with held("read", path.name):
        assert continued(store) is None
    assert told(store) == [f"The file {path.name} could not be read. It was left as it is."]
    assert continued() == "Ann"


@pytest.mark.parametrize("has_index", [True, False])
def test_a_date_in_the_future_does_not_put_an_older_game_first(data_folder, has_index):
    start("Ann", "Cy")
    [older] = (path for path in saved_files(data_folder) if b"Ann" in path.read_bytes())
    os.utime(older, (time.time() + 3600,) * 2)
    put(data_folder, "notes.txt", b"")
    if not has_index:
        (data_folder / UNFINISHED_FILE).unlink()
    assert continued() == "Cy"


def test_the_order_of_play_outlasts_any_dates(data_folder):
    start("Ann", "Cy")
    for path in saved_files(data_folder):
        os.utime(path, (1_700_000_000 + (b"Ann" in path.read_bytes()),) * 2)
    put(data_folder, "copied in.json", new_match(one="Di"))
    assert continued() == "Cy"


def test_opening_a_game_again_counts_as_playing_it():
    store, (ann, _) = start("Ann", "Cy")
    store.keep(ann)
    assert continued() == "Ann"


def test_more_unfinished_games_than_the_index_lists(data_folder):
    for number in range(300):
        put(data_folder, f"{number:050}.json", new_match(one=str(number)), played_at=number)
    assert continued() == "299"
    scanned(new_store())
    assert continued() == "299"


@pytest.mark.parametrize("name", [INDEX_FILE, UNFINISHED_FILE, LOG_FILE, "results.cache"])
@pytest.mark.parametrize("content", ["surrogate", "huge", "folder"])
def test_no_content_of_an_index_or_log_matters(data_folder, name, content):
    put(data_folder, "open.json", new_match(one="Cy"))
    put(data_folder, "over.json", finished())
    if content == "folder":
        (data_folder / name).mkdir()
    else:
        path = put(data_folder, name, b'["\\ud800.json"]')
        if content == "huge":
            os.truncate(path, 2 * MOST_BYTES)
    tracemalloc.start()
    store = new_store()
    store.log_error(ValueError())
    found = continued(store), [tally.wins for tally in scanned(store).tallies]
    _, most_memory = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (found, store.notices) == (("Cy", [(1, 0)]), [])
    assert most_memory < MOST_BYTES / 4


def test_a_folder_full_of_damage_gives_a_few_notices(data_folder):
    for number in range(20):
        put(data_folder, f"{number}.json", record(events=["pass"]), played_at=-number)
    scanned(store := new_store())
    assert [notice.split()[2] for notice in told(store)[:-1]] == ["0.json", "1.json", "2.json"]
    assert told(store)[-1].startswith("More files")
    assert len(list(data_folder.glob("*.damaged"))) == 20
