from collections import Counter
from random import Random

import pytest

from game.engine.computer import RIVALS, Care, Level
from game.engine.sampler import SamplingComputer
from game.games import GAMES


class TellsItsCare(SamplingComputer):
    ladder = (0, 1, 1.25, 2, 2.4, 2.7, 3, 4)

    def choose_with(self, state, care, rng):
        return care


def test_a_rival_mixes_the_two_degrees_of_care_round_its_rung():
    rng = Random(1)
    cares = Counter(TellsItsCare().choose(None, Level.RABBIT, rng) for _ in range(400))
    assert cares.keys() == {Care.HASTY, Care.SENSIBLE}
    assert cares[Care.SENSIBLE] == pytest.approx(100, abs=25)


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.EXPERT, Level.DRAGON])
def test_a_level_that_mixes_nothing_leaves_the_seed_to_its_move(level):
    rng = Random(1)
    TellsItsCare().choose(None, level, rng)
    assert rng.getstate() == Random(1).getstate()


@pytest.mark.parametrize("game", GAMES)
def test_every_ladder_rises_to_expert(game):
    computer = GAMES[game].kit.computer
    assert list(computer.ladder) == sorted(set(computer.ladder))
    assert tuple(map(computer.rival_for, RIVALS)) == RIVALS
    assert (computer.ladder[-1], computer.rival_for(Level.EXPERT)) == (Care.UTMOST, Level.DRAGON)
