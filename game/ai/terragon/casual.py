"""Easy and Normal, who look at one tile at a time."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from game.ai.core import Thinking
from game.ai.terragon.bits import Bits, ring, touching
from game.ai.terragon.board import Board, Step, placements
from game.ai.terragon.survival import surviving_line

Taste: TypeAlias = Callable[[Board, Bits, Bits], float]  # for a space, and what it captures

EASY_NOTICES = 0.4  # how often Easy looks for a capture, when its last tile is not at stake


def easy_step(board: Board, emptied: Bits, rng: Random) -> Thinking[Step]:
    looks = board.counts.held == 1 or rng.random() < EASY_NOTICES
    return (yield from _step(board, emptied, greedy if looks else _unseeing, rng))


def normal_step(board: Board, emptied: Bits, rng: Random) -> Thinking[Step]:
    return (yield from _step(board, emptied, _sensible, rng))


def _step(board: Board, emptied: Bits, taste: Taste, rng: Random) -> Thinking[Step]:
    """The favourite placement. It refills a space only if the hand must run out otherwise."""
    colour, space = favourite(board, board.blocked, taste, rng)
    if not space & emptied:
        return colour, space
    if not board.counts.in_danger:
        return favourite(board, board.blocked | emptied, taste, rng)
    end = yield from surviving_line(board._replace(refills=False, barred=emptied))
    return end.line[0] if end else (colour, space)


def favourite(board: Board, blocked: Bits, taste: Taste, rng: Random) -> Step:
    options = placements(board.tiles, ~blocked)
    space, _ = max(options, key=lambda option: (taste(board, *option), rng.random()))
    return board.fitting(space)[0], space


def greedy(board: Board, space: Bits, captured: Bits) -> float:
    """The most captures, and else a tidy table."""
    return captured.bit_count() + _unseeing(board, space, captured) / 2


def _unseeing(board: Board, space: Bits, captured: Bits) -> float:
    """Any space that touches two tiles looks right to a beginner."""
    return (ring(space) & board.tiles).bit_count() >= 2


def _sensible(board: Board, space: Bits, captured: Bits) -> float:
    """The most captures, and then the best start on the next one."""
    tiles = board.tiles ^ space ^ captured
    near = touching(tiles)
    unspoilt = tiles & ~touching(board.barred | captured)[1]
    next_capture = any(unspoilt & (near[5] ^ near[6]) for _ in range(1, board.counts.to_place))
    return captured.bit_count() + next_capture / 2
