"""What holds for every game, in seeded play by careless players and by players who try to win."""

import json
from collections import Counter
from functools import cache
from itertools import pairwise, starmap

import pytest

from game.rules.core import Expects, IllegalError, Reason, Roll, Rolloff
from game.rules.games import GAMES
from game.rules.grid import GRIDS
from game.rules.hexes import border, neighbours
from game.rules.snake import Block, Ending
from game.rules.terragon import COLOURS, Colour, Place, Start, Terragon
from game.rules.territory import Claim, Pass
from tests.rules.players import NEWER_VARIANTS, TRIANGLE, careless, eager, whole_game
from tests.rules.players import VARIANTS as FIRST_VARIANTS

VARIANTS = FIRST_VARIANTS | NEWER_VARIANTS
every_variant = pytest.mark.parametrize("variant", VARIANTS)
terragon_variants = pytest.mark.parametrize("variant", [v for v in VARIANTS if "terragon" in v])
territory_variants = pytest.mark.parametrize("variant", [v for v in VARIANTS if "territory" in v])


@cache
def games(variant):
    players = (careless, eager)
    seeds = range(12 if variant in FIRST_VARIANTS else 4)
    return [whole_game(VARIANTS[variant], player, seed) for player in players for seed in seeds]


def positions(variant):
    return [state for _, states in games(variant) for state in states]


def thinkable_moves(state):
    """Every move of this game anywhere near the play, and the moves of the other."""
    near = {*state.table, *state.open_spaces} if isinstance(state, Terragon) else {(0, 0)}
    places = [Place(colour, space) for colour in COLOURS for space in [*near, *border(near)[:3]]]
    squares = [(square, side) for side, grid in GRIDS.items() for square in grid.squares]
    return [*places, *starmap(Claim, squares), *starmap(Block, squares), Pass()]


def is_accepted(state, event):
    try:
        state.apply(event)
    except IllegalError:
        return False
    return True


def test_every_game_is_covered_here():
    assert {type(options) for options in VARIANTS.values()} == set(GAMES.values())


@every_variant
def test_every_game_ends_and_then_takes_nothing(variant):
    for _, states in games(variant):
        assert [bool(state.outcome) for state in states] == [False] * (len(states) - 1) + [True]
        assert (states[-1].turn, states[-1].legal_moves()) == (None, ())
        assert not any(is_accepted(states[-1], move) for move in thinkable_moves(states[-1]))


def test_these_games_end_in_every_way():
    reasons = {states[-1].outcome.reason for variant in VARIANTS for _, states in games(variant)}
    rare = {Reason.NO_MOVE}  # test_rocks.py has positions that end so
    assert reasons | rare == {*Reason, Ending.CROSSED, Ending.BLOCKED}


@every_variant
def test_every_legal_move_applies_and_every_other_is_refused(variant):
    for state in positions(variant)[::11]:
        accepted = [move for move in thinkable_moves(state) if is_accepted(state, move)]
        assert Counter(accepted) == Counter(state.legal_moves())
        assert bool(accepted) == (state.expects is Expects.MOVE)


@every_variant
def test_dice_and_starts_are_taken_only_when_expected(variant):
    for state in positions(variant)[::3]:
        roll = Roll((1,) * (state.dice_to_roll if state.turn else 1))
        start = state.options.starts[0] if isinstance(state, Terragon) else TRIANGLE
        for event in (Rolloff(tuple(state.options.seats)), roll, start):
            assert is_accepted(state, event) == (event.answers is state.expects)


@every_variant
def test_the_written_events_replay_to_the_same_position(variant):
    written = json.dumps(VARIANTS[variant].to_json())
    options = GAMES[VARIANTS[variant].game].from_json(json.loads(written))
    for events, states in games(variant):
        state = options.opening()
        for event in events:
            state = state.apply(options.parse_event(str(event)))
        assert state == states[-1]
        assert hash(state) == hash(states[-1])


@every_variant
def test_the_players_roll_in_turn_from_the_starter(variant):
    for _, states in games(variant):
        rollers = [state.turn for state in states if state.expects is Expects.ROLL]
        players = states[0].options.players
        assert rollers[0] == states[-1].starter
        assert all(second == first % players + 1 for first, second in pairwise(rollers))


@terragon_variants
def test_all_27_tiles_are_always_somewhere(variant):
    one, two = VARIANTS[variant].tiles
    boxed = [*COLOURS[: 12 - one], *COLOURS[4 : 16 - two]]
    for state in positions(variant):
        if state.tiles:
            tiles = Counter([*state.table.values(), *state.hands[0], *state.hands[1], *boxed])
            assert tiles == dict.fromkeys(Colour, 3)


@terragon_variants
def test_only_the_opening_clears_ever_touch_their_own_colour(variant):
    for events, states in games(variant):
        (start,) = (event for event in events if isinstance(event, Start))
        for state in states:
            for space, colour in state.table.items():
                if any(state.table.get(near) is colour for near in neighbours(space)):
                    assert colour is Colour.CLEAR
                    assert space in start.spaces


@pytest.mark.parametrize(
    ("variant", "loops"), [("terragon", True), ("terragon, no refills", False)]
)
def test_players_who_try_to_win_reach_the_capture_loop_unless_it_is_forbidden(variant, loops):
    refills = [
        event
        for events, states in games(variant)
        for event, state in zip(events, states, strict=False)
        if isinstance(event, Place) and event.space in state.emptied
    ]
    assert bool(refills) == loops


@territory_variants
def test_a_claim_changes_the_score_by_the_gain_that_was_shown(variant):
    for events, states in games(variant):
        for event, (before, now) in zip(events, pairwise(states), strict=True):
            gains = [
                new.total - old.total for new, old in zip(now.scores, before.scores, strict=True)
            ]
            expected = [0] * before.options.players
            if isinstance(event, Claim):
                expected[before.turn - 1] = before.gain(event.square)
            assert gains == expected
            assert sum(map(len, now.held)) == len(now.taken)
