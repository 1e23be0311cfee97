"""Positions are pictures of board 1, where G is green and B is blue:

 8  3 12 15 11
 7 18  9 17  5
 2 11  6 16 10
14  8 12  6 10
13  9  1  7  4
"""

from dataclasses import replace
from random import Random

import pytest

from game.engine.computer import Level
from game.engine.review import Review
from game.engine.tasks import finish
from game.games.snake.computer import MIND
from game.games.snake.computer.words import Effect, effect_of
from game.rules.core import FACES, Expects, Roll
from game.rules.snake import SnakeOptions
from game.rules.sums import SumKind
from game.rules.tables import TABLES
from tests.levels import EVERY_CARE

WIDE = (2, 3, 5)  # makes 1 to 8, and 10
ONES = (1, 1, 1)  # makes 1 to 3
move_from = SnakeOptions().parse_event

pytestmark = pytest.mark.usefixtures("hasty")


def pictured(picture, roll=()):
    marks = "".join(picture.split())
    green, blue = (frozenset(i for i, mark in enumerate(marks) if mark == own) for own in "GB")
    return replace(SnakeOptions().opening(), green=green, blue=blue, dice=roll)


def moves(state, level):
    return {str(finish(MIND.choose(state, level, Random(seed))).move) for seed in range(3)}


@pytest.mark.parametrize("level", EVERY_CARE)
def test_every_level_takes_a_win(level):
    assert moves(pictured("G.... G.... G.... G....", (6, 6, 1)), level) == {"claim a5"}


@pytest.mark.parametrize("level", EVERY_CARE)
@pytest.mark.parametrize(
    ("picture", "roll", "shunned"),
    [
        ("G...G G.... G.... G....", (6, 6, 1), "claim a5"),  # it would leave a stray
        ("G..BB G..BB G...B G....", (6, 6, 1), "claim a5"),  # there would be too few greens
        ("..G.. ..G.. BBG.. .BG..", (6, 6, 2), "claim a4"),  # a stray
        ("..G.. ..G.. BBG.. G.G.. BB...", (6, 6, 6), "block b4"),  # the stray's last link
    ],
)
def test_no_level_spoils_the_game(picture, roll, shunned, level):
    state = pictured(picture, roll)
    assert move_from(shunned) in state.legal_moves()
    assert shunned not in moves(state, level)


def test_normal_joins_a_team_mates_stray():
    assert moves(pictured("..... ..... .GG.. ..... .G...", (4, 4, 4)), Level.NORMAL) == {"claim b4"}


@pytest.mark.parametrize("seed", range(12))
def test_at_any_table_a_move_loses_at_once_only_if_all_do(seed):
    """Beside a careless team-mate, who leads it into trouble."""
    rng = Random(seed)
    players, numbers = rng.randint(1, 4), rng.choice([*TABLES.values()]).numbers(4 + seed % 3)
    state = SnakeOptions(
        players=players,
        board=tuple(rng.sample(numbers, len(numbers))),
        dice=tuple(rng.choices((3, 4, 5), k=players)),
        sums=tuple(rng.choices(list(SumKind), k=players)),
    ).opening()
    while not state.outcome:
        state = state.apply(Roll(tuple(rng.choices(FACES, k=state.dice_to_roll))))
        move = rng.choice(state.legal_moves())
        if rng.random() < 0.5:
            move = finish(MIND.choose(state, rng.choice([*Level]), rng)).move
            assert not state.loss_from(move) or all(map(state.loss_from, state.legal_moves()))
        state = state.apply(move)


def test_a_game_of_normals_is_won_and_reviewed_without_blame():
    rng, events, states = Random(2), [], [SnakeOptions().opening()]
    while not (state := states[-1]).outcome:
        if state.expects is Expects.ROLL:
            events.append(Roll(tuple(rng.choices(FACES, k=3))))
        else:
            events.append(finish(MIND.choose(state, Level.NORMAL, rng)).move)
        states.append(state.apply(events[-1]))
    review = Review(states, events, MIND)
    finish(review.run())
    assert review.turns[-1].chances == (1, 1)
    assert not any(turn.is_mistake or turn.survivable for turn in review.turns)


@pytest.mark.parametrize(
    ("picture", "roll", "move", "at_once"),
    [
        ("G.G.. G.... G.... G....", (6, 6, 1), "claim a5", True),
        (".BG.. B.G.. ..G..", (2, 3, 5), "claim a1", False),
    ],
)
def test_a_game_thrown_away_is_a_sure_mistake(picture, roll, move, at_once):
    verdict = finish(MIND.weigh(pictured(picture), Roll(roll), [move_from(move)], Random(0)))
    assert (verdict.played, verdict.survivable) == ((0, 0), at_once)
    assert verdict.best > verdict.noise


CASES = {
    Effect.WINS: ("G.... G.... G.... G....", (6, 6, 1), "claim a5"),
    Effect.LOSES: ("G...G G.... G.... G....", (6, 6, 1), "claim a5"),
    Effect.STARTS: ("", WIDE, "claim c3"),
    Effect.JOINS: ("G.G", WIDE, "claim b1"),
    Effect.REACHES_EDGE: ("..... .G", WIDE, "claim b1"),
    Effect.GROWS: ("G", WIDE, "claim b1"),
    Effect.STRAYS: ("G", WIDE, "claim c3"),
    Effect.MUST_BLOCK: ("....G", ONES, "block a1"),
    Effect.BLOCKS: ("G", WIDE, "block e5"),
}


@pytest.mark.parametrize("effect", Effect)
def test_each_effect_is_recognised_and_told_briefly(effect):
    picture, roll, text = CASES[effect]
    assert effect_of(pictured(picture, roll), move_from(text)) is effect
    assert len(str(effect.reason)) <= 60
    story = str(MIND.describe(pictured(picture), Roll(roll), [move_from(text)], "Mia", None))
    assert "Mia" in story and len(story) <= 72


def test_a_hint_is_experts_move_with_its_reason():
    state = pictured("..... ..G.. ..G..", WIDE)
    hint = finish(MIND.hint(state, Random(1)))
    assert hint.move == finish(MIND.choose(state, Level.EXPERT, Random(1))).move
    assert hint.reason == effect_of(state, hint.move).reason
