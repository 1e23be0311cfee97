"""The quick board must agree with the rules."""

from dataclasses import replace

import pytest

from game.games.terragon.computer.bits import Frame, beside, touching
from game.games.terragon.computer.board import board_of, followed, moves_of
from game.rules.core import Expects
from game.rules.hexes import border, neighbours
from game.rules.terragon import COLOURS, Colour
from tests.games.terragon.computer.positions import games, to_move
from tests.rules.test_terragon import ALMOST_RINGED, position


def board_moves(state):
    board = board_of(state)
    return {
        next(moves_of(state, [(colour, space)]))
        for space, _ in board.placements(~board.blocked)
        for colour in board.fitting(space)
    }


def test_neighbours_are_counted_for_every_space():
    for state in to_move(True)[::20]:
        frame, table = Frame(state.table), state.table
        counts = {s: sum(n in table for n in neighbours(s)) for s in [*table, *border(table)]}
        near = touching(frame.bits(table))
        for least in range(1, 7):
            assert near[least] == frame.bits(s for s, count in counts.items() if count >= least)
        assert beside(frame.bits(table)) == near[1]


@pytest.mark.parametrize("refills", [True, False])
def test_the_legal_moves_are_those_of_the_rules(refills):
    for state in to_move(refills)[::15]:
        assert board_moves(state) == set(state.legal_moves())


@pytest.mark.parametrize("refills", [True, False])
def test_every_tile_has_the_effect_that_the_rules_give_it(refills):
    for events, states in games(refills):
        for before, move, after in zip(states, events, states[1:], strict=False):
            if before.expects is not Expects.MOVE:
                continue
            board = followed(before, [move])
            if after.outcome:
                points = {before.mover: 1, None: 0.5}.get(after.outcome.winner, 0)
                assert board.counts.result == points
            elif after.expects is Expects.ROLL:
                assert board.handed_over() == board_of(after)
            else:
                assert (board.hand, board.counts) == (board_of(after).hand, board_of(after).counts)
                assert board.barred.bit_count() == (0 if refills else len(after.emptied))


@pytest.mark.parametrize(("dq", "dr"), [(1, 0), (0, 1), (1, -1)])
@pytest.mark.parametrize("corner", [-970, 970])
def test_the_longest_table_far_from_home_does_not_wrap_round(dq, dr, corner):
    colours = [Colour.RED, *COLOURS[4:] * 5][:25]
    line = {((corner + n * dq, n * dr - corner), colour) for n, colour in enumerate(colours)}
    state = replace(position(ALMOST_RINGED, hand="R"), tiles=frozenset(line))
    assert board_moves(state) == set(state.legal_moves())
