import time

import pytest

from game.engine.tasks import finish
from game.saves.games.bin import DAYS_KEPT
from game.saves.games.past import NOT_BROUGHT_BACK, NOT_DELETED
from tests.saves.games import finished, new_match, new_store, play, put, saved_files, scanned

DAY = 24 * 3600 * 10**9


def delete(place):
    past = scanned(new_store())
    past.delete(past.page(place, 1)[0])


def bring_back(store=None):
    past = scanned(store or new_store())
    past.bring_back(past.bin.page(0, 1)[0])
    finish(past.scan())
    return past


def test_a_deleted_game_comes_back_as_it_was_and_where_it_was(data_folder):
    paths = [put(data_folder, f"{n}.json", finished(1, n), played_at=ord(n)) for n in "ABC"]
    data = paths[1].read_bytes()
    delete(1)
    past = scanned(new_store())
    assert (past.count, past.bin.count, len(past.tallies)) == (2, 1, 2)
    past = bring_back()
    assert [match.setup.name(1) for match in past.page(0, 4)] == ["C", "B", "A"]
    assert (past.bin.count, len(past.tallies), paths[1].read_bytes()) == (0, 3, data)


@pytest.mark.parametrize(("place", "meanwhile"), [(0, "Ann"), (1, "Cy")])
def test_continue_follows_a_game_into_the_bin_and_out(data_folder, place, meanwhile):
    put(data_folder, "a.json", new_match(one="Ann"), played_at=1)
    put(data_folder, "c.json", new_match(one="Cy"), played_at=2)
    delete(place)
    assert new_store().latest_unfinished().setup.name(1) == meanwhile
    bring_back()
    assert new_store().latest_unfinished().setup.name(1) == "Cy"


def test_a_game_that_comes_back_replaces_no_other(data_folder):
    put(data_folder, "mine.json", finished(1, "Ann"), played_at=0)
    delete(0)
    put(data_folder, "mine.json", finished(1, "Cy"))
    assert [match.setup.name(1) for match in bring_back().page(0, 4)] == ["Cy", "Ann"]


@pytest.mark.parametrize(("days", "left"), [(DAYS_KEPT - 0.01, 1), (DAYS_KEPT + 0.01, 0)])
def test_the_bin_keeps_a_game_for_its_days_however_old_it_is(data_folder, monkeypatch, days, left):
    put(data_folder, "old.json", finished(), played_at=0)
    theirs = put(data_folder, "theirs.json.1.deleted", b"{}")
    delete(0)
    later = time.time_ns() + int(days * DAY)
    monkeypatch.setattr(time, "time_ns", lambda: later)
    assert scanned(new_store()).bin.count == left
    assert len(list(data_folder.glob("old.json*"))) == left
    assert theirs.exists()


def test_the_game_in_play_stays_in_the_bin(data_folder):
    store = new_store()
    store.keep(new_match())
    past = scanned(store)
    past.delete(past.page(0, 1)[0])
    store.close()
    assert saved_files(data_folder) == []


def test_a_game_is_not_deleted_while_the_bin_could_not_hold_all_of_it(failing_disk):
    store = new_store()
    store.keep(match := new_match())
    with failing_disk("full"):
        play(match, "roll 6 2 1 1")
        past = scanned(store)
        past.delete(match)
    assert (past.count, store.notices) == (1, [NOT_DELETED])


def test_failing_to_bring_a_game_back_is_told(data_folder, failing_disk):
    put(data_folder, "mine.json", finished())
    delete(0)
    store = new_store()
    with failing_disk("read-only"):
        assert bring_back(store).bin.count == 1
    assert store.notices == [NOT_BROUGHT_BACK]


@pytest.mark.parametrize(("slow_by", "has_a_newer_file"), [(400, False), (400, True), (35, True)])
def test_a_clock_that_was_slow_does_not_shorten_the_stay(
    data_folder, monkeypatch, slow_by, has_a_newer_file
):
    now = time.time_ns()
    put(data_folder, "old.json", finished(), played_at=0)
    if has_a_newer_file:
        put(data_folder, "new.json", finished())
    monkeypatch.setattr(time, "time_ns", lambda: now - slow_by * DAY)
    delete(int(has_a_newer_file))
    for days, left in ((0, 1), (DAYS_KEPT - 1, 1), (DAYS_KEPT + 1, 0)):
        monkeypatch.setattr(time, "time_ns", lambda days=days: now + days * DAY)
        assert scanned(new_store()).bin.count == left
