import json
from datetime import UTC, datetime
from random import Random

import pytest

from game.engine.computer import Level
from game.engine.setup import Seat, SumHelp
from game.games import GAMES
from game.saves.records import OWN_KEY, parse_record, read_record, record_bytes
from game.saves.text_files import LARGE_LIMIT, FileError
from tests.saves.fuzzing import mutations
from tests.saves.games import FIXTURES, everything, new_match, play_one, put, record, rolling_off

CLAIM = ["rolloff 2 1", "roll 6 2 1 3", "claim a1"]


def own(game="territory", events=CLAIM, **keys):
    return record(game, events, **{OWN_KEY: keys})


@pytest.mark.parametrize("game", ["territory", "terragon"])
@pytest.mark.parametrize("seed", range(2))
def test_a_record_holds_everything_through_play_undo_and_redo(game, seed):
    rng = Random(seed)
    seats = Seat("Zoë", sum_help=SumHelp.WORK_IT_OUT), Seat(level=Level.EASY)
    match = rolling_off(new_match(game, *seats, seed=seed))
    while not match.state.outcome:
        rng.choices([match.undo, match.redo, lambda: play_one(match, rng)], [1, 1, 14])[0]()
        assert everything(parse_record(record_bytes(match, GAMES), GAMES)) == everything(match)


def test_the_public_keys_alone_open_as_two_people():
    match = parse_record(record("terragon", ["start 0,0 1,0 0,1"], options={"first": 2}), GAMES)
    assert match.setup.seats == (Seat(), Seat())
    assert not match.setup.real_dice
    assert match.state.turn == 2


def test_a_record_with_no_seed_gets_one_from_its_game_and_not_its_spelling():
    seed = parse_record(record(events=CLAIM), GAMES).seed
    assert (
        parse_record(record(events=[f" {text.upper()}" for text in CLAIM], note=1), GAMES).seed
        == seed
    )
    assert parse_record(record(events=CLAIM[:2]), GAMES).seed != seed


def test_a_record_with_no_date_takes_its_files(tmp_path):
    path = put(tmp_path, "old.json", record(), played_at=0)
    assert read_record(path, GAMES).started == datetime(2023, 11, 14, 22, 13, 20, tzinfo=UTC)


def test_another_programs_keys_are_passed_over():
    theirs = record(events=CLAIM, seed="abc", seats=3, redo={}, started=None, id=2**127)
    assert len(parse_record(theirs, GAMES).steps) == 3


def test_cutting_the_events_short_by_hand_leaves_a_good_record():
    assert len(parse_record(own(events=CLAIM[:2], sums={"3": "6+2"}), GAMES).steps) == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_a_record_opens_after_a_text_editor(encoding):
    path = FIXTURES / "territory.json"
    text = path.read_text("utf-8").replace("\n", "\r\n").replace("claim e2", " Claim   E2 ")
    assert everything(parse_record(text.encode(encoding), GAMES)) == everything(
        read_record(path, GAMES)
    )


@pytest.mark.parametrize(
    "name",
    ["", "  a  b ", "../../x", 'a"\\\n\0', "李 🎲", "\ud83c", "\\\udc00", "x" * 5000],
    ids=range(8),
)
def test_names_are_stored_unchanged(name):
    data = record_bytes(new_match(one=name), GAMES)
    assert json.loads(data.decode("utf-8"))[OWN_KEY]["seats"][0]["name"] == name
    assert parse_record(data, GAMES).setup.seats[0].name == name


REFUSALS = [
    (b" \n", "empty", None),
    (b"\x89PNG\0\0\0", "not a text file", None),
    (b'{"format": 1,\n "game', "Unterminated string at line 2, column 2", None),
    (b"[]", "must be an object, not a list", None),
    (b"[" * 500_000, "nested too deeply", None),
    (b'{"format": ' + b"9" * 500_000 + b"}", "more than 100 digits", None),
    (b'{"format": NaN}', "NaN", None),
    (b'{"format": 1, "format": 1}', '"format" appears twice', None),
    (b'{"game": "territory"}', '"format" is missing', None),
    (b'{"format": 1, "game": "territory"}', '"events" is missing', None),
    (b'{"format": 4, "game": "chess"}', "newer", None),
    (record(format=0), '"format" must be 1 or 2 or 3, not 0', None),
    (record(format=True), '"format" must be a whole number, not true', None),
    (record("chess"), 'not "chess"', None),
    (record(options=[]), '"options" must be an object', None),
    (record(options={"scoring": 4}), '"scoring" must be 1, 2 or 3', None),
    (record(events=["rolloff 2 1", 7]), "must be text in quotes, not 7", 2),
    (record(events=["pass", "nonsense"]), "roll-off must come first", 1),
    (record(events=[*CLAIM, "roll 6 2 1 1", "claim a1"]), "already taken", 5),
    (record(events=["rolloff 2 1"] * 60_000), "A roll must come next", 2),
    (record("terragon", ["rolloff 2 1", "start 1001,0 1000,0 999,0"]), "1,000", 2),
    (record(**{OWN_KEY: []}), "must be an object", None),
    (own(seats=[{}]), "two players, not 1", None),
    (own(seats=[{}, {"name": 5}]), '"name" must be text', None),
    (own(seats=[{}, {"level": "god"}]), '"level" must be "easy" or', None),
    (own(seats=[{"sum_help": []}, {}]), '"sum_help" must be', None),
    (own(real_dice=1), "true or false, not 1", None),
    (own(seed=1.5), '"seed" must be a whole number', None),
    (own(started="soon"), '"started" must be a date', None),
    (own(started="0001-01-01T00:00:00+23:00"), '"started" must be a date', None),
    (own(sums={"3": "4+4"}), "cannot be made from the dice 6 2 1 3", 3),
    (own(sums={"3": "6+1"}), "does not make the square's 8", 3),
    (own(sums={"3": "8"}), "not a sum", 3),
    (own(sums={"2": "6+2"}), "Only a claim", 2),
    (own(attempts={"2": [{"sum": "5+1", "answer": 6}]}), "cannot be made", 2),
    (own(attempts={"2": [{"sum": "6+1", "answer": 1000}]}), "0 to 999, not 1000", 2),
    (own(sums={"3": "6*1+2"}), 'not of the kind "published"', 3),
    (own(attempts={"3": [{"sum": "6+1", "answer": 7}]}), "Only a roll", 3),
    (own(redo=["roll 6 2 1 1", "claim a1"]), 'Event 2 of "redo": Square a1', None),
    (own(rolls_ahead=[[1, 2, 7]]), "1 to 6, not 7", None),
    (own(rolls_ahead=[[]]), "one to five dice", None),
]


@pytest.mark.parametrize(("data", "cause", "event"), REFUSALS, ids=range(len(REFUSALS)))
def test_a_refusal_names_the_cause_and_the_event(data, cause, event):
    with pytest.raises(FileError) as refusal:
        parse_record(data, GAMES)
    assert cause in str(refusal.value)
    assert len(str(refusal.value)) < 200
    assert refusal.value.event == event


def test_the_size_limit_is_exact(tmp_path):
    assert read_record(put(tmp_path, "a", record().ljust(LARGE_LIMIT)), GAMES).steps == []
    with pytest.raises(FileError, match="16 MB"):
        read_record(put(tmp_path, "b", record().ljust(LARGE_LIMIT + 1)), GAMES)


@pytest.mark.parametrize(("name", "cause"), [("nothing.json", "no file"), ("", "folder")])
def test_a_path_that_is_no_file_is_refused(tmp_path, name, cause):
    with pytest.raises(FileError, match=cause):
        read_record(tmp_path / name, GAMES)


@pytest.mark.parametrize("name", ["territory.json", "terragon.json"])
def test_a_mangled_record_is_refused_or_opens_whole(name):
    refused = opened = 0
    for data in mutations((FIXTURES / name).read_bytes(), Random(name), 700):
        try:
            match = parse_record(data, GAMES)
        except FileError:
            refused += 1
            continue
        opened += 1
        assert everything(parse_record(record_bytes(match, GAMES), GAMES)) == everything(match)
        while match.undone:
            match.redo()
    assert refused and opened
