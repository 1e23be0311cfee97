from random import Random

import pytest

from game.rules.terragon import TerragonOptions
from tests.games.terragon.computer.positions import FOUR_GAPS, to_move
from tests.rules.test_terragon import ALMOST_RINGED, on_star, position
from tools.ai.yardsticks.terragon import YARDSTICKS


@pytest.mark.parametrize("name", YARDSTICKS)
def test_every_yardstick_lays_a_start_and_plays_legally(name):
    opening = TerragonOptions(first=1).opening()
    assert len(opening.apply(YARDSTICKS[name](opening, Random(0))).tiles) == 3
    for state in to_move(False)[::15]:
        assert YARDSTICKS[name](state, Random(0)) in state.legal_moves()


def test_capture_first_captures_with_any_colour():
    state = position(ALMOST_RINGED, "ROG")
    moves = {YARDSTICKS["capture-first"](state, Random(seed)) for seed in range(20)}
    assert moves == {on_star(ALMOST_RINGED, "R"), on_star(ALMOST_RINGED, "O")}


def test_the_planner_sees_a_capture_four_tiles_away():
    state, rng = position(FOUR_GAPS, roll=4), Random(0)
    for _ in range(4):
        state = state.apply(YARDSTICKS["planner"](state, rng))
    assert len(state.hands[0]) == 9 - 4 + 1
