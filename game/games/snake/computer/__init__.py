"""Snake's computer team-mates, hints and verdicts."""

from collections.abc import Sequence
from random import Random

from game.engine.mind import Choice, Hint, Level, Mind, Verdict
from game.engine.tasks import Thinking
from game.games.snake.computer.planner import planner_for
from game.games.snake.computer.words import describe, reason_for
from game.language.messages import Text
from game.rules.claiming import Claim
from game.rules.core import Event, Roll
from game.rules.snake import Snake
from game.rules.sums import Sum


class SnakeMind(Mind[Snake]):
    def choose(self, state: Snake, level: Level, rng: Random) -> Thinking[Choice]:
        planner = yield from planner_for(state, rng)
        if level is Level.EXPERT:
            return (yield from planner.expert_choice())
        moves = yield from planner.sound_moves()
        claims = [move for move in moves if isinstance(move, Claim)]
        return Choice(rng.choice(claims) if claims and level is Level.EASY else moves[0])

    def hint(self, state: Snake, rng: Random) -> Thinking[Hint]:
        choice = yield from self.choose(state, Level.EXPERT, rng)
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


MIND = SnakeMind()
