import math
from dataclasses import replace
from itertools import accumulate
from statistics import fmean

import pytest

from game.engine.neural import UNITS, read_weights
from game.engine.tasks import finish
from game.games.territory.computer.bits import squares_in
from game.games.territory.computer.exact import Solver
from game.games.territory.computer.features import FLAG_SIZES, PLANES_A_SIDE, TRAITS, Features
from game.games.territory.computer.field import OPENS, position_of, survey
from game.games.territory.computer.network import (
    INPUTS,
    WEIGHT_SCALE,
    WEIGHTS,
    fitted_weights,
    wire,
)
from game.rules.grid import SQUARES
from tests.games.territory.computer.positions import ODD_BOARDS, scattered

ROWS = finish(read_weights(WEIGHTS, lambda row: [weight / WEIGHT_SCALE for weight in row]))


def guess(state):
    network = finish(wire(finish(survey(state)), finish(fitted_weights())))
    return network.chance(position_of(state))


def guess_unit_by_unit(state):
    features, position = Features(finish(survey(state))), position_of(state)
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
    used = [(value, row) for value, row in zip(inputs, ROWS, strict=True) if value]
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


def test_guesses_lie_close_to_exact_chances():
    """This fails when the features change and the weights are not fitted again."""
    errors = []
    for state in (scattered(5, seed) for seed in range(30)):
        field, position = finish(survey(state)), position_of(state)
        if field.certain_result(position) is None:
            exact = field.odds[position[2]].mean_of_best(finish(Solver(field).chances(position)))
            errors.append(abs(guess(state) - exact))
    assert fmean(errors) < 0.15
