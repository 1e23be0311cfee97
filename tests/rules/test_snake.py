"""In a picture G is green, B is blue, and the star is the square of the move. Every number is 2."""

from collections import Counter
from dataclasses import replace

import pytest

from game.rules.core import Expects, IllegalError, UnreadableError
from game.rules.grid import PUBLISHED_BOARDS, Edge
from game.rules.snake import Ending, SnakeOptions
from game.rules.territory import Pass
from tests.rules.players import after, eager, whole_game


def position(picture, players=2):
    marks = picture.replace(" ", "")
    green, blue = (frozenset(at for at, mark in enumerate(marks) if mark == m) for m in "GB")
    opening = SnakeOptions(board=(2,) * len(marks), players=players).opening()
    return after(replace(opening, green=green, blue=blue), "roll 1 1 1"), marks.find("*")


def test_seat_1_starts_with_three_dice_and_no_rolloff():
    state = SnakeOptions().opening()
    assert (state.expects, state.turn, state.dice_to_roll) == (Expects.ROLL, 1, 3)
    assert SnakeOptions(players=3, first=3).opening().turn == 3


def test_a_player_claims_what_the_dice_make_or_blocks_any_free_square():
    state = after(SnakeOptions().opening(), "roll 6 6 6", "claim b2", "roll 6 6 6", "block c1")
    state = after(state, "roll 6 6 6")
    moves = list(map(str, state.legal_moves()))
    assert [move for move in moves if "claim" in move] == ["claim c3", "claim c4", "claim d4"]
    assert (len(moves), state.summary()) == (3 + 23, {"green": 1, "blue": 1})
    for move, cause in [("claim a1", "make 8"), ("block b2", "taken"), ("claim c1", "taken")]:
        with pytest.raises(IllegalError, match=cause):
            after(state, move)


def test_there_is_no_pass():
    with pytest.raises(UnreadableError, match="not an event of Snake"):
        SnakeOptions.parse_event("pass")
    with pytest.raises(IllegalError, match="not a move in Snake"):
        after(SnakeOptions().opening(), "roll 1 1 1").apply(Pass())


@pytest.mark.parametrize(
    ("picture", "verb", "ending"),
    [
        (".... GG*G .... BBB.", "claim", "crossed"),
        (".G.. .GG. ..G. ..*.", "claim", "crossed"),
        (".... GG*G .... G...", "claim", "stray"),
        (".... GG*G .... BBBB", "claim", "too_few"),
        ("BBBB GG*G BBBB G...", "claim", "stray"),  # and too few as well
        (
            "G..... G.GGG. G.GGG. G.GG.. G..... *.....",
            "claim",
            "stray",
        ),  # the smaller group crosses
        ("B... .B.. ..B. ...*", "block", "blocked"),  # a wall may run corner to corner
        (".B.. BB*B .B.. .B..", "block", "blocked"),
        (".B.. .B.. .*.. .B..", "block", None),  # top to bottom is still open
        ("GG*. .... .... ....", "claim", None),
        ("GG.. ..*G .... ....", "claim", None),  # corners do not join
        ("GG*. G... G... ....", "claim", None),  # top and left are not opposite
    ],
)
def test_how_a_move_ends_the_game(picture, verb, ending):
    state, square = position(picture, players=3)
    move = getattr(state.options, verb)(square)
    outcome = state.apply(move).outcome
    assert (outcome and outcome.reason) == ending
    assert state.loss_from(move) == (None if ending == "crossed" else ending)
    if outcome:
        assert (outcome.winner, outcome.winners) == (None, (1, 2, 3) if ending == "crossed" else ())


def test_one_player_alone_is_a_team_too():
    state, square = position("GGG* .... .... ....", players=1)
    assert state.apply(state.options.block(square)).turn == 1
    outcome = state.apply(state.options.claim(square)).outcome
    assert (outcome.winner, outcome.winners) == (None, (1,))


def test_the_edges_are_those_that_the_largest_group_has_reached():
    state, _ = position("...G GG.. .G.. .G..")
    assert (state.edges_reached, state.strays) == ({Edge.LEFT, Edge.BOTTOM}, {3})
    assert state.points == (3 - 1, 3 - 1)
    assert not SnakeOptions().opening().edges_reached


def endings(player):
    boards = enumerate(PUBLISHED_BOARDS * 5)
    games = (whole_game(SnakeOptions(board=board), player, seed) for seed, board in boards)
    return Counter(states[-1].outcome.reason for _, states in games)


def claims_anywhere(state, rng):
    return rng.choice(state.legal_moves()[: len(state.claimable) or None])


def test_a_careful_team_nearly_always_wins_and_a_careless_one_loses_to_strays():
    assert endings(eager)[Ending.CROSSED] >= 16
    assert endings(claims_anywhere)[Ending.STRAY] >= 16


def test_a_square_is_apart_unless_it_touches_the_snake_side_to_side():
    state, _ = position("GG.. .... ...G ....")
    assert [square for square in state.free if not state.is_apart(square)] == [2, 4, 5]
    assert not SnakeOptions().opening().is_apart(12)
