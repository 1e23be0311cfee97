from random import Random

import pytest

from game.engine.computer import Level
from game.engine.tasks import finish
from game.games.territory.computer import MIND
from game.games.territory.computer.words import Effect, describe, effect_of, reason_for
from game.rules.maps import Map
from game.rules.sums import Sum, SumKind
from game.rules.territory import COINS, Claim, TerritoryOptions
from tests.games.territory.computer.positions import pictured, scattered
from tests.rules.players import CANAL

WIDE = (2, 3, 5, 6)  # makes 1 to 11, 13 and 14
SIXES = (6, 6, 6, 6)
TREASURE_ON_B2 = Map((".....", ".*...", ".....", ".....", "....."))
CASES = {
    Effect.ENDS_AHEAD: (pictured("X", WIDE, may_end=True), "pass"),
    Effect.NOTHING_TO_MAKE: (pictured("", SIXES, board=(1,) * 25), "pass"),
    Effect.ENDS_LEVEL: (pictured("XO", WIDE, may_end=True), "pass"),
    Effect.ONLY_STRAYS: (pictured("XO... O", WIDE), "pass"),
    Effect.WAITS: (pictured("X", WIDE), "pass"),
    Effect.FILLS_AND_WINS: (pictured("." + "X" * 20 + "OOOO", WIDE), "claim a1"),
    Effect.STARTS_WITH_ROOM: (pictured("", WIDE), "claim b1"),
    Effect.STARTS: (pictured("O", WIDE), "claim b1"),
    Effect.JOINS_BOTH: (pictured("X.X", WIDE), "claim b1"),
    Effect.JOINS_TWO: (pictured("X.X.X", WIDE), "claim b1"),
    Effect.JOINS_MANY: (pictured("X.X.. .X", WIDE), "claim b1"),
    Effect.SPLITS: (pictured("O.O.. XX", WIDE), "claim b1"),
    Effect.WALLS_OFF: (pictured("...O. .X... X", WIDE), "claim b1"),
    Effect.TAKES_LINK: (pictured("O.O.. .X", WIDE), "claim b1"),
    Effect.TREASURE: (pictured("..... X", SIXES, map=TREASURE_ON_B2), "claim b2"),
    Effect.CROSSES: (pictured("..... ..... ..... ...X.", WIDE, map=CANAL), "claim b4"),
    Effect.HARD_GAIN: (pictured(".X", SIXES), "claim b2"),
    Effect.GROWS_AND_BLOCKS: (pictured("X.O", WIDE), "claim b1"),
    Effect.GROWS: (pictured("X", WIDE), "claim b1"),
    Effect.GAINS: (pictured(".X", WIDE, scoring=2), "claim e1"),
    Effect.BLOCKS: (pictured("X..O", WIDE), "claim e1"),
    Effect.PLAYS_ON: (pictured("X.O", WIDE, may_end=True), "claim e5"),
    Effect.REACHES_OUT: (pictured("X", WIDE), "claim e5"),
    Effect.STRAYS: (pictured("XO... O", WIDE), "claim e5"),
}


@pytest.mark.parametrize("effect", Effect)
def test_each_effect_is_recognised_and_told_briefly(effect):
    state, text = CASES[effect]
    move = TerritoryOptions.parse_event(text)
    assert effect_of(state, move) is effect
    assert len(str(effect.reason)) <= 60
    assert not any(letter.isdigit() for letter in str(effect.reason))
    assert "Mia" in str(describe(state, [move], "Mia"))
    assert len(str(effect.story.filled(name="Mia", sum="6 + 6 + 3 = 15"))) <= 70


def test_a_story_shows_the_players_own_sum_or_else_the_simplest():
    state, text = CASES[Effect.JOINS_BOTH]
    played = [TerritoryOptions.parse_event(text)]
    simplest, own = (
        describe(state, played, "{Mia}"),
        describe(state, played, "Mia", Sum((2, 6, -5))),
    )
    assert str(simplest) == "Turning point: 6 − 3 = 3 joined {Mia}’s two groups."
    assert str(own) == "Turning point: 2 + 6 − 5 = 3 joined Mia’s two groups."
    assert str(describe(state, [], "Mia")) == "Turning point: Mia rolled 2 3 5 6."


@pytest.mark.parametrize("free", [3, 12, 25])
def test_a_hint_is_experts_move_with_its_reason(free, hasty):
    state = scattered(free, seed=2)
    given = finish(MIND.hint(state, Random(1)))
    assert given.move == finish(MIND.choose(state, Level.EXPERT, Random(1))).move
    assert str(given.reason).startswith(str(effect_of(state, given.move).reason))


def test_a_hint_prefers_a_joined_square_to_a_mere_stray_with_the_same_number():
    board = (8, 5, 7, 10, 8, 9, 3, 9, 10, 5, 6, 4, 6, 7, 4, 7)
    table = {"board": board, "sums": (SumKind.ADD_TWO,), "scoring": COINS}
    state = pictured("..O. ..O. .XXO", (5, 2, 5, 1), **table)
    assert str(finish(MIND.choose(state, Level.EXPERT, Random(0))).move) == "claim d4"
    assert str(finish(MIND.hint(state, Random(0))).move) == "claim b4"


def test_a_hint_owns_up_to_the_cost_of_a_stray():
    state = pictured("X", WIDE)
    assert str(reason_for(state, Claim(24))).endswith(" That is worth losing 10 points.")
    assert "losing" not in str(reason_for(state, Claim(1)))
