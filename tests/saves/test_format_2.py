"""Files that release 2.0 wrote. Every later version must open them: never rewrite them."""

import json
import shutil
from dataclasses import replace

import pytest

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Seat, Setup
from game.games import GAMES
from game.rules.grid import PUBLISHED_BOARDS
from game.rules.territory import TerritoryOptions
from game.saves.games.tallies import Tally
from game.saves.records import OWN_KEY, parse_record, read_record, record_bytes, setup_bytes
from game.saves.text_files import FileError
from tests.saves.games import (
    EVERY_GAME,
    FIXTURES,
    everything,
    new_store,
    play,
    put,
    record,
    scanned,
)

SAMPLES = FIXTURES.with_name("format-2")
RECORDS = [
    path for path in FIXTURES.parent.glob("format-*/*.json") if b"events" in path.read_bytes()
]
SMALL_BOARD = (3, 4, 4, 5, 5, 6, 6, 7, 7, 7, 8, 8, 9, 9, 10, 48)
THREE = Setup(
    TerritoryOptions(
        players=3,
        board=SMALL_BOARD,
        scoring=3,
        dice=(5, 4, 3),
        sums=("add-two", "published", "times"),
    ),
    (
        Seat("Wilhelmina Anna-Maria Montgomery Kowalska-Featherstonehaugh"),
        Seat(level=Level.EASY),
        Seat("李"),
    ),
)


def format_of(data):
    return json.loads(data)["format"]


def without_empty_keys(document):
    return document | {OWN_KEY: {key: part for key, part in document[OWN_KEY].items() if part}}


def game_of(game, names, events, **options):
    options = EVERY_GAME[game].options.from_json({"players": len(names), "first": 1} | options)
    return record_bytes(play(Match(Setup(options, tuple(map(Seat, names)))), *events), EVERY_GAME)


def test_territory_for_three():
    match = read_record(SAMPLES / "territory.json", GAMES)
    assert match.setup == THREE
    assert match.state.summary() == {"scores": [2, 2, 2]}
    match.redo()
    assert (match.state.turn, match.state.summary()) == (2, {"scores": [3, 2, 2]})


def test_terragon_with_a_head_start():
    match = read_record(SAMPLES / "terragon.json", GAMES)
    assert [sum(hand.values()) for hand in match.state.summary()["hands"]] == [9, 12]


def test_a_whole_data_folder(data_folder):
    shutil.copytree(SAMPLES, data_folder)
    store, team = new_store(games=EVERY_GAME), ("Ann", "Bo", "Cy", "Di")
    assert store.last_setup("territory", 2) == THREE
    assert store.last_setup("snake", 2).names == team
    assert store.boards == {"First times": SMALL_BOARD}
    past = scanned(store)
    assert (past.count, past.tallies) == (3, [Tally("snake", team, (None,) * 4, (1,) * 4, 0)])
    assert store.notices == []


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_sample_is_written_again_whole_in_the_newest_format(path):
    match, sample = read_record(path, EVERY_GAME), json.loads(path.read_bytes())
    written = json.loads(record_bytes(match, EVERY_GAME))
    assert without_empty_keys(written) == without_empty_keys(sample | {"format": 3})
    for number in (1, 2, 3):
        renumbered = json.dumps(sample | {"format": number}).encode()
        assert everything(parse_record(renumbered, EVERY_GAME)) == everything(match)


def test_the_first_releases_preferences_are_written_again_whole(data_folder):
    shutil.copytree(FIXTURES, data_folder)
    store = new_store()
    store.remember_setup(store.last_setup("territory", 1))
    store.save_board(*store.boards.popitem())
    for volume in (0, store.settings.volume):
        store.settings = replace(store.settings, volume=volume)
    for name in ("settings.json", "setups.json", "boards.json"):
        now, then = (json.loads((folder / name).read_bytes()) for folder in (data_folder, FIXTURES))
        assert now == then | {"format": 3}


def test_a_record_with_no_seed_has_the_first_releases_dice():
    assert parse_record(record(events=["rolloff 2 1"]), GAMES).seed == 999847072372003


def test_every_file_is_written_in_the_newest_format(data_folder):
    store, setup = new_store(), Setup(TerritoryOptions())
    store.remember_setup(setup)
    store.save_board("Old", PUBLISHED_BOARDS[0])
    store.settings = replace(store.settings, volume=1)
    store.players.count(store.players.add("Mia").id, "games")
    store.keep(Match(setup))
    kept = [path for path in data_folder.iterdir() if path.suffix not in (".index", ".lock")]
    assert [format_of(path.read_bytes()) for path in kept] == [3] * 6
    assert format_of(setup_bytes(setup)) == 3


@pytest.mark.parametrize("players", range(1, 5))
def test_a_record_has_a_seat_for_each_player(players):
    options = {"players": players}
    assert (
        parse_record(record("snake", options=options), EVERY_GAME).setup.seats
        == (Seat(),) * players
    )
    with pytest.raises(FileError, match=r'"seats" must hold \w+ players?, not 5'):
        parse_record(record("snake", options=options, **{OWN_KEY: {"seats": [{}] * 5}}), EVERY_GAME)


def test_tallies_of_three_of_a_shared_lead_and_of_a_team(data_folder):
    passes, claim = ["roll 1 1 1 1", "pass"], ["roll 6 2 1 1", "claim a1"]
    wall = [text for n in range(5) for text in ("roll 1 1 1", f"block {'abcde'[n]}{n + 1}")]
    games = [
        game_of("territory", "ABC", claim + passes * 5),
        game_of("territory", "cab", passes + claim + passes * 4),
        game_of("territory", "BCA", claim + ["roll 6 2 1 1", "claim b1"] + passes * 4, scoring=3),
        game_of("snake", "AB", wall),
        game_of("snake", "BA", wall),
        game_of("snake", "A", wall),
    ]
    for number, data in enumerate(games):
        put(data_folder, f"{number}.json", data, played_at=-number)
    for _ in ("from the records", "from the index"):
        assert scanned(new_store(games=EVERY_GAME)).tallies == [
            Tally("territory", ("A", "B", "C"), (None,) * 3, (2, 0, 0), 1),
            Tally("snake", ("A", "B"), (None,) * 2, (0, 0), 2),
            Tally("snake", ("A",), (None,), (0,), 1),
        ]
