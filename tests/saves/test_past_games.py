import pytest

from game.engine.computer import Level
from game.engine.setup import Seat
from game.engine.tasks import finish
from game.saves.games import index
from game.saves.games.index import INDEX_FILE
from game.saves.games.tallies import Tally
from tests.saves.games import finished, new_match, new_store, put, record, scanned, told


def library(folder, *matches):
    """The first is the last played."""
    return [put(folder, f"{n}.json", match, played_at=-n) for n, match in enumerate(matches)]


def first_names(matches):
    return [match.setup.name(1) for match in matches]


def only_listed(store):
    past = store.past_games()
    scan = past.scan()
    while not past.listed:
        next(scan)
    return past, scan


def test_a_page_reads_only_its_own_games_and_only_once(data_folder, records_read):
    library(data_folder, *(new_match(one=name) for name in "ABCDEFG"))
    past, _ = only_listed(new_store())
    assert (past.count, past.tallied, records_read) == (7, False, [])
    assert first_names(past.page(2, 3)) == ["C", "D", "E"]
    assert past.page(2, 3) == past.page(2, 3)
    assert len(records_read) == 3
    assert first_names(past.page(6, 3)) == ["G"]
    assert past.page(7, 3) == []


def test_files_that_do_not_open_leave_no_gap_and_only_our_damaged_ones_move(data_folder):
    others = [record(events=["pass"]), record(format=4), b'{"name": "not a game"}']
    paths = library(data_folder, new_match(one="A"), *others, new_match(one="B"))
    store = new_store()
    past, _ = only_listed(store)
    assert first_names(past.page(0, 2)) == ["A", "B"]
    assert (past.count, len(store.notices)) == (2, 2)
    assert [path.exists() for path in paths] == [True, False, True, True, True]


def test_tallies_follow_the_players_whichever_seats_they_had(data_folder):
    easy, expert = Seat(level=Level.EASY), Seat(level=Level.EXPERT)
    library(
        data_folder,
        finished(2, "Ann", expert),
        finished(1, "Ann", "Bo"),
        finished(2, "Bo", "ann"),
        finished(1, "Bo", "Ann"),
        finished(None, "Bo", "Ann"),
        new_match("territory", "Ann", "Bo"),
        finished(1, "Ann", easy),
    )
    assert scanned(new_store()).tallies == [
        Tally("territory", ("Ann", "Bo"), (None, None), (2, 1), 1),
        Tally("territory", ("Ann", "Computer"), (None, Level.EXPERT), (0, 1), 0),
        Tally("territory", ("Ann", "Computer"), (None, Level.EASY), (1, 0), 0),
    ]


def test_a_name_that_looks_like_a_computers_takes_none_of_its_wins(data_folder):
    library(data_folder, finished(1, "Computer (Easy)", Seat(level=Level.EASY)))
    assert [tally.wins for tally in scanned(new_store()).tallies] == [(1, 0)]


def test_a_second_scan_replays_only_what_changed(data_folder, records_read):
    paths = library(data_folder, finished(1), finished(1), finished(1), new_match())
    scanned(new_store())
    paths[0].unlink()
    put(data_folder, paths[1].name, finished(2))
    records_read.clear()
    assert [tally.wins for tally in scanned(new_store()).tallies] == [(1, 1)]
    assert len(records_read) == 1


def test_a_scan_that_is_cut_short_keeps_its_work(data_folder, records_read, monkeypatch):
    monkeypatch.setattr(index, "SUMMARIES_A_LINE", 2)
    library(data_folder, *[finished()] * 5)
    _, scan = only_listed(new_store())
    while len(records_read) < 4:
        next(scan)
    scan.close()
    scanned(new_store())
    assert len(records_read) == 5


@pytest.mark.parametrize(
    ("good", "bad"), [(b"1]", b"7]"), (b"1]", b"2]"), (b'"', b"\xff"), (b" ", b"\n")]
)
def test_a_damaged_index_changes_no_tally(data_folder, good, bad):
    library(data_folder, finished(1))
    tallies = scanned(new_store()).tallies
    cache = data_folder / INDEX_FILE
    assert good in cache.read_bytes()
    cache.write_bytes(cache.read_bytes().replace(good, bad))
    assert scanned(new_store()).tallies == tallies


@pytest.mark.parametrize("steps_before", range(8))
def test_deleting_at_any_point_of_a_scan_leaves_true_tallies(data_folder, steps_before):
    paths = library(data_folder, finished(1), finished(2, "Cy"), finished(2))
    past, scan = only_listed(new_store())
    for _ in range(steps_before):
        next(scan, None)
    past.delete(past.page(1, 1)[0])
    finish(past.scan())
    assert past.tallies == [Tally("territory", ("Ann", "Bo"), (None, None), (1, 1), 0)]
    assert (past.count, paths[1].exists()) == (2, False)


def test_a_deleted_games_names_leave_the_index_too(data_folder):
    library(data_folder, finished(1, "Secret"))
    past = scanned(new_store())
    past.delete(past.page(0, 1)[0])
    finish(past.scan())
    assert past.tallies == []
    assert b"Secret" not in (data_folder / INDEX_FILE).read_bytes()


def test_a_read_only_folder_can_be_browsed_but_not_deleted_from(data_folder, failing_disk):
    library(data_folder, finished(), new_match(one="Cy"))
    with failing_disk("read-only"):
        store = new_store()
        past = scanned(store)
        past.delete(past.page(0, 1)[0])
        assert store.latest_unfinished().setup.name(1) == "Cy"
    assert (past.count, len(past.tallies)) == (2, 1)
    assert told(store) == ["The game could not be deleted."]


def test_a_line_of_the_index_that_cannot_be_read_does_not_stay(data_folder):
    library(data_folder, finished())
    scanned(new_store())
    with (data_folder / "games.index").open("ab") as index:
        index.write(b"00000000 a deleted game of Wilhelmina\n")
    scanned(new_store())
    assert b"Wilhelmina" not in (data_folder / "games.index").read_bytes()
