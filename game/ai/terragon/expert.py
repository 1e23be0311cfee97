"""Expert: plan the whole turn, then try the best plans against every roll of the other player."""

from operator import attrgetter
from typing import NamedTuple

from game.ai.core import Choice, Thinking
from game.ai.terragon.beam import best_plans
from game.ai.terragon.board import Board, board_of
from game.ai.terragon.network import chance_of, network_for
from game.ai.terragon.starts import STARTS
from game.ai.terragon.survival import surviving_line
from game.rules.core import FACES
from game.rules.terragon import Terragon

WIDTH = 12
REPLY_WIDTH = 2
FINALISTS = 1


class Judged(NamedTuple):
    chance: float
    end: Board


def best_turn(board: Board) -> Thinking[Judged]:
    """The best way found to play the rest of the turn."""
    network = yield from network_for(board.refills)
    plans = yield from best_plans(board, network, WIDTH)
    ends = [plan.board for plan in plans[:FINALISTS]]
    if ends[0].counts.result == 0:
        ends = [(yield from surviving_line(board)) or ends[0]]
    judged = []
    for end in ends:
        judged.append(Judged((yield from chance_after(end)), end))
    return max(judged, key=attrgetter("chance"))


def best_start(state: Terragon) -> Thinking[Choice]:
    chances = {}
    for start in STARTS:
        chances[start] = yield from _chance_before_roll(board_of(state.apply(start)))
    best = max(STARTS, key=chances.__getitem__)
    return Choice(best, chances[best])


def chance_after(end: Board) -> Thinking[float]:
    """The chance of the player who has just ended a turn."""
    if (result := end.counts.result) is not None:
        return result
    return 1 - (yield from _chance_before_roll(end.handed_over()))


def _chance_before_roll(board: Board) -> Thinking[float]:
    network = yield from network_for(board.refills)
    total = 0.0
    for roll in FACES:
        plans = yield from best_plans(board.rolled(roll), network, REPLY_WIDTH)
        total += chance_of(plans[0].score)
    return total / len(FACES)
