"""Exporting and importing replay only the records that this computer has not checked before."""

import json
import shutil

import pytest

from game.engine.tasks import finish
from game.saves.records import file_date
from game.saves.transfer import copies, holdings, shelf
from tests.saves.games import FIXTURES, new_store, put
from tests.saves.test_transfer import bring, contents, exported, keep, matches

OLD = FIXTURES.with_name("folder-2")


@pytest.fixture
def replays(monkeypatch):
    seen, parse = [], copies.parse_record

    def counting(data, *rest):
        seen.append(data)
        return parse(data, *rest)

    for module in (copies, holdings):
        monkeypatch.setattr(module, "parse_record", counting)
    return seen


@pytest.fixture
def school(tmp_path):
    store = new_store(tmp_path / "school")
    for seed in range(5):
        keep(store, "Ann", "Bo", seed)
    return store


def read(store, *paths):
    intake = finish(store.transfer.intake())
    for path in paths:
        finish(intake.read(path))
    return intake.bundle


def take(store, *paths):
    return finish(store.transfer.bring_in(read(store, *paths))).games


def test_a_game_is_replayed_once_however_many_exports_hold_it(school, tmp_path, replays):
    home, first = new_store(), exported(school, tmp_path / "first.rollplayers")
    assert replays == []
    assert (take(home, first, first), len(replays)) == (5, 5)
    keep(school, "Ann", "Bo", 5)
    second = exported(school, tmp_path / "second.rollplayers")
    assert (take(home, first, second), len(replays)) == (1, 6)
    assert (take(school, exported(home, tmp_path / "back.rollplayers")), len(replays)) == (0, 6)
    assert read(home, first, second).contents.games == 6


def test_the_games_of_release_2_are_replayed_once_on_each_computer(tmp_path, replays):
    no_bin = shutil.ignore_patterns("*.deleted")  # which the index leaves out
    old = new_store(shutil.copytree(OLD, tmp_path / "old", ignore=no_bin))
    home, count = new_store(), take(new_store(), exported(old, tmp_path / "old.rollplayers"))
    replays.clear()
    assert take(old, exported(home, tmp_path / "home.rollplayers")) == 0
    assert take(home, exported(old, tmp_path / "old.rollplayers")) == 0
    assert count > 0 and replays == []


def test_an_old_export_gives_typed_names_their_games_though_those_are_here(tmp_path):
    home, fresh = new_store(), new_store(tmp_path / "fresh")
    take(home, shutil.copytree(OLD, tmp_path / "games", ignore=shutil.ignore_patterns("*.roster")))
    for store in (home, fresh):
        take(store, OLD)
    assert list(home.players.roster.facts_starting("given:"))
    assert home.players.roster == fresh.players.roster


def test_damage_to_a_game_that_is_here_already_still_refuses_the_export(school, tmp_path):
    home, file = new_store(), exported(school, tmp_path / "all.rollplayers")
    take(home, file)
    keep(school, "Ann", "Bo", 5)
    file.write_bytes(exported(school, file).read_bytes().replace(b"claim a1", b"claim z9", 1))
    bundle = read(home, file)
    assert 'no "z9"' in str(bundle.faults[0][1]) and not any(bundle.contents)


def test_a_record_that_was_changed_by_hand_is_checked_before_it_is_exported(school, tmp_path):
    spoilt, spaced, *_ = school.folder.glob("terr*.json")
    spoilt.write_bytes(spoilt.read_bytes().replace(b"claim a1", b"claim z99"))
    spaced.write_text(json.dumps(json.loads(spaced.read_bytes()), indent=4), "utf-16")
    bare = b'{"format": 1, "game": "territory", "events": []}'
    dateless = put(school.folder, "dateless.json", bare, 1)
    assert [name for name, _ in finish(school.transfer.gather(None)).faults] == [spoilt.name]
    assert bring(home := new_store(), exported(school, tmp_path / "all.rollplayers")) == (0, 5)
    assert file_date(dateless) in [match.started for match in matches(home.folder)]


def test_a_bundle_that_is_too_large_for_memory_comes_in_whole(school, tmp_path, monkeypatch):
    school.players.add_entry(school.players.add("Mia").id, "practice", {"sums": "1+1=2"})
    monkeypatch.setattr(shelf, "IN_MEMORY", 100)
    take(home := new_store(), exported(school, tmp_path / "all.rollplayers"))
    assert contents(home.folder) == contents(school.folder)
