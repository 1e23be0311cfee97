from functools import cache

import pytest

from game.engine.tasks import finish
from game.games.terragon.computer.board import board_of, moves_of
from game.games.terragon.computer.survival import surviving_line
from game.rules.core import Expects
from tests.games.terragon.computer.positions import FOUR_GAPS, applied, has_lost, in_danger
from tests.rules.test_terragon import ALMOST_RINGED, LOOP, position


@cache
def survives_somehow(board):
    """Every colour on every space, with no short cut but one: a last tile must capture."""
    if not board.counts.to_place or not board.counts.held:
        return board.counts.result != 0
    return any(
        survives_somehow(board.placed(colour, space, captured)._replace(line=()))
        for space, captured in board.placements(~board.barred)
        if captured or board.counts.held > 1
        for colour in board.fitting(space)
    )


def survives(state):
    """Whether the search finds a line. The rules check any line that it finds."""
    end = finish(surviving_line(board_of(state)))
    if end:
        after = applied(state, moves_of(state, end.line))
        assert after.expects is not Expects.MOVE
        assert not has_lost(state.mover, after)
    return end is not None


@pytest.mark.parametrize("refills", [True, False])
def test_the_search_agrees_with_brute_force(refills):
    states = list(in_danger(refills, 60))
    expected = [survives_somehow(board_of(state)) for state in states]
    survives_somehow.cache_clear()
    assert [survives(state) for state in states] == expected
    assert 10 < sum(expected) < 50


@pytest.mark.parametrize(("hand", "expected"), [("R", True), ("G", False), ("T", False)])
def test_the_saving_space_must_take_the_colour(hand, expected):
    assert survives(position(ALMOST_RINGED, hand, roll=1)) is expected


@pytest.mark.parametrize(("hand", "expected"), [("RROO", True), ("RRRO", False), ("ROY", False)])
def test_neighbouring_gaps_need_different_colours(hand, expected):
    assert survives(position(FOUR_GAPS, hand, roll=len(hand))) is expected


@pytest.mark.parametrize("refills", [True, False])
def test_captured_tiles_carry_one_tile_through_a_six_only_by_refilling(refills):
    assert survives(position(LOOP, "R", roll=6, refills=refills)) is refills


@pytest.mark.parametrize(("highest", "expected"), [(10, True), (11, False)])
def test_the_smaller_hand_escapes_a_standstill_only_by_a_new_highest_count(highest, expected):
    state = position(LOOP, "RRO", "KKKYYY", roll=2, quiet_turns=5, highest_count=highest)
    assert survives(state) is expected
