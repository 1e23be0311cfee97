"""The computer's play, hints and verdicts in Terragon Takeover."""

from collections.abc import Sequence
from random import Random

from game.engine.computer import Care, Choice, Computer, Hint, Verdict, final_chances
from game.engine.tasks import Thinking
from game.games.terragon.computer.bits import Frame
from game.games.terragon.computer.board import board_of, moves_of
from game.games.terragon.computer.casual import (
    easy_step,
    first_seen_step,
    normal_step,
    planned_step,
)
from game.games.terragon.computer.expert import best_start, best_turn
from game.games.terragon.computer.verdict import weigh
from game.games.terragon.computer.words import START_REASON, describe, reason_for
from game.language.messages import Text
from game.rules.core import Event, Expects, Roll
from game.rules.terragon import Terragon

_STEPS = {
    Care.FIRST_SEEN: first_seen_step,
    Care.HASTY: easy_step,
    Care.SENSIBLE: normal_step,
    Care.PLANNED: planned_step,
}


class TerragonComputer(Computer[Terragon]):
    ladder = (0, 1, 1.35, 1.7, 2, 2.55, 3, 4)

    def choose_with(self, state: Terragon, care: Care, rng: Random) -> Thinking[Choice]:
        """The start, or the next tile. Nothing is remembered from one tile to the next."""
        if state.expects is Expects.START:
            if care is Care.UTMOST:
                return (yield from best_start(state))
            return Choice(rng.choice(state.options.starts))
        board = board_of(state)
        if care is Care.UTMOST:
            chance, end = yield from best_turn(board)
            return Choice(next(moves_of(state, end.line)), chance)
        spared = Frame(state.table).bits(state.emptied)
        if spared and not any(board.placements(~(board.blocked | spared))):
            spared = 0  # rocks have left nowhere else
        step = yield from _STEPS[care](board, spared, rng)
        return Choice(next(moves_of(state, [step])))

    def hint(self, state: Terragon, rng: Random) -> Thinking[Hint]:
        if state.expects is Expects.START:
            return Hint((yield from best_start(state)).move, START_REASON)
        _, end = yield from best_turn(board_of(state))
        line = list(moves_of(state, end.line))
        return Hint(line[0], reason_for(state, line))

    def weigh(
        self, state: Terragon, roll: Roll, played: Sequence[Event], rng: Random
    ) -> Thinking[Verdict]:
        rolled = state.apply(roll)
        if rolled.outcome:  # no tile fits, so every roll would have lost
            return Verdict(0, 0, final_chances(rolled), noise=0, better=(), obvious=0)
        return (yield from weigh(rolled, played, rng))

    def describe(
        self, state: Terragon, roll: Roll, played: Sequence[Event], name: Text, note: object
    ) -> Text:
        return describe(state.apply(roll), roll, played, name)


MIND = TerragonComputer()
