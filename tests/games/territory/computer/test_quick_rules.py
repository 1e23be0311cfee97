"""The search's own quick copy of the rules must agree with the real ones."""

from random import Random

import pytest

from game.engine.computer import final_chances
from game.engine.tasks import finish
from game.games.territory.computer.quick_rules import (
    OVER,
    Totals,
    by_seat,
    move_of,
    position_of,
    quick_rules_for,
)
from game.rules.grid import SQUARES
from game.rules.sums import chance_to_make
from game.sums.computer.masks import squares_in
from game.sums.computer.odds import PASS
from tests.games.territory.computer.positions import at_any_table, on_any_map, scattered


def test_totals_stay_right_and_few_however_many_are_asked_for():
    rng, totals = Random(2), Totals(square - 9 for square in SQUARES)
    for mask in [0, *(rng.getrandbits(25) for _ in range(1000))]:
        assert totals[mask] == sum(square - 9 for square in squares_in(mask))
        assert len(totals) <= Totals.REMEMBERED + len(SQUARES)


@pytest.mark.parametrize(
    ("position", "free"),
    [(scattered, free) for free in (1, 2, 9, 20, 25)]
    + [(position, free) for position in (at_any_table, on_any_map) for free in (1, 5, 16)],
)
def test_every_move_leads_where_the_rules_say(position, free):
    for seed in range(15):
        state = position(free, seed)
        rules = finish(quick_rules_for(state))
        following = rules.successors(position_of(state))
        for move in state.legal_moves():
            real, quick = state.apply(move), following[move_of(move)]
            assert rules.holding(quick[-2])[0] == real.scores[state.mover - 1].total
            if real.outcome:
                *others, own = rules.certain_result(quick)
                assert quick[-1] == OVER
                assert by_seat(state, (own, *others)) == final_chances(real)
            else:
                assert quick == position_of(real)


@pytest.mark.parametrize("position", [scattered, at_any_table])
@pytest.mark.parametrize("seed", range(8))
def test_the_odds_are_those_of_the_movers_own_dice_and_sums(position, seed):
    state = position(10, seed)
    odds = finish(quick_rules_for(state)).odds[position_of(state)[-1]]
    for square, number in enumerate(state.options.board):
        expected = chance_to_make(number, state.dice_to_roll, state.sum_kind)
        assert odds.mean_of_best({square: 1, PASS: 0}) == pytest.approx(expected)
