"""Damage to the roster, to progress and to exports: it is refused in words, or does no harm."""

import json
import os
from random import Random

import pytest

from game.engine.tasks import finish
from game.games import GAMES
from game.players.assignments import next_assignment
from game.players.looks import Look
from game.saves.people.player_json import LARGEST_NUMBER
from game.saves.text_files import LARGE_LIMIT, FileError
from game.saves.transfer.bundles import read_source
from tests.saves.fuzzing import mutations
from tests.saves.games import ROOT, new_store, put, told

SAMPLES = ROOT / "tests" / "fixtures" / "players"
WITH_TASKS = SAMPLES.with_name("format-3") / "tasks.rollplayers"
MIA = "55d1791a53b4712c"
ROSTER, PROGRESS, EXPORT = "players.roster", f"{MIA}.progress", "everybody.rollplayers"
MUTATIONS = int(os.environ.get("MUTATIONS", 40))
WHOLESALE = {
    "empty": (lambda data: b"", "empty"),
    "cut": (lambda data: data[: len(data) // 2], "not valid JSON"),
    "zeroed": (lambda data: bytes(len(data)), "not a text file"),
    "a list": (lambda data: b"[]", "must be an object"),
    "deep": (lambda data: data.replace(b": {", b": " + b"[" * 10**5, 1), "nested too deeply"),
    "long number": (lambda data: data.replace(b": 2", b": " + b"9" * 10**5, 1), "100 digits"),
    "oversize": (lambda data: data + b" " * LARGE_LIMIT, "limit of 16 MB"),
}


def put_samples(folder):
    for name in (ROSTER, PROGRESS):
        put(folder, name, (SAMPLES / name).read_bytes())


def play_on(store):
    """Changes all that there is to change. What was changed must open again."""
    players = store.players
    new = players.add_the_guest("Sam", Look())
    for id in (None, *players.roster.facts):
        players.count(id, "games")
        if task := next_assignment(players.roster, id, players.progress(id)):
            players.count(id, task.count_key)
        players.raise_figure(id, "prizes", players.progress(id).stars + 1)
        players.add_entry(id, "practice", {"sums": "3+4=7"})
    players.change(MIA, name="Maya")
    players.merge(new.id, MIA)
    again = new_store(store.folder)
    assert again.players.roster.facts[new.id]["name"].value == "Sam"
    assert again.players.roster == players.roster
    assert again.players.progress(new.id) == players.progress(new.id)
    assert told(again) == []


@pytest.mark.parametrize("name", [ROSTER, PROGRESS])
@pytest.mark.parametrize("kind", WHOLESALE)
def test_a_damaged_file_is_kept_byte_for_byte_and_named_with_its_fault(data_folder, name, kind):
    damage, cause = WHOLESALE[kind]
    put_samples(data_folder)
    data = put(data_folder, name, damage((SAMPLES / name).read_bytes())).read_bytes()
    store = new_store()
    play_on(store)
    [notice] = told(store)
    assert name in notice
    assert cause in notice
    assert (data_folder / f"{name}.1.damaged").read_bytes() == data
    assert list(data_folder.glob(f"{PROGRESS}*"))


@pytest.mark.parametrize("name", [ROSTER, PROGRESS])
def test_a_mangled_file_is_kept_or_can_be_played_on(tmp_path, name):
    for number, data in enumerate(mutations((SAMPLES / name).read_bytes(), Random(1), MUTATIONS)):
        put_samples(folder := tmp_path / str(number))
        put(folder, name, data)
        store = new_store(folder)
        store.players.progress(MIA)
        if store.notices:
            assert name in told(store)[0]
            assert [path.read_bytes() for path in folder.glob(f"{name}*")] == [data]
        else:
            play_on(store)


@pytest.mark.parametrize("sample", [SAMPLES / EXPORT, WITH_TASKS], ids=["format 2", "with tasks"])
def test_a_mangled_export_is_refused_or_can_be_brought_in_and_played_on(tmp_path, sample):
    lines, rng = sample.read_bytes().splitlines(), Random(1)
    for number in range(MUTATIONS):
        at = rng.randrange(len(lines))
        mangled = [*lines[:at], *mutations(lines[at], rng, 1), *lines[at + 1 :], b""]
        try:
            bundle = finish(read_source(put(tmp_path, EXPORT, b"\n".join(mangled)), GAMES))
        except FileError:
            continue
        store = new_store(tmp_path / str(number))
        finish(store.transfer.bring_in(bundle))
        play_on(store)
        assert finish(read_source(store.folder, GAMES)).faults == []


@pytest.mark.parametrize("limit", ["time", "guests", "stars"])
def test_the_largest_numbers_that_open_can_be_played_on(data_folder, limit):
    roster, progress = (json.loads((SAMPLES / name).read_bytes()) for name in (ROSTER, PROGRESS))
    match limit:
        case "time":
            roster["players"][MIA]["hat"][0] = LARGEST_NUMBER
        case "guests":
            roster["guests"] = LARGEST_NUMBER
        case "stars":
            progress["figures"] |= dict.fromkeys(("stars/a", "stars/b"), LARGEST_NUMBER)
    put(data_folder, ROSTER, json.dumps(roster).encode())
    put(data_folder, PROGRESS, json.dumps(progress).encode())
    store = new_store()
    play_on(store)
    assert told(store) == []
