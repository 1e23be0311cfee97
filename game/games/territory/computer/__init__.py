"""Territory's computer players, hints and verdicts."""

from random import Random

from game.engine.mind import Choice, Hint, Level
from game.engine.tasks import Thinking
from game.games.territory.computer.expert import expert_choice, weigh
from game.games.territory.computer.sense import easy_move, normal_move
from game.games.territory.computer.words import describe, reason_for
from game.rules.territory import Territory

__all__ = ["choose", "describe", "hint", "weigh"]


def choose(state: Territory, level: Level, rng: Random) -> Thinking[Choice]:
    if level is Level.EXPERT:
        return (yield from expert_choice(state, rng))
    return Choice(easy_move(state, rng) if level is Level.EASY else normal_move(state, rng))


def hint(state: Territory, rng: Random) -> Thinking[Hint]:
    choice = yield from expert_choice(state, rng)
    return Hint(choice.move, reason_for(state, choice.move))
