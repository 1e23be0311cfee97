"""Terragon's yardsticks. They break ties at random, and share no judgement with the levels."""

from collections.abc import Callable
from functools import partial
from operator import itemgetter
from random import Random

from game.games.terragon.computer.bits import Bits, touching
from game.games.terragon.computer.board import Board, board_of, moves_of
from game.rules.core import Event, Expects, State
from game.rules.terragon import Place, Terragon

PLANNER_WIDTH = 12


def random_tile(state: Terragon, rng: Random) -> Place:
    return rng.choice(state.legal_moves())


def capture_first(state: Terragon, rng: Random) -> Place:
    """The space that captures most now, with any colour that fits."""
    moves = state.legal_moves()
    captures = {space: len(state.captures(space)) for space in {move.space for move in moves}}
    most = max(captures.values())
    space = rng.choice(sorted(space for space, count in captures.items() if count == most))
    return rng.choice([move for move in moves if move.space == space])


def planner(state: Terragon, rng: Random) -> Place:
    """The first tile of the line that ends the turn with the largest hand, by a beam search."""
    beam = [board_of(state)]
    while beam[0].counts.to_place and beam[0].counts.held:
        options = [
            ((_promise(board, space, captured), rng.random()), board, space, captured)
            for board in beam
            if board.counts.held
            for space, captured in board.placements(~board.blocked)
        ]
        kept: dict[Bits, Board] = {}
        for _, board, space, captured in sorted(options, key=itemgetter(0), reverse=True):
            after = board.placed(rng.choice(board.fitting(space)), space, captured)
            kept.setdefault(after.tiles, after)
            if len(kept) == PLANNER_WIDTH:
                break
        beam = list(kept.values())
    return next(moves_of(state, beam[0].line))


def _promise(board: Board, space: Bits, captured: Bits) -> float:
    """The hand after a placement, plus 0.5^g for each tile whose g gaps could still be filled."""
    held = board.counts.held - 1 + captured.bit_count()
    if not held:
        return 0
    tiles = board.tiles ^ space ^ captured
    near = touching(tiles | board.rocks)
    return held + sum(
        (tiles & (near[6 - gaps] ^ near[7 - gaps])).bit_count() / (1 << gaps)
        for gaps in range(1, board.counts.to_place)
    )


def _play(place: Callable[[Terragon, Random], Place], state: State, rng: Random) -> Event:
    assert isinstance(state, Terragon)
    if state.expects is Expects.START:
        return rng.choice(state.options.starts)
    return place(state, rng)


YARDSTICKS: dict[str, Callable[[State, Random], Event]] = {
    "random": partial(_play, random_tile),
    "capture-first": partial(_play, capture_first),
    "planner": partial(_play, planner),
}
