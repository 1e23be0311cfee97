"""Crowns, and when a match of rounds is over."""

from itertools import product
from random import Random

import pytest

from game.boards.next_board import board_after
from game.engine.rounds import Rounds
from game.play.pads import Pads
from game.rules.grid import PUBLISHED_BOARDS
from game.rules.tables import TABLES, table_of
from game.rules.territory import TerritoryOptions
from game.sums.board_codes import board_for, code_of, new_code


def after(players, *winners):
    return Rounds(7, TerritoryOptions().with_players(players), winners)


@pytest.mark.parametrize(
    ("players", "winners", "champions", "is_deciding"),
    [
        (2, (), (), False),
        (2, (1,), (), False),
        (2, (1, 2), (), True),
        (2, (1, None, None, 2), (), True),
        (2, (None, None, None), (), False),
        (2, (2, 2), (2,), False),
        (2, (2, None, 1, 1), (1,), False),
        (3, (1, 1), (), False),
        (3, (1, 2), (), True),
        (3, (1, 1, 3), (1,), False),
        (3, (1, 2, 3), (1, 2, 3), False),
        (4, (None, 4, 2), (2, 4), False),
        (4, (None, None, 3), (3,), False),
    ],
)
def test_who_has_won_and_which_round_decides(players, winners, champions, is_deciding):
    rounds = after(players, *winners)
    assert rounds.champions == champions
    assert rounds.is_over or rounds.is_deciding is is_deciding


def test_three_or_four_always_play_three_rounds_and_a_draw_gives_no_crown():
    for winners in product((None, 1, 2, 3), repeat=3):
        assert not after(3, *winners[:2]).is_over and after(3, *winners).is_over
        assert sum(after(3, *winners).crowns.won) == 3 - winners.count(None)


def test_a_new_match_has_no_crowns_and_no_handicap_but_goes_on_through_the_boards():
    again = after(2, 1, 2, 1).helping(2).anew(9)
    assert again == Rounds(9, TerritoryOptions(), rounds_before=3)


@pytest.mark.parametrize("first", PUBLISHED_BOARDS)
def test_classic_has_each_published_board_once_and_then_shuffles(first):
    boards = [board_after(first, played, Random(played)) for played in range(7)]
    assert boards[0] == first and set(boards[:4]) == set(PUBLISHED_BOARDS)
    assert len(set(boards)) == 7 and all(map(code_of, boards[4:]))


@pytest.mark.parametrize(("table", "side"), list(product(TABLES.values(), (4, 5, 6))))
def test_other_tables_shuffle_at_their_size(table, side):
    first = board_for(new_code(Random(1), table, side))
    second = board_after(first, 1, Random(2))
    assert second != first and len(second) == len(first) and table_of(second) is table


@pytest.mark.parametrize("typed", [(7,) * 25, PUBLISHED_BOARDS[0][::-1]])
def test_a_typed_board_stays(typed):
    assert board_after(typed, 1, Random(1)) == typed


def test_pads_are_passed_round_only_where_there_are_too_few():
    pads, people = Pads(), [1, 2, 4]
    assert all(pads.may_play(5, mover, people) for mover in (2, 4, 1))
    pads.plug({5, 6})
    assert pads.may_play(5, 2, people) and not pads.may_play(5, 4, people)
    assert pads.may_play(6, 4, people) and not pads.may_play(6, 2, people)
    assert pads.may_play(5, 1, people) and pads.may_play(6, 1, people)
    assert pads.may_play(6, 3, people)  # to hurry the computer
    pads.plug({5, 7})
    assert pads.may_play(7, 4, people) and not pads.may_play(5, 4, people)
