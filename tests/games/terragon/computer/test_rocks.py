"""The computer among rocks: its quick board, its exact searches, its levels and its words."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from game.engine.computer import Level
from game.engine.review import Review
from game.engine.tasks import finish
from game.games.terragon.computer import MIND
from game.games.terragon.computer.board import board_of, followed
from game.games.terragon.computer.captures import capturing_line
from game.rules.core import Expects, Roll
from game.rules.terragon import Place, TerragonOptions
from tests.games.terragon.computer.positions import play_turn
from tests.games.terragon.computer.test_board import board_moves
from tests.games.terragon.computer.test_survival import survives, survives_somehow
from tests.levels import EVERY_CARE
from tests.rules.players import careless, eager, whole_game
from tests.rules.test_terragon import on_star, position
from tools.ai.arena_rocks import scattered_rocks

COVE = """
    . G #
     # C *
      P # ."""


@cache
def game(seed):
    options = TerragonOptions(first=1, refills=seed % 3 == 0, rocks=scattered_rocks(Random(seed)))
    return whole_game(options, eager if seed % 2 else careless, seed)


def expecting(kind):
    return [state for seed in range(9) for state in game(seed)[1] if state.expects is kind]


def with_hand(state, hand):
    return replace(state, hands=(hand, hand))


def test_the_legal_moves_are_those_of_the_rules():
    for state in expecting(Expects.MOVE)[::9]:
        assert board_moves(state) == set(state.legal_moves())


@pytest.mark.parametrize("seed", range(4))
def test_every_tile_has_the_effect_that_the_rules_give_it(seed):
    events, states = game(seed)
    for before, move, after in zip(states, events, states[1:], strict=False):
        if after.expects is Expects.ROLL and isinstance(move, Place):
            assert followed(before, [move]).handed_over() == board_of(after)
        elif after.expects is Expects.MOVE and isinstance(move, Place):
            assert followed(before, [move]).counts == board_of(after).counts


@pytest.mark.parametrize("rock", [(35, -1), (-29, 1), (0, -900), (0, 900), (1000, -1000)])
def test_a_far_rock_does_not_wrap_round_onto_the_table(rock):
    state = replace(position("C C C"), options=TerragonOptions(rocks=(rock,)))
    assert board_of(state) == board_of(position("C C C"))


def test_the_search_for_survival_agrees_with_brute_force():
    tables = enumerate(expecting(Expects.ROLL)[::2])
    states = [with_hand(s, s.hand[:: -4 - n % 3]).apply(Roll((3 + n % 2,))) for n, s in tables]
    expected = [survives_somehow(board_of(state)) for state in states]
    survives_somehow.cache_clear()
    assert [survives(state) for state in states] == expected
    assert set(expected) == {True, False}


def most_captures(board):
    if not board.counts.held:
        return -1
    if not board.counts.to_place:
        return board.barred.bit_count()
    return max(
        most_captures(board.placed(colour, space, captured))
        for space, captured in board.placements(~board.blocked)
        for colour in board.fitting(space)
    )


def test_the_search_for_captures_agrees_with_brute_force():
    tables = [state for state in expecting(Expects.ROLL) if not state.options.refills]
    for state in [state for state in tables if len(state.hand) > 2][::6]:
        board = board_of(state.apply(Roll((2,))))
        most = most_captures(board)
        assert finish(capturing_line(board, most))
        assert not finish(capturing_line(board, most + 1))


@pytest.mark.parametrize("level", EVERY_CARE)
def test_every_level_starts_and_plays_where_no_triangle_fits(level):
    state = TerragonOptions(first=1, rocks=((1, 0), (0, -1), (-1, 1))).opening()
    state = state.apply(finish(MIND.choose(state, level, Random(0))).move)
    moves, after = play_turn(state.apply(Roll((6,))), level)
    assert (len(moves), after.turn) == (6, 2)


@pytest.mark.parametrize("level", [Level.NORMAL, Level.OWL, Level.EXPERT])
def test_a_last_tile_takes_the_capture_that_rocks_offer(level):
    moves, _ = play_turn(position(COVE, "R", roll=1, refills=False), level)
    assert moves == [on_star(COVE)]


def test_a_hint_counts_that_capture():
    hint = finish(MIND.hint(position(COVE, "R", roll=1), Random(0)))
    assert str(hint.reason) == "It captures 1 tile and keeps you in the game."


def test_a_hand_that_fits_nowhere_has_lost():
    stuck = position("R C . #", "RR", roll=2)
    assert followed(stuck, [on_star("R C *")]).counts.result == 0


@pytest.mark.parametrize("level", EVERY_CARE)
def test_every_level_refills_when_rocks_leave_nowhere_else(level):
    state = position("R C . C R . #", "R", roll=1)
    spaces = frozenset(move.space for move in state.legal_moves())
    assert play_turn(replace(state, emptied=spaces), level)[0][0].space in spaces


def test_a_roll_that_finds_no_space_is_reviewed_as_lost_and_no_mistake():
    state = replace(position("R C R . #", "RO"), dice=(), to_place=0)
    state = with_hand(state, state.hand[:1])
    review = Review([state, state.apply(Roll((2,)))], [Roll((2,))], MIND)
    finish(review.run())
    assert [(turn.chances, turn.has_better) for turn in review.turns] == [((0, 1), False)]
    told = MIND.describe(state, Roll((2,)), [], "Mia", None)
    assert str(told) == "Turning point: Mia rolled a 2 and had no space for a tile."
