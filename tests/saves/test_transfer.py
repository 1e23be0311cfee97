import json
import shutil
from itertools import permutations
from random import Random

import pytest

from game.engine.computer import Level
from game.engine.setup import Seat
from game.engine.tasks import finish
from game.games import GAMES
from game.players.roster import seat_key
from game.rules.sums import Sum
from game.saves.records import read_record, record_bytes
from game.saves.text_files import FileError
from game.saves.transfer import bundles
from game.saves.transfer.bundles import export_lines, read_source
from game.sums.notes import Attempt
from tests.saves.games import ENDINGS, FIXTURES, new_match, new_store, play, put, scanned

SAMPLES = FIXTURES.with_name("players")
COMPUTER = Seat(level=Level.EASY)


def exported(store, path, id=None):
    path.write_bytes(b"".join(export_lines(finish(store.transfer.gather(id)))))
    return path


def bring(store, path, **how):
    """Gives how many players and games are new."""
    return finish(store.transfer.bring_in(finish(read_source(path, GAMES)), **how))[:2]


def seed_of(copy):
    return json.loads(copy.data)["roll_and_claim"]["seed"]


def removed_among(store, path):
    return finish(store.transfer.removed_among(finish(read_source(path, GAMES))))


def keep(store, one, two, seed=1, events=ENDINGS[1]):
    match = play(new_match("territory", one, two, seed), *events)
    store.keep(match)
    store.put_away()
    return match


def give(store, match, seat, owner):
    store.players.give([seat_key(match.key, seat)], owner.id)


def matches(folder):
    return [read_record(path, GAMES) for path in folder.glob("terr*.json")]


def contents(folder):
    """All that a later run finds there, whatever the files are called."""
    players = new_store(folder).players
    progress = {id: players.progress(id) for id in players.roster.facts}
    return players.roster, progress, sorted(record_bytes(each, GAMES) for each in matches(folder))


def files(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def a_lesson(store, rng):
    """Gives how many games were counted."""
    players, counted = store.players, 0
    for _ in range(8):
        one, two = rng.sample(players.roster.profiles + (players.add("New"),) * 2, 2)
        match rng.randrange(6):
            case 0:
                players.change(one.id, name=rng.choice(["Ann", "Bo"]), group=rng.choice("AB"))
            case 1:
                players.merge(one.id, two.id)
            case 2:
                players.raise_figure(one.id, "stars/a", rng.randint(1, 3))
                players.add_entry(one.id, "round", {"sums": rng.random()})
            case 3:
                players.count(one.id, "games")
                counted += 1
            case 4:
                keep(store, one.seat, "Guest", rng.randrange(10**9))
            case 5 if (shared := store.latest_unfinished()) and len(shared.steps) < 4:
                store.keep(shared)
                play(
                    shared,
                    "roll 6 2 1 1",
                    rng.choice(["pass", "claim a1" if not shared.steps else "claim c3"]),
                )
                store.put_away()
    return counted


@pytest.mark.parametrize("seed", range(4))
def test_merging_loses_nothing_and_counts_nothing_twice_in_any_order(tmp_path, seed, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    rng, start = Random(seed), new_store(tmp_path / "start")
    keep(start, *(p.seat for p in start.players.add_all(["Ann", "Bo"])), events=())
    laptops = [shutil.copytree(start.folder, tmp_path / name) for name in "abc"]
    counted = sum(a_lesson(new_store(laptop), rng) for laptop in laptops)
    sources = {laptop: laptop for laptop in laptops}
    sources[laptops[0]] = exported(new_store(laptops[0]), tmp_path / "a.rollplayers")
    results = []
    for number, (home, *others) in enumerate(permutations(laptops)):
        store = new_store(shutil.copytree(home, tmp_path / str(number)))
        for laptop in (*others, home, others[0]):
            bring(store, sources[laptop])
        results.append(contents(store.folder))
    assert all(result == results[0] for result in results)
    roster, progress, _ = results[0]
    assert sum(progress[p.id].count("games") for p in roster.profiles) == counted
    lines = [(match.seed, *match.events) for match in matches(tmp_path / "0")]
    assert not any(one == other[: len(one)] for one, other in permutations(lines, 2))
    for laptop in laptops:
        its_roster, its_progress, _ = contents(laptop)
        assert roster | its_roster == roster
        assert all(progress[id] | each == progress[id] for id, each in its_progress.items())
        for line in ((match.seed, *match.events) for match in matches(laptop)):
            assert any(kept[: len(line)] == line for kept in lines)


def test_one_players_export_holds_their_games_and_nobody_elses(tmp_path):
    school, home = new_store(), new_store(tmp_path / "home")
    mia, leo = school.players.add_all(["Mia", "Leo"])
    school.players.raise_figure(mia.id, "stars/a", 2)
    for seed, seats in enumerate([(mia.seat, leo.seat), ("MIA", COMPUTER), (leo.seat, COMPUTER)]):
        keep(school, *seats, seed)
    give(school, keep(school, "Mimi", COMPUTER, 3), 1, mia)
    assert bring(home, exported(school, tmp_path / "mia", mia.id)) == (1, 2)
    assert (home.players.roster.profiles, home.players.progress(mia.id).stars) == ((mia,), 2)


def test_an_export_carries_the_players_language(tmp_path):
    school, home = new_store(), new_store(tmp_path / "home")
    olha = school.players.add("Ольга", settings={"language": "uk"})
    bring(home, exported(school, tmp_path / "olha", olha.id))
    home.player = home.players.roster.get(olha.id)
    assert home.settings.language == "uk"


def test_a_first_release_folder_comes_in_once_and_is_not_changed(tmp_path):
    store, old = new_store(), shutil.copytree(FIXTURES, tmp_path / "old")
    put(old, "by hand.json", b'{"format": 1, "game": "territory", "events": ["rolloff 5 3"]}', 1)
    put(old, "torn.json", b'{"format": 1, "game": "territory", "eve')
    put(old, "package.json", b'{"name": "not ours"}')
    before = files(old)
    assert [name for name, _ in finish(read_source(old, GAMES)).faults] == ["torn.json"]
    assert bring(store, old) == (0, 4)
    assert files(old) == before
    bring(store, shutil.copytree(old, tmp_path / "with new dates", copy_function=shutil.copy))
    assert scanned(store).count == 4


def test_a_game_in_the_bin_does_not_come_in_again(tmp_path):
    store = new_store()
    keep(store, "Ann", "Bo")
    file, past = exported(store, tmp_path / "all"), scanned(store)
    past.delete(past.page(0, 1)[0])
    assert bring(store, file) == (0, 0)


def test_sums_tried_after_an_undo_outlast_an_older_export(tmp_path, data_folder):
    store = new_store()
    match = keep(store, "Ann", "Bo", events=ENDINGS[1][:2])
    file = exported(store, tmp_path / "all")
    match.undo()
    match.annotate((Attempt(Sum((6, 1)), 7),))
    store.keep(match)
    bring(store, file)
    assert [len(each.noted_rolls()) for each in matches(data_folder)].count(1) == 1


def test_the_samples_open_whole():
    for source in (SAMPLES, SAMPLES / "everybody.rollplayers"):
        bundle = finish(read_source(source, GAMES))
        [mia] = bundle.roster.profiles
        assert (mia.name, mia.group, mia.look, mia.sums) == (
            "Mia B",
            "Owls",
            ("teal", "bow"),
            "two",
        )
        assert (mia.settings, bundle.roster.names_of(mia.id)) == (
            {"numerals": True},
            {"Mia B", "mia"},
        )
        progress = bundle.progress[mia.id]
        assert (progress.stars, progress.count("games"), len(progress.entries)) == (3, 1, 1)
        assert [copy.summary.seats[0].player_id for copy in bundle.games] == [mia.id]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'{"format": 2, "export"', b'{"format": 4, "export"', "newer than this version"),
        (b'{ "format": 1,', b'{ "format": 9,', "Line 3: The file has format 9"),
        (b'"games": 1', b'"games": 2', "not whole"),
        (b'"games": 1', b'"games": 0', "goes on after"),
        (b"claim a1", b"claim z9", "Line 3: Event 2"),
        (b'"players": {"', b'"players": {"../', "not a player’s id"),
        (b'"player_id": "', b'"player_id": "../', "Line 2: "),
        (b'"stars/sample": 3', b'"stars/sample": "3"', "must be a whole number"),
        (b'"two"]', b'"sixty"]', '"sums" must be'),
        (b'"Owls"', b"[]", "must be a time and a short value"),
        (b"roll-and-claim players", b"shopping", "not a file of players"),
    ],
)
def test_a_bad_export_is_refused_with_its_cause(tmp_path, old, new, cause):
    good = (SAMPLES / "everybody.rollplayers").read_bytes()
    assert old in good
    with pytest.raises(FileError, match=cause):
        finish(read_source(put(tmp_path, "bad.rollplayers", good.replace(old, new, 1)), GAMES))


def test_an_export_that_is_cut_anywhere_or_too_large_is_refused(tmp_path, monkeypatch):
    good = (SAMPLES / "everybody.rollplayers").read_bytes()
    for length in [*range(0, len(good), 97), good.index(b"\n") + 1]:
        with pytest.raises(FileError, match="not whole"):
            finish(read_source(put(tmp_path, "cut.rollplayers", good[:length]), GAMES))
    monkeypatch.setattr(bundles, "EXPORT_LIMIT", len(good) - 1)
    with pytest.raises(FileError, match="larger than the limit"):
        finish(read_source(SAMPLES / "everybody.rollplayers", GAMES))


def test_an_import_that_meets_a_full_disk_says_so_and_can_be_done_again(failing_disk, tmp_path):
    store = new_store()
    with failing_disk("full"), pytest.raises(FileError, match="No space left"):
        bring(store, SAMPLES)
    assert bring(store, SAMPLES) == (0, 1)
    assert store.save_all()
    assert contents(store.folder) == contents(shutil.copytree(SAMPLES, tmp_path / "samples"))


def test_tallies_follow_players_through_renames_and_merges():
    store = new_store()
    mia, double, other, leo = store.players.add_all(["Mia", "Mai", "Mia", "Leo"])
    for seed, one in enumerate([mia.seat, double.seat, "mai", other.seat]):
        match = keep(store, one, leo.seat, seed)
        if one == "mai":
            give(store, match, 1, double)
    store.players.merge(double.id, mia.id)
    store.players.change(mia.id, name="Mia B")
    tallies = [(tally.names, tally.wins) for tally in scanned(store).tallies]
    assert tallies == [(("Mia B", "Leo"), (3, 0)), (("Mia", "Leo"), (1, 0))]


@pytest.fixture
def zoe_everywhere(data_folder):
    """Zoë, once Zed, is in every kind of file. Leo has played her three times."""
    store = new_store()
    zoe, leo = store.players.add_all(["Zed", "Leo"])
    store.players.change(zoe.id, name="Zoë")
    zoe = store.players.roster.get(zoe.id)
    for profile in (zoe, leo):
        store.players.raise_figure(profile.id, "stars/a", 3)
    shared = keep(store, zoe.seat, leo.seat, 1, ["roll 6 2 1 1"])
    shared.annotate((Attempt(Sum((6, 2)), 8),))
    play(shared, "pass", "roll 6 2 1 1")
    shared.annotate((Attempt(Sum((6, 1)), 7),))
    store.remember_setup(shared.setup)
    keep(store, zoe.seat, COMPUTER, 2)
    give(store, keep(store, " zed", COMPUTER, 3), 1, zoe)
    at_home = play(new_match("territory", "ZOË", "Leo", 4), *ENDINGS[2])
    put(data_folder, "Zoë at home.json", at_home)
    give(store, at_home, 1, zoe)
    give(store, at_home, 2, leo)
    binned = keep(store, leo.seat, zoe.seat, 5)
    past = scanned(store)
    past.delete(binned)
    torn = json.dumps({"game": "territory", "seats": [{"name": "Zoë"}, {"name": "Leo"}]})
    put(data_folder, "torn.json.1.damaged", torn[:-3].encode())
    put(data_folder, "players.roster.77.saving", (data_folder / "players.roster").read_bytes())
    put(data_folder, "results.cache", "Zoë".encode())
    return store, zoe, leo


def traces(folder):
    spellings = ("zoë", r"zo\u00eb", "zed")
    texts = {name: (name + data.decode()).casefold() for name, data in files(folder).items()}
    return [name for name, text in texts.items() if any(each in text for each in spellings)]


def test_removing_a_player_leaves_no_name_and_spares_the_other_child(zoe_everywhere, data_folder):
    store, zoe, leo = zoe_everywhere
    assert finish(store.remove_player(zoe.id))
    store.keep_up(2)
    assert traces(data_folder) == []
    later = new_store()
    assert later.players.roster.profiles == (leo,)
    assert [path.stem for path in data_folder.glob("*.progress")] == [leo.id]
    past = scanned(later)
    assert (past.count, past.bin.count, past.tallies[0].wins) == (2, 1, (0, 1))
    notes = [step.note for step in later.latest_unfinished().steps]
    assert notes == [None, None, (Attempt(Sum((6, 1)), 7),)]
    assert b"Leo" in (data_folder / "torn.json.1.damaged").read_bytes()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be", "cp1252"])
def test_a_name_goes_from_a_damaged_file_in_any_encoding(data_folder, encoding):
    store = new_store()
    zoe = store.players.add("Zoë")
    torn = '{"game": "territory", "seats": [{"name": "Zoë"}, {"name": "José"}\0\0\0'
    path = put(data_folder, "territory-20260517-093000-0.json.1.damaged", torn.encode(encoding))
    assert finish(store.remove_player(zoe.id))
    assert path.read_bytes() == torn.replace("Zoë", "").encode(encoding)


def test_a_removed_player_comes_back_only_when_asked(zoe_everywhere, data_folder, tmp_path):
    store, zoe, _ = zoe_everywhere
    file, before = exported(store, tmp_path / "all"), sorted(m.seed for m in matches(data_folder))
    old = shutil.copytree(data_folder, tmp_path / "old", ignore=shutil.ignore_patterns("*.roster"))
    finish(store.remove_player(zoe.id))
    assert removed_among(store, file) == ["Zoë"]
    assert bring(store, file) == bring(store, old) == (0, 0)
    assert traces(data_folder) == []
    bring(store, file, with_removed=True)
    assert new_store().players.progress(zoe.id).stars == 3
    assert sorted(match.seed for match in matches(data_folder)) == sorted([*before, 4])


def test_a_removal_here_takes_nothing_from_another_computer(zoe_everywhere, data_folder, tmp_path):
    store, zoe, _ = zoe_everywhere
    other = new_store(shutil.copytree(data_folder, tmp_path / "other"))
    before = contents(other.folder)
    finish(store.remove_player(zoe.id))
    assert bring(other, data_folder) == (0, 0)
    assert contents(other.folder) == before


def test_another_running_copy_does_not_put_a_removed_player_back(zoe_everywhere, data_folder):
    store, zoe, _ = zoe_everywhere
    other = new_store()
    other.players.count(zoe.id, "games")
    finish(store.remove_player(zoe.id))
    other.players.count(zoe.id, "games")
    other.keep_up(2)
    assert traces(data_folder) == []
    assert not (data_folder / f"{zoe.id}.progress").exists()


def test_a_removal_that_fails_keeps_the_player_to_try_again(zoe_everywhere, data_folder, held):
    store, zoe, _ = zoe_everywhere
    with held("replace", "territory*"):
        assert not finish(store.remove_player(zoe.id))
    assert store.players.roster.get(zoe.id)
    assert finish(store.remove_player(zoe.id))
    assert traces(data_folder) == []


def with_undone_sums(store, one, two):
    """Each has a sum that stands, and one on a roll that was undone and passed by."""
    match = keep(store, one.seat, two.seat, events=())
    for answer in (1, 2, 3, 4):
        play(match, "roll 6 2 1 1").annotate((Attempt(Sum((6, 2)), answer),))
        play(match, "pass" if answer > 2 else f"claim {('a1', 'b1')[answer - 1]}")
    for _ in range(3):
        match.undo()
    play(match, "pass", "roll 1 1 1 1", "pass", "roll 1 1 1 1", "pass")
    assert match.state.outcome and len(match.dropped) == 2
    return match


def answers(match):
    return sorted((roll.player, roll.step.note[0].answer) for roll in match.noted_rolls())


def test_a_removal_takes_that_childs_undone_sums_and_keeps_the_others(data_folder):
    store = new_store()
    mia, leo = store.players.add_all(["Mia", "Leo"])
    with_undone_sums(store, mia, leo)
    finish(store.remove_player(mia.id))
    assert [*map(answers, matches(data_folder))] == [[(2, 2), (2, 4)]]


def test_one_childs_export_holds_nothing_of_the_other_and_merges_back_whole(tmp_path, data_folder):
    school, home = new_store(), new_store(tmp_path / "home")
    mia, leo = school.players.add_all(["Mia", "Leo"])
    whole = with_undone_sums(school, mia, leo)
    file = exported(school, tmp_path / "mia", mia.id)
    assert b"Leo" not in file.read_bytes() and leo.id.encode() not in file.read_bytes()
    bring(home, file)
    assert [*map(answers, matches(home.folder))] == [[(1, 1), (1, 3)]]
    assert bring(school, file) == (0, 0)
    bring(home, data_folder)
    for folder in (home.folder, data_folder):
        [match] = matches(folder)
        assert (match.setup, answers(match)) == (whole.setup, answers(whole))


def test_a_game_played_on_at_home_gets_the_other_childs_sums_back_at_school(tmp_path, data_folder):
    school, home = new_store(), new_store(tmp_path / "home")
    mia, leo = school.players.add_all(["Mia", "Leo"])
    begun = keep(school, leo.seat, mia.seat, events=["roll 6 2 1 1"])
    begun.annotate((Attempt(Sum((6, 2)), 9),))
    play(begun, "pass")
    bring(home, exported(school, tmp_path / "mia", mia.id))
    home.keep(further := home.latest_unfinished())
    play(further, "roll 6 2 1 1").annotate((Attempt(Sum((6, 2)), 8),))
    play(further, "claim a1")
    bring(school, home.folder)
    [match] = matches(data_folder)
    assert (match.setup, answers(match)) == (begun.setup, [(1, 9), (2, 8)])


def test_two_computers_that_each_removed_a_child_end_with_one_game(tmp_path, data_folder):
    one = new_store()
    mia, leo = one.players.add_all(["Mia", "Leo"])
    whole = with_undone_sums(one, mia, leo)
    two = new_store(shutil.copytree(data_folder, tmp_path / "two"))
    finish(one.remove_player(mia.id))
    finish(two.remove_player(leo.id))
    files = exported(two, tmp_path / "from two"), exported(one, tmp_path / "from one")
    for store, file in zip((one, two), files, strict=True):
        bring(store, file, with_removed=True)
        assert [*map(answers, matches(store.folder))] == [answers(whole)]
        assert [(each.names, sum(each.wins)) for each in scanned(store).tallies] == [
            (("Mia", "Leo"), 1)
        ]


def test_removing_a_player_takes_no_game_by_its_typed_name(data_folder):
    store = new_store()
    for seed in range(4):
        keep(store, "Sam", COMPUTER, seed)
    renamed, first, second = store.players.add_all(["Sam"] * 3)
    store.players.change(renamed.id, name="Samuel")
    for sam in (renamed, first, second):
        assert not finish(store.transfer.gather(sam.id)).games
        assert finish(store.remove_player(sam.id))
    assert len(matches(data_folder)) == 4


@pytest.mark.parametrize("two", [COMPUTER, Seat("Leo")])
@pytest.mark.parametrize("erases", [True, False])
def test_a_copy_that_is_idle_on_a_game_does_not_put_a_name_back(data_folder, erases, two):
    store = new_store()
    zoe = store.players.add("Zoë")
    other = new_store()
    other.keep(match := new_match("territory", zoe.seat, two))
    assert finish(store.erase_games_and_names() if erases else store.remove_player(zoe.id))
    other.keep_up(2)
    assert traces(data_folder) == []
    play(match, "roll 6 2 1 1")
    other.remember_setup(new_match("territory", zoe.seat, two).setup)
    other.close()
    assert traces(data_folder) == []
    assert len(matches(data_folder)) == (not erases and not two.is_computer)


@pytest.mark.parametrize("kept", [1, 2, 3])
def test_a_name_that_a_damaged_file_cuts_short_goes_too(data_folder, kept):
    store = new_store()
    start = b'{"game": "territory", "seats": [{"name": "Leo"}, {"name": "'
    torn = put(data_folder, "torn.json.1.damaged", start + "Zoë".encode()[:kept])
    assert finish(store.remove_player(store.players.add("Zoë").id))
    assert torn.read_bytes() == start


@pytest.mark.parametrize("ending", [b"", b"\r\n"])
def test_an_exports_line_ends_do_not_matter(tmp_path, ending):
    good = (SAMPLES / "everybody.rollplayers").read_bytes()
    edited = put(tmp_path, "edited.rollplayers", b"\r\n".join(good.splitlines()) + ending)
    assert bring(new_store(), edited) == (1, 1)
