"""Hints, verdicts and the words for a turn."""

from random import Random

import pytest

from game.engine.computer import Level
from game.engine.tasks import finish
from game.games.terragon.computer import MIND
from game.games.terragon.computer.verdict import weigh
from game.games.terragon.computer.words import describe, reason_for
from game.rules.core import Roll
from game.rules.terragon import COLOURS, TerragonOptions
from tests.games.terragon.computer.positions import FOUR_GAPS, applied, to_move
from tests.rules.test_terragon import ALMOST_RINGED, LOOP, position

TWO_GAPS = ". G T\n B C .\n  P . ."
AROUND_THE_CLEAR = "red 1,-1; orange 2,-1; red 0,1; orange 1,1"


def moves(text):
    return [TerragonOptions.parse_event(f"place {move}") for move in text.split(";") if move]


def verdict(state, played):
    return finish(weigh(state, moves(played), Random(0)))


def test_a_hint_is_experts_move_with_a_short_reason_that_names_no_colour():
    for state in [TerragonOptions(first=1).opening(), *to_move(False)[::40]]:
        given = finish(MIND.hint(state, Random(0)))
        assert given.move == finish(MIND.choose(state, Level.EXPERT, Random(0))).move
        assert len(str(given.reason)) <= 60
        assert not any(colour in str(given.reason).lower() for colour in COLOURS)


@pytest.mark.parametrize(
    ("state", "line", "reason"),
    [
        (position(ALMOST_RINGED, roll=1), "red 2,1", "It captures 1 tile."),
        (
            position(ALMOST_RINGED, "R", roll=1),
            "red 2,1",
            "It captures 1 tile and keeps you in the game.",
        ),
        (
            position(TWO_GAPS, roll=2),
            "red 2,1; orange 1,2",
            "It sets up a capture for your next tile.",
        ),
        (
            position(FOUR_GAPS, roll=4),
            AROUND_THE_CLEAR,
            "It helps you make a capture later in this turn.",
        ),
        (
            position(ALMOST_RINGED, roll=2),
            "red 1,-1; red 2,1",
            "You can still capture 1 tile after it.",
        ),
        (position(FOUR_GAPS, roll=1), "red 3,0", "It leaves the other player no quick capture."),
        (position(TWO_GAPS, roll=1), "red 2,1", "It is the safest space that I can find."),
        (position(FOUR_GAPS, "R", roll=1), "red 3,0", "I see no way to stay in. Try this space."),
        (
            position(LOOP, roll=1, quiet_turns=5, highest_count=9),
            "red 2,1",
            "It helps you win this turn with the bigger hand.",
        ),
        (
            position(LOOP, "RRO", roll=1, quiet_turns=5, highest_count=9),
            "red 2,1",
            "It helps you end this turn in a draw.",
        ),
        (
            position(LOOP, "RO", roll=1, quiet_turns=5, highest_count=9),
            "red 4,0",
            "It adds to the table, so the game goes on.",
        ),
    ],
)
def test_a_reason_says_what_the_line_does(state, line, reason):
    assert str(reason_for(state, moves(line))) == reason


def test_a_lost_turn_that_could_be_survived_gets_a_surviving_line():
    state = position(TWO_GAPS, "RO", roll=2)
    weighed = verdict(state, "red 1,-1; orange 3,0")
    assert weighed.survivable
    assert weighed.played[0] == 0 < weighed.best
    assert len(weighed.better) == 2
    assert applied(state, weighed.better).outcome is None


def test_a_hopeless_roll_is_bad_luck_and_no_mistake():
    weighed = verdict(position(FOUR_GAPS, "RO", roll=3), "red 3,0; orange 4,0")
    assert not weighed.survivable
    assert weighed.played[0] == weighed.best == 0 < weighed.before


def test_an_unfinished_turn_is_blamed_only_for_the_tiles_played():
    state = position(TWO_GAPS, "RO", roll=2)
    untouched, spoilt = verdict(state, ""), verdict(state, "red 1,-1")
    assert untouched.played[0] == untouched.best > 0
    assert (spoilt.played[0], spoilt.survivable) == (0, False)


def test_the_better_line_gives_nothing_away():
    state = position(TWO_GAPS, roll=3, refills=False)
    first = verdict(state, "")
    again = finish(weigh(state, first.better, Random(0)))
    assert again.played[0] == again.best == first.best >= again.obvious


@pytest.mark.parametrize(
    ("hand", "played", "words"),
    [
        ("RROOY", AROUND_THE_CLEAR, "Mia rolled a 4 and captured 1 tile"),
        (
            "RROOY",
            "red 3,0; orange 4,0; red 5,0; orange 6,0",
            "Mia rolled a 4 and captured nothing",
        ),
        ("R", "red 3,0", "Mia rolled a 4 and ran out of tiles"),
        ("RROOY", "", "Mia rolled a 4"),
    ],
)
def test_a_turn_is_described(hand, played, words):
    told = describe(position(FOUR_GAPS, hand, roll=4), Roll((4,)), moves(played), "Mia")
    assert str(told) == f"Turning point: {words}."
