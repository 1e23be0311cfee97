"""Play short of Expert's. It refills a space only to survive."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from game.engine.tasks import Thinking
from game.games.terragon.computer.beam import best_plans
from game.games.terragon.computer.bits import Bits, beside, ring, touching
from game.games.terragon.computer.board import Board, Step
from game.games.terragon.computer.network import network_for
from game.games.terragon.computer.survival import surviving_line

Taste: TypeAlias = Callable[[Board, Bits, Bits], float]  # for a space, and what it captures

# How often Easy looks for a capture. Those who use the loop gain on it, so then it looks more.
_EASY_LOOKS = 0.15
_EASY_LOOKS_WITH_REFILLS = 0.65
# How often Normal thinks past the next capture, without refills. Always would be too strong.
_NORMAL_PLANS = 0.65
_LAST_TILE_LOOKS = 0.5

# What Normal thinks these are worth, in tiles.
_GAP = 0.3  # a tile one gap from capture; with two gaps, this squared; and so on
_GIFT = 0.5  # a tile that the other player can capture at once
_LOOP = 0.5  # a hole that the other player can refill again and again
_LOOP_RISK = 0.2  # a tile left with two gaps, whose capture might open such a hole


def first_seen_step(board: Board, emptied: Bits, rng: Random) -> Thinking[Step]:
    """Any space will do. Only its last tile may make it look for a capture."""
    looks = board.counts.held == 1 and rng.random() < _LAST_TILE_LOOKS
    taste: Taste = greedy if looks else lambda *_: 0
    return (yield from _step(board, emptied, taste, rng))


def easy_step(board: Board, emptied: Bits, rng: Random) -> Thinking[Step]:
    """Overlooks captures, but never with its last tile, where that would look like giving up."""
    looks = rng.random() < (_EASY_LOOKS_WITH_REFILLS if board.refills else _EASY_LOOKS)
    taste = greedy if looks or board.counts.held == 1 else _tidy
    return (yield from _step(board, emptied, taste, rng))


def normal_step(board: Board, emptied: Bits, rng: Random) -> Thinking[Step]:
    """Always takes a capture, and mostly sets up the next one too."""
    plans = board.refills or rng.random() < _NORMAL_PLANS
    return (yield from _step(board, emptied, _sensible if plans else greedy, rng))


def planned_step(board: Board, emptied: Bits, rng: Random) -> Thinking[Step]:
    """Judges each tile as Expert does, but follows one line only to the end of the turn."""
    sparing = board._replace(barred=emptied, refills=False)
    plans = yield from best_plans(sparing, (yield from network_for(False)), width=1)
    if plans[0].board.counts.result == 0:
        return (yield from _step(board, emptied, _sensible, rng))
    return plans[0].board.line[0]


def _step(board: Board, emptied: Bits, taste: Taste, rng: Random) -> Thinking[Step]:
    """The favourite placement. It refills a space only if the hand must run out otherwise."""
    sparing = board._replace(barred=emptied)
    blocked = board.blocked if board.counts.in_danger else sparing.blocked
    colour, space = favourite(sparing, blocked, taste, rng)
    if space & emptied and (end := (yield from surviving_line(sparing._replace(refills=False)))):
        return end.line[0]
    return colour, space


def favourite(board: Board, blocked: Bits, taste: Taste, rng: Random) -> Step:
    options = board.placements(~blocked)
    space, _ = max(options, key=lambda option: (taste(board, *option), rng.random()))
    return board.fitting(space)[0], space


def greedy(board: Board, space: Bits, captured: Bits) -> float:
    return captured.bit_count() + _tidy(board, space, captured) / 2


def _tidy(board: Board, space: Bits, captured: Bits) -> float:
    """Any space that touches two tiles or rocks looks right to a beginner."""
    return (ring(space) & (board.tiles | board.rocks)).bit_count() >= 2


def _sensible(board: Board, space: Bits, captured: Bits) -> float:
    """Captures now, and captures set up for this turn but not for the other player's."""
    tiles = board.tiles ^ space ^ captured
    near = touching(tiles | board.rocks)
    in_reach = tiles & ~beside(board.barred | captured)
    one_gap = tiles & (near[5] ^ near[6])
    worth: float = captured.bit_count()
    for gaps in range(1, board.counts.to_place):
        worth += _GAP**gaps * (in_reach & (near[6 - gaps] ^ near[7 - gaps])).bit_count()
    if board.counts.to_place == 1:
        worth -= _GIFT * one_gap.bit_count()
        if board.refills:
            worth -= _LOOP_RISK * (tiles & (near[4] ^ near[5])).bit_count()
    if board.refills and beside(one_gap) & near[6] & ~(tiles | board.rocks):
        worth -= _LOOP
    return worth
