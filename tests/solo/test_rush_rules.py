from itertools import combinations_with_replacement
from random import Random

import pytest

from game.rules.sums import SumKind
from game.rules.tables import TABLES
from game.solo.rush.rules import Rush

# 2, 3 and 5 add up to 5, 7 and 8.
BOARD = (
    *(5, 7, 8, 3),
    *(4, 4, 6, 6),
    *(9, 9, 10, 7),
    *(10, 3, 4, 6),
)
ROLLED = Rush(BOARD, SumKind.ADD_TWO).rolled((2, 3, 5))


def points(rush):
    return [find.points for find in rush.finds]


def test_a_number_finds_all_its_squares_and_joined_ones_score_more():
    assert ROLLED.numbers == {5, 7, 8}
    rush = ROLLED.finding(5).finding(7)
    assert rush.found == [0, 1, 11] and points(rush) == [10, 20, 10]
    assert rush.score == 40 and not rush.is_swept


def test_the_last_number_earns_the_bonus_which_the_next_roll_keeps():
    rush = ROLLED.finding(5).finding(7).finding(8)
    assert rush.is_swept and rush.score == 10 + 20 + 10 + 30 + 50
    again = rush.rolled((1, 2, 3))
    assert (again.score, again.found, again.rolls) == (120, [], 2)


def test_growing_a_chain_scores_more_than_bridging_it():
    assert points(ROLLED.finding(5).finding(8).finding(7)) == [10, 10, 30, 10]


def test_a_find_with_help_earns_no_chain_but_is_part_of_one():
    assert points(ROLLED.finding(5).finding(7, earns_chain=False).finding(8)) == [10, 10, 10, 30]


def test_a_chain_pays_up_to_five_squares():
    rush = Rush((5, 5, 5, 5, 7, 7, 7, *[3] * 9), SumKind.ADD_TWO).rolled((2, 3, 5))
    assert points(rush.finding(5).finding(7)) == [10, 20, 30, 40, 50, 50, 50]


def test_a_number_that_is_found_already_or_out_of_reach_changes_nothing():
    rush = ROLLED.finding(5)
    assert rush.finding(5) == rush.finding(9) == rush.finding(40) == rush


def test_a_roll_needs_two_numbers_to_be_played():
    assert ROLLED.is_worth_playing((1, 2, 2))
    assert not ROLLED.is_worth_playing((1, 1, 2)) and not ROLLED.is_worth_playing((1, 1, 1))


@pytest.mark.parametrize("kind", SumKind)
def test_every_table_has_rolls_to_play_and_each_can_be_swept(kind):
    for table in TABLES.values():
        start = Rush(table.numbers(), kind)
        rolls = list(filter(start.is_worth_playing, combinations_with_replacement(range(1, 7), 3)))
        assert len(rolls) >= 5
        rush = start.rolled(Random(1).choice(rolls))
        for number in rush.numbers:
            rush = rush.finding(number)
        wanted = [square for square, number in enumerate(rush.board) if number in rush.numbers]
        assert rush.is_swept and sorted(rush.found) == wanted
