from itertools import product
from random import Random

import pytest

from game.engine.tasks import finish
from game.rules.core import FACES
from game.rules.grid import GRIDS
from game.rules.sums import reachable
from game.rules.territory import TerritoryOptions
from game.sums.computer.masks import MaskGrid, mask_of, squares_in
from game.sums.computer.odds import odds_by_seat
from game.sums.computer.trials import Result, Trials


@pytest.mark.parametrize("grid", GRIDS.values())
def test_masks_have_the_groups_and_edges_of_their_squares(grid):
    rng, masks = Random(1), MaskGrid(grid)
    for mask in [0, masks.every_square, *(rng.getrandbits(grid.side**2) for _ in range(200))]:
        groups = grid.groups(squares_in(mask))
        assert masks.groups_in(mask) == list(map(mask_of, groups))
        for group in groups[:1]:
            touched = {edge for edge, along in masks.edges.items() if along & mask_of(group)}
            assert touched == grid.edges(group)


def test_each_roll_makes_the_squares_that_the_seats_own_sums_do():
    options = TerritoryOptions(dice=(3, 3), sums=("add-two", "subtract"))
    for odds, kind in zip(finish(odds_by_seat(options)), options.sums, strict=True):
        for dice, made in zip(product(FACES, repeat=3), odds.squares_by_roll, strict=True):
            numbers = reachable(dice, kind)
            assert squares_in(made) == [at for at, n in enumerate(options.board) if n in numbers]


def test_trials_give_all_moves_the_same_luck_and_the_best_the_most_games():
    seen = {move: [] for move in range(8)}

    def play(move, luck):
        seen[move].append(luck)
        won = float(luck[0] % 10 < move)
        return Result(won, (won, 1 - won))

    trials = Trials(play, Random(0))
    assert finish(trials.winner(dict.fromkeys(seen, 0), games=480)) == 7
    assert sum(map(len, seen.values())) == 480
    assert seen[0] == seen[7][:20] and len(seen[7]) == 140
    assert trials.chances(7) == pytest.approx((0.7, 0.3), abs=0.1)
