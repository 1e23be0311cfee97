import math
from dataclasses import replace
from itertools import accumulate
from statistics import fmean

import pytest

from game.engine.neural import UNITS, read_weights
from game.engine.tasks import finish
from game.games.territory.computer.exact import Solver
from game.games.territory.computer.features import FLAG_SIZES, PLANES_A_SIDE, TRAITS, Features
from game.games.territory.computer.network import (
    INPUTS,
    WEIGHT_SCALE,
    WEIGHTS,
    fitted_weights,
    wire,
)
from game.games.territory.computer.quick_rules import OPENS, position_of, quick_rules_for
from game.rules.grid import SQUARES
from game.sums.computer.masks import squares_in
from tests.games.territory.computer.positions import ODD_BOARDS, classic_on_a_map, scattered

ROWS = finish(read_weights(WEIGHTS, lambda row: [weight / WEIGHT_SCALE for weight in row]))


def guess(state):
    network = finish(wire(finish(quick_rules_for(state)), finish(fitted_weights())))
    return network.chance(position_of(state))


def inputs_of(state):
    features, position = Features(finish(quick_rules_for(state))), position_of(state)
    planes, flags = features.of(position)
    side = position[2] != OPENS
    traits, inputs = [features.traits(side), features.traits(not side)], [0] * INPUTS
    for index, plane in enumerate(planes):
        for square in squares_in(plane):
            for place, trait in enumerate(traits[index // PLANES_A_SIDE][square], index * TRAITS):
                inputs[place] += trait
    starts = accumulate(FLAG_SIZES, initial=len(planes) * TRAITS)
    for start, flag in zip(starts, flags, strict=False):
        inputs[start + flag] = 1
    return inputs


def guess_unit_by_unit(state):
    used = [(value, row) for value, row in zip(inputs_of(state), ROWS, strict=True) if value]
    units = [max(0, sum(value * row[unit] for value, row in used)) for unit in range(UNITS)]
    return 1 / (1 + math.exp(sum(units[UNITS // 2 :]) - sum(units[: UNITS // 2])))


def test_the_weights_have_the_networks_shape():
    assert [len(row) for row in ROWS] == [UNITS] * INPUTS


@pytest.mark.parametrize("board", [None, *ODD_BOARDS])
def test_packed_sums_give_what_plain_arithmetic_gives(board):
    for free in (3, 10, 17, 24):
        state = scattered(free, seed=free)
        if board:
            state = replace(state, options=replace(state.options, board=ODD_BOARDS[board]))
        assert guess(state) == pytest.approx(guess_unit_by_unit(state), abs=0.02)


@pytest.mark.parametrize("seed", range(4))
def test_a_mirrored_position_gets_the_same_guess(seed):
    state, mirror = scattered(16, seed), [square % 5 * 5 + square // 5 for square in SQUARES]
    board = tuple(state.options.board[square] for square in mirror)
    held = tuple(frozenset(mirror[square] for square in squares) for squares in state.held)
    assert guess(replace(state, held=held, options=replace(state.options, board=board))) == guess(
        state
    )


@pytest.mark.parametrize(("deal", "free"), [(scattered, 5), (classic_on_a_map, 6)])
def test_guesses_lie_close_to_exact_chances(deal, free):
    errors = []
    for state in (deal(free, seed) for seed in range(30)):
        rules, position = finish(quick_rules_for(state)), position_of(state)
        if rules.certain_result(position) is None:
            after = finish(Solver(rules).chances(position))
            exact = rules.odds[position[2]].mean_of_best({move: after[move][0] for move in after})
            errors.append(abs(guess(state) - exact))
    assert fmean(errors) < 0.15


def test_the_inputs_are_those_that_the_weights_were_fitted_to():
    """After a change to the features, train again, and only then renew these figures."""
    states = [scattered(free, seed) for free in (6, 12, 18) for seed in range(20)]
    totals = list(map(sum, zip(*map(inputs_of, states), strict=True)))
    flags_start = INPUTS - sum(FLAG_SIZES)
    planes = [round(sum(totals[n : n + TRAITS])) for n in range(0, flags_start, TRAITS)]
    traits = [round(sum(totals[n:flags_start:TRAITS])) for n in range(TRAITS)]
    flags = sum(place * total for place, total in enumerate(totals[flags_start:]))
    assert len({*planes}) == len(planes) and len({*traits}) == TRAITS  # so any swap shows
    movers, rivals = planes[:PLANES_A_SIDE], planes[PLANES_A_SIDE:]
    assert movers == [1143, 39, 306, 175, 169, 158, 296, 740, 87, 280, 708, 345, 629, 245, 650, 889]
    assert rivals == [1182, 17, 246, 191, 204, 85, 248, 700, 187, 292, 667, 308, 573, 219, 480, 888]
    assert (traits, flags) == ([443, 948, 523, 508, 540, 159, 3454, 1693, 2577, 2503], 9402)
    assert sum(map(guess, states)) == pytest.approx(36.2116, abs=1e-3)
