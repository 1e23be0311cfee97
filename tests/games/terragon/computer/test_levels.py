from dataclasses import replace
from random import Random

import pytest

from game.engine.computer import Level
from game.engine.tasks import finish
from game.games.terragon.computer import MIND
from game.games.terragon.computer.board import board_of
from game.games.terragon.computer.survival import surviving_line
from game.rules.core import Outcome, Reason, Roll
from game.rules.terragon import TerragonOptions
from tests.games.terragon.computer.positions import (
    FOUR_GAPS,
    has_lost,
    in_danger,
    play_turn,
    to_move,
)
from tests.levels import EVERY_CARE
from tests.rules.test_terragon import ALMOST_RINGED, LOOP, on_star, position


def choice(state, level, seed=0):
    return finish(MIND.choose(state, level, Random(seed)))


def takes_the_capture(level, hand):
    state = position(ALMOST_RINGED, hand, roll=1, refills=False)
    return [
        choice(state, level, seed).move.space == on_star(ALMOST_RINGED).space for seed in range(40)
    ]


@pytest.mark.parametrize("level", EVERY_CARE)
def test_every_level_lays_a_legal_start_in_the_middle(level):
    opening = TerragonOptions(first=2).opening()
    start = choice(opening, level)
    assert (0, 0) in opening.apply(start.move).table
    assert (start.chance is not None) == (level is Level.EXPERT)


@pytest.mark.parametrize("refills", [True, False])
@pytest.mark.parametrize("level", EVERY_CARE)
def test_moves_are_legal_and_depend_only_on_the_position_and_the_seed(level, refills):
    states = to_move(refills)[::60]
    choices = [choice(state, level) for state in states]
    assert [choice(state, level) for state in reversed(states)] == choices[::-1]
    assert all(
        made.move in state.legal_moves() for made, state in zip(choices, states, strict=True)
    )


@pytest.mark.parametrize("level", EVERY_CARE)
def test_a_table_far_from_home_is_played_the_same(level):
    near = position(ALMOST_RINGED, roll=2)
    far = replace(near, tiles=frozenset(((q - 990, r + 990), c) for (q, r), c in near.tiles))
    q, r = choice(near, level).move.space
    assert choice(far, level).move.space == (q - 990, r + 990)


def test_normal_takes_a_capture_that_easy_sometimes_overlooks():
    assert all(takes_the_capture(Level.NORMAL, "RROO"))
    assert set(takes_the_capture(Level.EASY, "RROO")) == {True, False}


def test_easy_never_overlooks_the_capture_that_saves_its_last_tile():
    assert all(takes_the_capture(Level.EASY, "R"))


def test_chick_may_overlook_even_that_capture():
    assert set(takes_the_capture(Level.CHICK, "R")) == {True, False}


def test_normal_sets_up_its_next_capture():
    _, after = play_turn(position(FOUR_GAPS, roll=4), Level.NORMAL)
    assert len(after.hands[0]) == 9 - 4 + 1


@pytest.mark.parametrize("level", EVERY_CARE[:-1])
@pytest.mark.parametrize(("hand", "roll"), [("RRROOOYYY", 6), ("RO", 2)])
def test_all_below_expert_do_not_refill_when_they_need_not(level, hand, roll):
    for seed in range(10):
        state = position(LOOP, hand, roll=roll)
        for move in play_turn(state, level, seed)[0]:
            assert move.space not in state.emptied
            state = state.apply(move)


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.OWL])
def test_easy_normal_and_owl_refill_to_survive(level, monkeypatch):
    """Even Chick, whenever it looks for a capture with its last tile."""
    monkeypatch.setattr("game.games.terragon.computer.casual._LAST_TILE_LOOKS", 1)
    assert play_turn(position(LOOP, "R", roll=6), level)[1].outcome is None


@pytest.mark.parametrize("refills", [True, False])
def test_expert_loses_only_turns_that_cannot_be_survived(refills):
    for state in in_danger(refills, 8, most_held=4):
        doomed = finish(surviving_line(board_of(state))) is None
        assert has_lost(state.mover, play_turn(state, Level.EXPERT)[1]) == doomed


def test_expert_survives_when_its_beam_finds_no_way(monkeypatch):
    monkeypatch.setattr("game.games.terragon.computer.expert.WIDTH", 1)
    for state in in_danger(False, 25, most_held=4):
        if finish(surviving_line(board_of(state))):
            assert not has_lost(state.mover, play_turn(state, Level.EXPERT)[1])


def test_expert_takes_the_standstill_when_ahead():
    state = position(LOOP, "RROO", "KKK", roll=4, quiet_turns=5, highest_count=9)
    assert choice(state, Level.EXPERT).chance == 1
    assert play_turn(state, Level.EXPERT)[1].outcome == Outcome(1, Reason.STANDSTILL)


def test_expert_avoids_the_standstill_when_behind():
    state = position(LOOP, "RROO", "KKKYYYBB", roll=2, quiet_turns=5, highest_count=9)
    assert play_turn(state, Level.EXPERT)[1].quiet_turns == 0


def test_expert_leaves_no_capture_to_a_last_tile():
    state = position(". G T\n B C .\n  P . .", "RROO", "K", roll=1)
    assert choice(state, Level.EXPERT).chance == 1
    _, after = play_turn(state, Level.EXPERT)
    assert not any(after.captures(space) for space in after.open_spaces)


@pytest.mark.parametrize("level", EVERY_CARE)
def test_every_level_plays_a_head_start_and_expert_counts_it(level):
    chances = []
    for tiles in ((8, 12), (12, 8)):
        state = TerragonOptions(first=1, refills=False, tiles=tiles).opening()
        start = choice(state, level)
        moves, after = play_turn(state.apply(start.move).apply(Roll((6,))), level)
        assert (len(moves), after.turn) == (6, 2)
        chances.append(start.chance)
    assert level is not Level.EXPERT or chances[0] < 0.4 < 0.6 < chances[1]
