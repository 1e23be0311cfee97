"""A match of rounds in its records, and the lasting score in its players' progress."""

import json
from dataclasses import replace

import pytest

from game.engine.rounds import Rounds
from game.engine.tasks import finish
from game.games import GAMES
from game.play.standings import lasting_score, note_match
from game.rules.territory import TerritoryOptions
from game.saves.records import parse_record, record_bytes
from game.saves.text_files import FileError
from game.scene.base import Services
from tests.saves.games import new_store
from tests.saves.test_transfer import bring, exported
from tools.drive.screens.games import PEOPLE, game_of

OPTIONS = TerritoryOptions(first=1)
FIRST_WINS = ("roll 6 2 3 5", "claim c2", *("roll 6 2 3 5", "pass") * 3)


def a_round(*earlier, seats=PEOPLE, id=1):
    match = game_of(OPTIONS, FIRST_WINS, seats)
    match.rounds = Rounds(id, OPTIONS, earlier)
    return match


def test_a_record_holds_its_match():
    match = a_round()
    match.rounds = Rounds(5, replace(OPTIONS, dice=(3, 4)), (None, 2), (1,), 6, True)
    assert parse_record(record_bytes(match, GAMES), GAMES).rounds == match.rounds


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"winners": [3]}, "There is no seat 3."),
        ({"winners": [True]}, "There is no seat"),
        ({"winners": [2, 2]}, "The match was over before this round."),
        ({"helped": [1]}, "There are more handicaps than rounds."),
        ({"chosen": {"players": 3}}, "must have as many players"),
        ({"chosen": {"dice": [4, 6]}}, "3, 4 or 5 dice, not 6"),
        ({"id": "one"}, '"id" must be a whole number'),
    ],
)
def test_a_bad_match_is_refused_with_its_cause(change, cause):
    record = json.loads(record_bytes(a_round(), GAMES))
    record["roll_and_claim"]["rounds"] |= change
    with pytest.raises(FileError) as refusal:
        parse_record(json.dumps(record).encode(), GAMES)
    assert str(refusal.value).startswith('In "rounds": ') and cause in str(refusal.value)


def test_a_match_travels_between_rounds_and_an_old_export_does_not_reopen_it(tmp_path):
    home, school, match = new_store(tmp_path / "home"), new_store(tmp_path / "school"), a_round()
    home.keep(match)
    between = exported(home, tmp_path / "between")
    bring(school, between)
    assert school.latest_unfinished().rounds_now.winners == (1,)
    match.hand_on()
    home.save_all()
    bring(school, exported(home, tmp_path / "later"))
    for store in (home, school):
        assert bring(store, between) == (0, 0) and store.latest_unfinished() is None


def test_the_lasting_score_merges_and_goes_with_a_removed_player(tmp_path):
    home, school = (Services(new_store(tmp_path / name), None) for name in ("home", "school"))
    mia, sam, zoe = map(home.store.players.add, ("Mia", "Sam", "Zoë"))
    ours = a_round(1, seats=(mia.seat, sam.seat), id=1)
    note_match(home, ours)
    note_match(home, a_round(1, seats=(mia.seat, zoe.seat), id=2))
    note_match(home, a_round(seats=(mia.seat, sam.seat), id=3))  # which is not over
    bring(school.store, exported(home.store, tmp_path / "first"))
    note_match(home, a_round(1, seats=(mia.seat, sam.seat), id=4))
    note_match(school, a_round(1, seats=(sam.seat, mia.seat), id=5))
    for source, target in ((home, school), (school, home)) * 2:
        bring(target.store, exported(source.store, tmp_path / "export"))
    assert lasting_score(home, ours) == lasting_score(school, ours) == (2, 1)
    assert sam.id.encode() not in exported(home.store, tmp_path / "hers", mia.id).read_bytes()

    home.store.players.merge(zoe.id, sam.id)
    assert lasting_score(home, ours) == (3, 1)
    assert finish(home.store.remove_player(sam.id))
    assert lasting_score(home, ours) == ()
