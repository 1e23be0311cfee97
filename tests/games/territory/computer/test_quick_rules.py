"""The search's own quick copy of the rules must agree with the real ones."""

from random import Random

import pytest

from game.engine.tasks import finish
from game.games.territory.computer.bits import EVERY_SQUARE, Totals, groups_in, mask_of, squares_in
from game.games.territory.computer.quick_rules import (
    OVER,
    PASS,
    move_of,
    position_of,
    quick_rules_for,
    successors,
)
from game.rules.grid import SQUARES, groups
from game.rules.sums import chance_to_make
from tests.games.territory.computer.positions import scattered


def test_groups_of_masks_are_the_groups_of_squares():
    rng = Random(1)
    for mask in [0, EVERY_SQUARE, *(rng.getrandbits(25) for _ in range(200))]:
        assert groups_in(mask) == [mask_of(group) for group in groups(squares_in(mask))]


def test_totals_stay_right_and_few_however_many_are_asked_for():
    rng, totals = Random(2), Totals(square - 9 for square in SQUARES)
    for mask in [0, *(rng.getrandbits(25) for _ in range(1000))]:
        assert totals[mask] == sum(square - 9 for square in squares_in(mask))
        assert len(totals) <= Totals.REMEMBERED + len(SQUARES)


@pytest.mark.parametrize("free", [1, 2, 9, 20, 25])
def test_every_move_leads_where_the_rules_say(free):
    for seed in range(15):
        state = scattered(free, seed)
        rules, following = finish(quick_rules_for(state)), successors(position_of(state))
        for move in state.legal_moves():
            real, quick = state.apply(move), following[move_of(move)]
            assert rules.holding(quick[1])[0] == real.scores[state.mover - 1].total
            if real.outcome:
                assert quick[2] == OVER
                assert rules.result(quick) == {state.mover: 0, None: 0.5}.get(real.ahead, 1)
            else:
                assert quick == position_of(real)


@pytest.mark.parametrize("seed", range(8))
def test_the_odds_are_those_of_the_movers_own_dice(seed):
    state = scattered(10, seed)
    odds = finish(quick_rules_for(state)).odds[position_of(state)[2]]
    for square, number in enumerate(state.options.board):
        expected = chance_to_make(number, state.dice_to_roll)
        assert odds.mean_of_best({square: 1, PASS: 0}) == pytest.approx(expected)
