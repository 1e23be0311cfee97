from collections import Counter
from itertools import pairwise, product

import pytest

from game.engine.dice import SEED_LIMIT, new_seed, throw
from game.rules.core import FACES


def test_saved_games_keep_their_dice_in_every_later_version():
    rolls = [throw(7, "roll", number, 4) for number in range(4)]
    assert rolls == [(6, 3, 6, 6), (4, 1, 3, 6), (3, 5, 4, 3), (2, 5, 5, 6)]
    assert throw(7, "rolloff", 0, 2) == (1, 5)
    assert throw(SEED_LIMIT - 1, "roll", 100, 4) == (3, 6, 2, 4)


PAIRS = {
    "in one throw": lambda: [throw(1, "roll", number, 2) for number in range(3600)],
    "from turn to turn": lambda: pairwise(throw(2, "roll", number, 1)[0] for number in range(3601)),
    "from seed to seed": lambda: pairwise(throw(seed, "roll", 0, 1)[0] for seed in range(3601)),
}


@pytest.mark.parametrize("pairs", PAIRS.values(), ids=PAIRS)
def test_every_pair_of_faces_is_as_likely_as_any_other(pairs):
    seen = Counter(pairs())
    assert set(seen) == set(product(FACES, repeat=2))
    chi_squared = sum((count - 100) ** 2 / 100 for count in seen.values())
    assert chi_squared < 66.6  # fair dice pass this 999 times in 1,000


def test_each_game_gets_its_own_seed():
    seeds = {new_seed() for _ in range(20)}
    assert len(seeds) == 20
    assert all(0 <= seed < SEED_LIMIT for seed in seeds)
