"""More players, their own sums, Coins and the ready-made tables."""

from dataclasses import replace
from itertools import product

import pytest

from game.rules.core import Expects, IllegalError, Outcome, Reason
from game.rules.grid import GRIDS, PUBLISHED_BOARDS, parse_square
from game.rules.sums import SumKind
from game.rules.tables import TABLES, table_of
from game.rules.territory import COINS, Claim, Pass, TerritoryOptions
from tests.rules.players import after, eager, shuffled, whole_game

TWOS = (2,) * 25
ONES = "roll 1 1 1 1"


def squares(names):
    return frozenset(map(parse_square, names.split()))


def test_a_rolloff_has_a_die_each_and_only_a_shared_highest_is_rolled_again():
    opening = TerritoryOptions(players=4).opening()
    assert after(opening, "rolloff 6 2 6 1").expects is Expects.ROLLOFF
    assert after(opening, "rolloff 2 2 5 1").turn == 3
    with pytest.raises(IllegalError, match="4 dice, not 2"):
        after(opening, "rolloff 5 3")


@pytest.mark.parametrize(("players", "first"), [(2, 2), (3, 1), (3, 3), (4, 2)])
def test_the_game_ends_exactly_when_all_pass_in_one_round(players, first):
    opening = TerritoryOptions(players=players, first=first, board=TWOS).opening()
    for passes in product([False, True], repeat=players + 2):
        state = opening
        for turn, is_pass in enumerate(passes):
            assert state.turn == (first - 1 + turn) % players + 1
            is_last = turn % players == players - 1
            all_so_far = all(passes[turn - turn % players : turn])
            assert state.pass_ends_game == (all_so_far and is_last)
            assert state.pass_offers_the_end == (all_so_far and not is_last)
            state = after(state, ONES).apply(Pass() if is_pass else Claim(turn))
            assert bool(state.outcome) == (all_so_far and is_last and is_pass)
            if state.outcome:
                break


def test_a_shared_highest_score_is_a_draw_between_those_players():
    opening = TerritoryOptions(players=3, first=1, board=TWOS).opening()
    state = after(opening, ONES, "claim a1", ONES, "pass", ONES, "claim e5", *[ONES, "pass"] * 3)
    assert state.summary() == {"scores": [10, 0, 10]}
    assert (state.outcome, state.outcome.winners) == (Outcome(None, Reason.PASSES), (1, 3))
    assert (state.owner(24), state.owner(1)) == (3, None)


def test_each_player_has_their_own_dice_and_sums():
    options = TerritoryOptions(first=1, dice=(3, 5), sums=("add-two", "times"))
    young = after(options.opening(), "roll 6 3 1")
    assert {options.board[square] for square in young.claimable} == {4, 7, 9}
    with pytest.raises(IllegalError, match='No "add-two" sum of the dice 6 3 1 makes 18'):
        after(young, "claim b2")
    assert after(young, "pass", "roll 6 3 1 1 1", "claim b2").points == (0, 18)


@pytest.mark.parametrize(
    ("held", "coins"), [("", 0), ("b2", 2), ("a1 c3 e5", 4), ("d2 d3 b5 c5 d5", 8)]
)
def test_a_square_is_one_coin_and_two_in_the_largest_group(held, coins):
    score = TerritoryOptions(scoring=COINS).score(squares(held))
    assert (score.total, score.cost) == (coins, 0)


def test_with_coins_a_right_sum_always_scores():
    for seed in range(3):
        _, states = whole_game(TerritoryOptions(players=3, scoring=COINS), eager, seed)
        assert min(state.gain(square) for state in states for square in state.claimable) == 1


def test_the_number_of_players_can_change():
    pair = TerritoryOptions(dice=(3, 5), sums=("add", "times"), first=2)
    four = pair.with_players(4)
    assert (four.dice, four.sums) == ((3, 5, 4, 4), ("add", "times", "times", "times"))
    assert four.with_players(2) == pair
    assert replace(four, first=4).with_players(3).first is None


def test_squares_that_no_player_can_make():
    options = TerritoryOptions(sums=("add-two", "subtract"))
    assert sorted(options.board[square] for square in options.unmakeable) == list(range(13, 19))
    assert replace(options, sums=("add-two", "three")).unmakeable == ()


@pytest.mark.parametrize(("key", "side"), list(product(TABLES, GRIDS)))
def test_every_table_fills_every_size_with_numbers_that_its_sums_make(key, side):
    table, board = TABLES[key], shuffled(key, side)
    options = TerritoryOptions(board=board, sums=(table.sums,), scoring=table.scoring)
    assert (len(board), options.unmakeable, table_of(board)) == (side * side, (), table)
    assert TerritoryOptions.from_json(options.to_json()) == options


def test_the_tables_at_their_usual_sizes():
    assert [(table.sums, table.scoring, len(table.numbers())) for table in TABLES.values()] == [
        (SumKind.ADD_TWO, 3, 16),
        (SumKind.TWO, 3, 25),
        (SumKind.PUBLISHED, 1, 25),
        (SumKind.TIMES, 2, 25),
    ]


def test_classic_is_the_published_numbers_with_eleven_more_on_the_largest_board():
    classic = TABLES["classic"]
    assert {table_of(board) for board in PUBLISHED_BOARDS} == {classic}
    assert list(classic.numbers(6)) == sorted([*PUBLISHED_BOARDS[0], *range(2, 11), 13, 14])
    assert table_of(TWOS) is None
