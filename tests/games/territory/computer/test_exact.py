"""Expert's endgame, against a slow solver that knows only the rules."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from game.engine.computer import Level
from game.engine.tasks import finish
from game.games.territory.computer import MIND
from game.games.territory.computer.expert import weigh
from game.rules.core import FACES
from game.rules.sums import reachable
from game.rules.territory import Claim, Pass
from tests.games.territory.computer.positions import pictured, scattered

SEVEN_FREE = """
    X X X . O
    X X . . O
    X X . O O
    X . . O O
    X . O O O
"""


@cache
def rolls(dice_count):
    """One roll for each set of numbers that can be made, with its probability."""
    every = list(product(FACES, repeat=dice_count))
    example = {reachable(dice): dice for dice in every}
    kinds = Counter(map(reachable, every))
    return [(numbers, example[numbers], count / len(every)) for numbers, count in kinds.items()]


@cache
def true_chance(state, player):
    if state.outcome:
        return {player: 1, None: 0.5}.get(state.outcome.winner, 0)
    pick, after, total = max if state.mover == player else min, {}, 0
    for numbers, dice, probability in rolls(state.dice_to_roll):
        squares = [None, *(sq for sq in state.free if state.options.board[sq] in numbers)]
        for square in squares:
            if square not in after:
                move = Pass() if square is None else Claim(square)
                after[square] = true_chance(replace(state, dice=dice).apply(move), player)
        total += probability * pick(map(after.get, squares))
    return total


@pytest.fixture(autouse=True)
def forget_positions():
    yield
    true_chance.cache_clear()


@pytest.mark.parametrize(
    "state",
    [pictured(SEVEN_FREE, (1, 3, 5, 6), dice=(4, 3))]
    + [scattered(free, seed) for free in (1, 2, 3, 4) for seed in range(5)],
)
def test_moves_chances_luck_and_loss_are_exact(state):
    true = {move: true_chance(state.apply(move), state.mover) for move in state.legal_moves()}
    best, worst = max(true.values()), min(true, key=true.get)

    choice = finish(MIND.choose(state, Level.EXPERT, Random(0)))
    assert (choice.chance, true[choice.move]) == pytest.approx((best, best), abs=1e-9)

    verdict = finish(weigh(state, [worst], Random(0)))
    before = true_chance(replace(state, dice=()), state.mover)
    assert (
        verdict.before,
        verdict.best,
        verdict.played[state.mover - 1],
        verdict.noise,
    ) == pytest.approx((before, best, true[worst], 0), abs=1e-9)
    assert true[verdict.better[0]] == pytest.approx(best)
