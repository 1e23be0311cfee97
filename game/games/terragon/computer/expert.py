"""Expert: plan the whole turn, for the table that it leaves as much as for what it captures."""

from operator import attrgetter
from typing import NamedTuple

from game.engine.computer import Choice
from game.engine.tasks import Thinking
from game.games.terragon.computer.beam import Plan, best_plans
from game.games.terragon.computer.board import Board, board_of
from game.games.terragon.computer.network import chance_of, network_for
from game.games.terragon.computer.survival import surviving_line
from game.rules.core import FACES
from game.rules.terragon import Terragon

WIDTH = 32
REPLY_WIDTH = 3
FINALISTS = 4
SHORT_HAND = 4
# The network learnt from narrow searches, which lose leads that Expert keeps. Its log-odds are
# stretched by these, by whether refills are on, so that `tools.ai.calibrate` finds them honest.
CONFIDENCE = {True: 2.3, False: 1.5}


class Judged(NamedTuple):
    chance: float
    end: Board


def best_turn(board: Board) -> Thinking[Judged]:
    """The best way found to play the rest of the turn."""
    network = yield from network_for(board.refills)
    plans = yield from best_plans(board, network, WIDTH)
    if plans[0].board.counts.result == 0:
        return (yield from judge((yield from surviving_line(board)) or plans[0].board))
    if board.counts.rival_held > SHORT_HAND:
        return Judged(_chance(plans[0]), plans[0].board)
    # A short hand lives or dies by single spaces and colours, which the network does not see.
    finalists = []
    for plan in plans[:FINALISTS]:
        finalists.append((yield from judge(plan.board)))
    return max(finalists, key=attrgetter("chance"))


def best_start(state: Terragon) -> Thinking[Choice]:
    chances = {}
    for start in state.options.starts:
        chances[start] = yield from _chance_before_roll(board_of(state.apply(start)))
    best = max(chances, key=chances.__getitem__)
    return Choice(best, chances[best])


def judge(end: Board) -> Thinking[Judged]:
    """The end of a turn, tried against the other player's answer to each roll."""
    if (result := end.counts.result) is not None:
        return Judged(result, end)
    return Judged(1 - (yield from _chance_before_roll(end.handed_over())), end)


def _chance_before_roll(board: Board) -> Thinking[float]:
    network = yield from network_for(board.refills)
    total = 0.0
    for roll in FACES:
        plans = yield from best_plans(board.rolled(roll), network, REPLY_WIDTH)
        total += _chance(plans[0])
    return total / len(FACES)


def _chance(plan: Plan) -> float:
    return chance_of(round(plan.score * CONFIDENCE[plan.board.refills]))
