from random import Random

import pytest

from game.engine.computer import Level
from game.engine.tasks import finish
from game.games.territory.computer import MIND, expert
from game.games.territory.computer.expert import weigh
from game.rules.territory import Claim, Pass, TerritoryOptions
from tests.games.territory.computer.positions import ODD_BOARDS, pictured, scattered
from tests.levels import EVERY_CARE
from tests.rules.players import whole_game

TWO_GROUPS = """
    X X . X X
    X X O X X
    . . O . .
    . . O . .
    . O O O .
"""
WALLED_IN = """
    X X O . .
    X X O . .
    O O O . .
    . . . . .
    . . . . .
"""
NARROW_LEAD = "X X . . .  . . . . .  . . . . .  . . . . .  . . . . O"
ONE_BEHIND = "X . . . .  . . . . .  . . . . .  . . . . .  . . . O O"


def move(state, level, seed=0):
    return finish(MIND.choose(state, level, Random(seed))).move


@pytest.mark.parametrize("level", EVERY_CARE[1:])
def test_every_level_but_chick_joins_its_groups(level, hasty):
    assert str(move(pictured(TWO_GROUPS, (6, 6, 1, 1)), level)) == "claim c1"


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
def test_a_leader_ends_the_game(level, hasty):
    assert move(pictured(NARROW_LEAD, (6, 6, 1, 1), may_end=True), level) == Pass()


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL])
def test_a_square_that_can_never_be_joined_is_left(level):
    assert move(pictured(WALLED_IN, (2, 3, 5, 6)), level) == Pass()


def test_normal_risks_a_stray_that_it_can_join_only_when_behind():
    assert str(move(pictured(ONE_BEHIND, (6, 6, 6, 6)), Level.NORMAL)) == "claim c1"
    assert move(pictured(NARROW_LEAD, (5, 5, 5, 5)), Level.NORMAL) == Pass()


def test_easy_sometimes_overlooks_a_sum_of_three_dice():
    state = pictured(NARROW_LEAD, (6, 6, 6, 6))  # 18 needs three dice, and 12 two
    assert {str(move(state, Level.EASY, seed)) for seed in range(20)} == {"claim b2", "claim c1"}


def test_chick_takes_any_gain_that_it_sees_and_never_a_loss():
    state = pictured(TWO_GROUPS, (6, 6, 1, 1))
    gains = {state.gain(move(state, Level.CHICK, seed).square) for seed in range(20)}
    assert len(gains) > 1
    assert min(gains) > 0


def test_easy_never_passes_up_its_only_gain_while_behind():
    state = pictured(ONE_BEHIND, (1, 1, 1, 1), may_end=True)  # 3 needs three dice
    assert {str(move(state, Level.EASY, seed)) for seed in range(20)} == {"claim b1"}


def test_expert_plays_on_with_a_stray_rather_than_lose_by_passing(hasty):
    state = pictured(ONE_BEHIND, (6, 6, 6, 6), may_end=True)
    assert isinstance(move(state, Level.EXPERT), Claim)
    verdict = finish(weigh(state, [Pass()], Random(0)))
    assert (verdict.played[0], verdict.survivable) == (0, True)


def test_a_search_finds_nearly_the_exact_chance(monkeypatch):
    state = pictured("XXX.O XX..O XX.OO X..OO X.OOO", (1, 3, 5, 6))
    exact = finish(MIND.choose(state, Level.EXPERT, Random(0)))
    monkeypatch.setattr(expert, "EXACT_SQUARES", {2: 0})
    searched = finish(MIND.choose(state, Level.EXPERT, Random(0)))
    assert searched.move == exact.move
    assert searched.chance == pytest.approx(exact.chance, abs=0.03)


@pytest.mark.parametrize("level", EVERY_CARE)
@pytest.mark.parametrize("board", ODD_BOARDS)
def test_every_level_plays_any_board_to_the_end(level, board, hasty):
    def player(state, rng):
        choice = finish(MIND.choose(state, level, rng))
        assert 0 <= choice.chance <= 1 if level is Level.EXPERT else choice.chance is None
        return choice.move

    options = TerritoryOptions(board=ODD_BOARDS[board], scoring=2, dice=(4, 3))
    assert whole_game(options, player, seed=1)[1][-1].outcome


@pytest.mark.parametrize("level", EVERY_CARE)
def test_a_seed_gives_the_same_choice_whatever_was_thought_between(level, hasty):
    state = scattered(18, seed=3)
    first = finish(MIND.choose(state, level, Random(5)))
    dropped = MIND.choose(scattered(15, seed=4), Level.EXPERT, Random(6))
    for _ in range(10):
        next(dropped)
    assert finish(MIND.choose(state, level, Random(5))) == first


@pytest.mark.parametrize(("free", "pauses"), [(7, 50), (20, expert.VISITS)])
def test_expert_pauses_often(free, pauses):
    assert len(list(MIND.choose(scattered(free, seed=1), Level.EXPERT, Random(0)))) >= pauses
