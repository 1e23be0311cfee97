"""The roll-off, and reading events and options."""

import pytest

from game.rules.core import Expects, IllegalError, Roll, Rolloff, UnreadableError
from game.rules.grid import PUBLISHED_BOARDS, board_rows
from game.rules.terragon import Colour, Place, TerragonOptions
from game.rules.territory import Claim, Pass, TerritoryOptions
from tests.rules.players import TRIANGLE, after

both_games = pytest.mark.parametrize("game", [TerritoryOptions, TerragonOptions])


@both_games
@pytest.mark.parametrize(("rolloff", "starter"), [("rolloff 5 3", 1), ("rolloff 1 2", 2)])
def test_the_higher_die_starts_and_has_still_to_roll(game, rolloff, starter):
    state = after(game().opening(), rolloff)
    assert (state.starter, state.turn, state.dice) == (starter, starter, ())


@both_games
def test_a_tie_is_rolled_again(game):
    state = after(game().opening(), "rolloff 4 4")
    assert (state.expects, state.turn) == (Expects.ROLLOFF, None)
    assert after(state, "rolloff 2 6").turn == 2


@both_games
def test_an_agreed_starter_needs_no_rolloff(game):
    state = game(first=2).opening()
    assert state.turn == 2
    with pytest.raises(IllegalError):
        after(state, "rolloff 6 1")


@pytest.mark.parametrize(
    ("event", "cause"),
    [
        (Roll((1, 2, 3, 4)), "roll-off must come first"),
        (Rolloff((1, 2, 3)), "2 dice, not 3"),
        (Rolloff((7, 2)), "1 to 6"),
    ],
)
def test_a_game_opens_with_two_real_dice(event, cause):
    with pytest.raises(IllegalError, match=cause):
        TerritoryOptions().opening().apply(event)


def test_nobody_is_the_mover_before_the_rolloff():
    with pytest.raises(IllegalError, match="roll-off"):
        _ = TerritoryOptions().opening().mover


@pytest.mark.parametrize(
    ("game", "text", "event"),
    [
        (TerritoryOptions, "  Claim   C4 ", Claim(17)),
        (TerritoryOptions, "PASS", Pass()),
        (TerritoryOptions, "roll\t2\xa03 5 6", Roll((2, 3, 5, 6))),
        (TerragonOptions, "Start 0,0  1, 0 0 ,1", TRIANGLE),
        (TerragonOptions, "place Teal +1,−1", Place(Colour.TEAL, (1, -1))),
        (TerragonOptions, "place red -1000,1000", Place(Colour.RED, (-1000, 1000))),
    ],
)
def test_events_are_read_whatever_their_capitals_and_spacing(game, text, event):
    assert game.parse_event(text) == event


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        (TerritoryOptions, "", "not an event of Territory"),
        (TerritoryOptions, "pass now", "not an event"),
        (TerritoryOptions, "place red 0,0", "not an event"),
        (TerritoryOptions, "claim f1", "a1 to e5"),
        (TerritoryOptions, "claim a6", "a1 to e5"),
        (TerritoryOptions, "roll 1 2 3 7", 'not "7"'),
        (TerritoryOptions, "roll 0", "1 to 6"),
        (TerragonOptions, "pass", "not an event of Terragon"),
        (TerragonOptions, "start 0,0 1,0", "three spaces"),
        (TerragonOptions, "place brown 0,0", 'colour "brown"'),
        (TerragonOptions, "place red 1.5,0", "two whole numbers"),
        (TerragonOptions, "start 0,-1001 0,-1000 1,-1000", "within 1,000"),
        (TerragonOptions, "place red 0,-2001", "within 1,000"),
        pytest.param(TerragonOptions, f"place red {'9' * 9000},0", "within 1,000", id="huge"),
    ],
)
def test_unreadable_events_name_their_cause_briefly(game, text, cause):
    with pytest.raises(UnreadableError, match=cause) as refusal:
        game.parse_event(text)
    assert len(str(refusal.value)) < 120


def test_options_that_are_left_out():
    territory = TerritoryOptions(board=PUBLISHED_BOARDS[0], scoring=1, dice=(4, 4), first=None)
    assert TerritoryOptions.from_json({}) == territory
    assert TerragonOptions.from_json({}) == TerragonOptions(refills=True, first=None)


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        (TerritoryOptions, {"first": 3}, "1 or 2, not 3"),
        (TerritoryOptions, {"first": True}, "not true"),
        (TerritoryOptions, {"scoring": "1"}, 'not "1"'),
        (TerritoryOptions, {"dice": [4]}, "two numbers"),
        (TerritoryOptions, {"dice": [4, 6]}, "3, 4 or 5 dice, not 6"),
        (TerritoryOptions, {"board": board_rows(PUBLISHED_BOARDS[0])[:4]}, "five rows"),
        (TerritoryOptions, {"board": [[1] * 5] * 4 + [[1] * 6]}, "Row 5"),
        (TerritoryOptions, {"board": [[1] * 5] * 4 + [[1, 19, 1, 1, 1]]}, "Square b5"),
        (TerritoryOptions, {"refills": False}, 'no option called "refills"'),
        (TerragonOptions, {"refills": 0}, "true or false, not 0"),
        (TerragonOptions, {"scoring": 1}, 'no option called "scoring"'),
    ],
)
def test_bad_options_name_their_cause(game, options, cause):
    with pytest.raises(UnreadableError, match=cause):
        game.from_json(options)
