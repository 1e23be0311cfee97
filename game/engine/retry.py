"""A turn that is tried again: the goal that it is given, and whether a try meets it."""

from dataclasses import dataclass
from enum import Enum
from typing import Generic, NamedTuple

from game.engine.computer import Position, final_chances
from game.engine.review import SMALLEST_MISTAKE, Review, Turn
from game.engine.tasks import Thinking
from game.engine.timeline import TurnMoves
from game.language.messages import Message, msg
from game.rules.core import State


class Goal(Enum):
    SURVIVE = msg("Your goal: do not lose this turn")
    IMPROVE = msg("Your goal: find a stronger move")
    PLAY_WELL = msg("Your goal: make the most of this roll")


class Answer(NamedTuple):
    is_met: bool
    words: Message


SURVIVED = Answer(True, msg("You did it! That was a way out."))
FOUND_THE_BEST = Answer(True, msg("You did it! That is the best move that I can find."))
IMPROVED = Answer(True, msg("You did it! That is stronger than before."))
PLAYED_WELL = Answer(True, msg("You did it! That is a good move."))
LOST = Answer(False, msg("Not yet. That loses, but there is a way out."))
SAME_AGAIN = Answer(False, msg("Not yet. That is what you did before."))
STILL_WEAK = Answer(False, msg("Not yet. There is a stronger move."))
UNSURE = Answer(False, msg("I cannot tell how good that is. There may be a stronger move."))
HOPELESS = Answer(False, msg("That loses, but I see no way out with this roll. Bad luck!"))


@dataclass(frozen=True)
class Retry(Generic[Position]):
    review: Review[Position]
    number: int  # of the turn, counted from 1
    played: TurnMoves[Position]
    verdict: Turn  # on what was played

    @property
    def goal(self) -> Goal:
        if self.verdict.survivable:
            return Goal.SURVIVE
        return Goal.IMPROVE if self.verdict.is_mistake else Goal.PLAY_WELL

    def judge(
        self, tried: TurnMoves[Position]
    ) -> Thinking[tuple[Answer, TurnMoves[Position] | None]]:
        """The answer, and any line that beats the try or, if that met the goal, the old turn."""
        if self.verdict.has_better:
            answer = yield from self._answer_to_slip(tried)
            beaten = self.played if answer.is_met else tried
            return answer, beaten.bettered_by(self.verdict.better)
        again = yield from self.review.weigh(self.number - 1, tried.moves)
        if again.has_better:
            return LOST if again.survivable else STILL_WEAK, tried.bettered_by(again.better)
        if self._has_lost(tried.states[-1]):
            return HOPELESS, None
        return PLAYED_WELL if again.loss <= SMALLEST_MISTAKE else UNSURE, None

    def _answer_to_slip(self, tried: TurnMoves[Position]) -> Thinking[Answer]:
        end = tried.states[-1]
        if self.goal is Goal.SURVIVE:
            return LOST if self._has_lost(end) else SURVIVED
        if end == self.played.bettered_by(self.verdict.better).states[-1]:
            return FOUND_THE_BEST
        if end == self.played.states[-1]:
            return SAME_AGAIN
        again = yield from self.review.weigh(self.number - 1, tried.moves)
        seat = self.verdict.player - 1
        # Chances are estimates, so a try must win back a good part of what was given away.
        if again.chances[seat] - self.verdict.chances[seat] >= self.verdict.loss / 2:
            return IMPROVED
        return STILL_WEAK

    def _has_lost(self, end: State) -> bool:
        return end.outcome is not None and not final_chances(end)[self.verdict.player - 1]
