"""Snake's computer team-mates, hints and verdicts."""

from collections.abc import Sequence
from random import Random

from game.engine.computer import Care, Choice, Computer, Hint, Verdict
from game.engine.tasks import Thinking
from game.games.snake.computer.planner import GAMES, PLANNED_GAMES, planner_for
from game.games.snake.computer.words import describe, reason_for
from game.language.messages import Text
from game.rules.claiming import Claim
from game.rules.core import Event, Roll
from game.rules.snake import Snake
from game.rules.sums import Sum


class SnakeComputer(Computer[Snake]):
    def choose_with(self, state: Snake, care: Care, rng: Random) -> Thinking[Choice]:
        planner = yield from planner_for(state, rng)
        if care is Care.UTMOST:
            return (yield from planner.tried_choice(GAMES))
        if care is Care.PLANNED:
            return Choice((yield from planner.tried_choice(PLANNED_GAMES)).move)
        moves = yield from planner.sound_moves()
        claims = [move for move in moves if isinstance(move, Claim)]
        if care is Care.FIRST_SEEN:
            return Choice(rng.choice(claims or moves))
        return Choice(rng.choice(claims) if claims and care is Care.HASTY else moves[0])

    def hint(self, state: Snake, rng: Random) -> Thinking[Hint]:
        choice = yield from self.choose_with(state, Care.UTMOST, rng)
        return Hint(choice.move, reason_for(state, choice.move))

    def weigh(
        self, state: Snake, roll: Roll, played: Sequence[Event], rng: Random
    ) -> Thinking[Verdict]:
        planner = yield from planner_for(state.apply(roll), rng)
        return (yield from planner.verdict(played))

    def describe(
        self, state: Snake, roll: Roll, played: Sequence[Event], name: Text, note: object
    ) -> Text:
        return describe(state.apply(roll), played, name, note if isinstance(note, Sum) else None)


MIND = SnakeComputer()
