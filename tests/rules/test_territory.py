"""Pictures show board 1. X is player 1's, O is player 2's, and lower case marks a stray.

 8  3 12 15 11
 7 18  9 17  5
 2 11  6 16 10
14  8 12  6 10
13  9  1  7  4
"""

from dataclasses import replace

import pytest

from game.rules.core import Expects, IllegalError, Outcome, Reason
from game.rules.grid import PUBLISHED_BOARDS, parse_square
from game.rules.territory import Pass, TerritoryOptions
from tests.rules.players import after

PASS = ("roll 1 1 1 1", "pass")


def marked(picture, marks):
    return frozenset(square for square, mark in enumerate(picture.split()) if mark in marks)


def position(picture="", first=1, **options):
    opening = TerritoryOptions(first=first, **options).opening()
    return replace(opening, held=(marked(picture, "Xx"), marked(picture, "Oo")))


def check_score(picture, scoring, worth, cost):
    score = position(picture, scoring=scoring).scores[0]
    assert (score.territory, score.strays) == (marked(picture, "X"), marked(picture, "x"))
    assert (score.worth, score.cost, score.total) == (worth, cost, worth - cost)


@pytest.mark.parametrize("board", PUBLISHED_BOARDS)
def test_a_published_board_holds_1_to_18_once_and_6_to_12_again(board):
    assert sorted(board) == sorted([*range(1, 19), *range(6, 13)])


def test_the_moves_are_the_free_squares_that_the_dice_make_and_a_pass():
    state = after(position(". O"), "roll 1 1 1 1")
    assert list(map(str, state.legal_moves())) == ["claim a3", "claim c5", "pass"]


def test_a_claim_need_touch_nothing_and_ends_the_turn():
    state = after(position("X"), "roll 2 2 6 6", "claim e5")
    assert (state.owner(parse_square("e5")), state.turn, state.expects) == (1, 2, Expects.ROLL)


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        (["roll 5 6 6 6", "claim e5"], "No two or three of the dice 5 6 6 6 make 4"),
        (["roll 1 1 1 1", "claim e5"], "make 4"),  # all four dice
        (["roll 2 6 6 6", "claim e5", "roll 5 1 1 1", "claim e5"], "already taken"),
        (["roll 6 1 1 1", "claim c1"], "make 12"),  # the 6 twice
        (["roll 3 5 1 1", "claim d1"], "make 15"),  # times
        (["roll 1 6 6", "claim c1"], "rolls 4 dice, not 3"),
        (["pass"], "roll must come next"),
        (["roll 1 1 1 1", "roll 6 6 6 6"], "move must come next"),
        (["roll 2 3 5 6", "claim a1", "claim b1"], "roll must come next"),
    ],
)
def test_refusals(events, cause):
    with pytest.raises(IllegalError, match=cause):
        after(position(), *events)


def test_one_die_alone_is_no_sum():
    state = after(position(dice=(3, 3)), "roll 3 1 6")
    with pytest.raises(IllegalError, match="make 1,"):
        after(state, "claim c5")


@pytest.mark.parametrize("dice", [(3, 4), (4, 3), (3, 3)])
def test_either_player_may_roll_three_dice(dice):
    state = position(dice=dice)
    for count in dice:
        with pytest.raises(IllegalError, match=f"rolls {count} dice"):
            after(state, "roll" + " 1" * (7 - count))
        state = after(state, "roll" + " 1" * count, "pass")


def test_a_pass_is_all_that_is_left_when_nothing_can_be_made():
    assert after(position(board=(18,) * 25), "roll 6 6 5 5").legal_moves() == (Pass(),)


@pytest.mark.parametrize("first", [1, 2])
def test_both_passing_in_one_round_ends_the_game(first):
    opening = position("O", first=first)
    offered = after(opening, *PASS)
    assert (opening.pass_offers_the_end, opening.pass_ends_game) == (True, False)
    assert (offered.pass_offers_the_end, offered.pass_ends_game) == (False, True)
    assert after(offered, *PASS).outcome == Outcome(2, Reason.PASSES)


def test_passes_in_different_rounds_do_not():
    state = after(position(), "roll 1 1 1 1", "claim c5", *PASS, *PASS)
    assert (state.outcome, state.turn) == (None, 2)
    assert after(state, *PASS).outcome == Outcome(1, Reason.PASSES)


def test_a_player_who_passed_plays_on():
    state = after(position(), *PASS, "roll 1 1 1 1", "claim c5", "roll 1 1 1 1", "claim a3", *PASS)
    assert (state.outcome, state.owner(parse_square("a3"))) == (None, 1)


def test_a_full_board_ends_the_game_in_the_middle_of_a_round():
    state = position("""
        . X X X X
        X X X X X
        X X O O O
        O O O O O
        O O O O O""")
    state = after(state, "roll 4 4 1 1", "claim a1")
    assert state.summary() == {"scores": [58 + 65 + 21, 36 + 56 + 53]}
    assert state.outcome == Outcome(2, Reason.FULL_BOARD)


def test_no_squares_score_0_and_equal_scores_draw():
    state = after(position(), *PASS, *PASS)
    assert (state.summary(), state.outcome) == ({"scores": [0, 0]}, Outcome(None, Reason.PASSES))


@pytest.mark.parametrize(("scoring", "worth", "cost"), [(1, 10 + 18 + 11, 10), (2, 3 + 18 + 11, 1)])
def test_small_numbers_are_worth_10_in_method_1_even_as_strays(scoring, worth, cost):
    picture = """
        . X . . .
        . X . . .
        . X . . .
        . . . . .
        . . x . ."""
    check_score(picture, scoring, worth, cost)


def test_corners_do_not_join_so_a_score_can_be_negative():
    picture = """
        x . x . .
        . X . . .
        . . x . ."""
    check_score(picture, scoring=1, worth=18, cost=10 + 12 + 10)


def test_the_end_of_a_row_does_not_join_the_start_of_the_next():
    picture = """
        . . . . X
        x . . . ."""
    check_score(picture, scoring=2, worth=11, cost=7)


def test_the_other_players_squares_do_not_join_yours():
    check_score("x O X X .", scoring=1, worth=12 + 15, cost=10)


def test_method_1_keeps_the_group_of_highest_worth_and_method_2_the_largest():
    picture = """
        . . . . .
        . . . X .
        . . . X .
        . . . . .
        . x x x ."""
    check_score(picture, scoring=1, worth=17 + 16, cost=30)
    check_score(picture.swapcase(), scoring=2, worth=9 + 1 + 7, cost=17 + 16)


def test_method_2_takes_the_worthier_of_two_groups_of_one_size():
    check_score("x x . X X", scoring=2, worth=15 + 11, cost=8 + 3)


@pytest.mark.parametrize(
    ("square", "groups", "gain"),
    [("b1", 2, 10 + 2 * 10), ("e1", 1, 11), ("a2", 1, -10), ("e5", 0, -10)],
)
def test_what_a_square_would_do(square, groups, gain):
    state = position("x . X X .")
    assert state.groups_joined(parse_square(square)) == groups
    assert state.gain(parse_square(square)) == gain
