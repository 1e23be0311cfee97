"""The computer's play, hints and verdicts in Terragon Takeover."""

from random import Random

from game.ai.core import Choice, Hint, Level, Thinking
from game.ai.terragon.bits import Frame
from game.ai.terragon.board import board_of, moves_of
from game.ai.terragon.casual import easy_step, normal_step
from game.ai.terragon.expert import best_start, best_turn
from game.ai.terragon.starts import STARTS
from game.ai.terragon.verdict import weigh
from game.ai.terragon.words import START_REASON, describe, reason_for
from game.rules.core import Expects
from game.rules.terragon import Terragon

__all__ = ["choose", "describe", "hint", "weigh"]


def choose(state: Terragon, level: Level, rng: Random) -> Thinking[Choice]:
    """The start, or the next tile. Nothing is remembered from one tile to the next."""
    if state.expects is Expects.START:
        if level is Level.EXPERT:
            return (yield from best_start(state))
        return Choice(rng.choice(STARTS))
    if level is Level.EXPERT:
        chance, end = yield from best_turn(board_of(state))
        return Choice(next(moves_of(state, end.line)), chance)
    pick = easy_step if level is Level.EASY else normal_step
    step = yield from pick(board_of(state), Frame(state.table).bits(state.emptied), rng)
    return Choice(next(moves_of(state, [step])))


def hint(state: Terragon, rng: Random) -> Thinking[Hint]:
    if state.expects is Expects.START:
        return Hint((yield from best_start(state)).move, START_REASON)
    _, end = yield from best_turn(board_of(state))
    line = list(moves_of(state, end.line))
    return Hint(line[0], reason_for(state, line))
