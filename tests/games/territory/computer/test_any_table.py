"""The levels, hints and verdicts beyond the published games."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.engine.computer import Level, final_chances
from game.engine.tasks import finish
from game.games.territory.computer import MIND, expert
from game.games.territory.computer.words import Effect, describe, effect_of, reason_for
from game.rules.sums import roll_kinds
from game.rules.territory import COINS, Pass, TerritoryOptions
from tests.games.territory.computer.positions import at_any_table, on_any_map, pictured
from tests.levels import EVERY_CARE


@pytest.mark.parametrize(
    ("position", "free"), [*((at_any_table, free) for free in (1, 3, 9, 16)), (on_any_map, 12)]
)
def test_every_level_hint_and_verdict_is_legal_at_any_table(position, free, hasty):
    for seed in range(8):
        state, rng = position(free, seed), Random(seed)
        for level in EVERY_CARE:
            assert finish(MIND.choose(state, level, rng)).move in state.legal_moves()
        assert finish(MIND.hint(state, rng)).move in state.legal_moves()
        played = [rng.choice(state.legal_moves())]
        verdict = finish(expert.weigh(state, played, rng))
        assert verdict.better[0] in state.legal_moves()
        assert 0 <= verdict.played[state.mover - 1] <= verdict.best + 1e-9 <= 1 + 2e-9
        assert sum(verdict.played) == pytest.approx(1)
        assert (verdict.noise == 0) == (free <= 4 and state.options.players == 2)
        assert "Mia" in str(describe(state, played, "Mia"))


@cache
def true_chances(state):
    """By the rules alone. Between equal chances a player takes the higher score."""
    if state.outcome:
        return final_chances(state)
    seat, uses = state.mover - 1, Counter()
    passed = replace(state, dice=(1, 1, 1)).apply(Pass())
    claimed = [(state.options.board[square], state._claimed(square)) for square in state.free]
    ranked = sorted(
        [*claimed, (None, passed)],
        key=lambda way: (round(true_chances(way[1])[seat], 9), way[1].points[seat]),
        reverse=True,
    )
    for numbers, rolls in roll_kinds(state.dice_to_roll, state.sum_kind):
        end = next(end for number, end in ranked if number is None or number in numbers)
        uses[end] += rolls
    columns = zip(
        *([c * rolls for c in true_chances(end)] for end, rolls in uses.items()), strict=True
    )
    return tuple(sum(column) / uses.total() for column in columns)


@pytest.mark.parametrize(
    ("position", "players", "free"),
    [(at_any_table, 2, 3), (at_any_table, 3, 2), (at_any_table, 4, 2), (on_any_map, 2, 3)],
)
def test_the_end_is_exact_for_every_seat(position, players, free):
    open_games = 0
    for seed in range(12):
        state = position(free, seed, players)
        state = replace(state, options=replace(state.options, dice=(3,) * players))
        move = state.legal_moves()[0]
        verdict = finish(expert.weigh(state, [move], Random(0)))
        assert verdict.played == pytest.approx(true_chances(state.apply(move)))
        before = true_chances(replace(state, dice=()))[state.mover - 1]
        assert verdict.before == pytest.approx(before)
        open_games += 0.01 < before < 0.99
    true_chances.cache_clear()
    assert open_games


def among_three(picture, roll, **options):
    """X is to move, and has O and Z for rivals."""
    marks = "".join(picture.split())
    held = tuple(frozenset(i for i, mark in enumerate(marks) if mark == own) for own in "XOZ")
    return replace(TerritoryOptions(players=3, first=1, **options).opening(), held=held, dice=roll)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
@pytest.mark.parametrize("scoring", [1, 2, COINS])
def test_among_three_it_joins_its_groups(level, scoring, monkeypatch):
    monkeypatch.setattr(expert, "TRIAL_TURNS", 6000)
    state = among_three("XX.XX XOOZX .OOZZ .O..Z .O..Z", (6, 6, 1, 1), scoring=scoring)
    assert str(finish(MIND.choose(state, level, Random(0))).move) == "claim c1"


@pytest.mark.parametrize("level", [Level.NORMAL, Level.EXPERT])
def test_the_last_of_three_to_pass_ends_a_game_that_it_leads(level, hasty):
    state = among_three("XX... ..... ..O.. ..... ....Z", (6, 6, 1, 1))
    state = replace(state, starter=2, pass_ends_game=True)
    assert finish(MIND.choose(state, level, Random(0))).move == Pass()


@pytest.mark.parametrize("level", EVERY_CARE)
def test_for_coins_a_square_that_can_never_be_joined_is_taken(level, hasty):
    state = pictured("XXO.. XXO.. OOO.. ..... .....", (2, 3, 5, 6), scoring=COINS)
    assert finish(MIND.choose(state, level, Random(0))).move != Pass()


def test_easy_overlooks_squares_even_when_every_sum_has_two_dice():
    state = pictured("XX", (6, 6, 1, 1), scoring=COINS, sums=("add-two",))
    moves = [finish(MIND.choose(state, Level.EASY, Random(seed))).move for seed in range(40)]
    assert {state.gain(move.square) for move in moves if move != Pass()} == {1, 2}


def test_words_are_true_at_other_tables():
    state = among_three("X.Z", (2, 3, 5, 6))
    reason = reason_for(state, state.options.claim(1))
    assert str(reason) == "It gains points and blocks another player."
    behind_a_tie = replace(among_three("O.Z", (2, 3, 5, 6), scoring=COINS), pass_ends_game=True)
    assert effect_of(behind_a_tie, Pass()) is not Effect.ENDS_LEVEL
    for options in ({"scoring": COINS}, {"sums": ("times",)}):  # 18 is not rich, or not hard
        state = pictured(".X", (6, 6, 6, 6), **options)
        assert effect_of(state, state.options.claim(6)) is Effect.GROWS
    state = pictured(".X", (6, 3, 1, 1), sums=("times",))
    assert "6 × 3 = 18" in str(describe(state, [state.options.claim(6)], "Mia"))
