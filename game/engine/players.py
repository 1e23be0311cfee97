"""The computer's moves and hints, for whichever game a position belongs to."""

from importlib import import_module
from random import Random

from game.engine.mind import Choice, Hint, Level, Mind
from game.engine.tasks import Thinking
from game.rules.core import State


def mind_for(state: State) -> Mind[State]:
    # Imported on first use, so that the menu does not wait for it.
    mind: Mind[State] = import_module(f"game.games.{state.options.game}.computer").MIND
    return mind


def choose(state: State, level: Level, rng: Random) -> Thinking[Choice]:
    return (yield from mind_for(state).choose(state, level, rng))


def hint(state: State, rng: Random) -> Thinking[Hint]:
    return (yield from mind_for(state).hint(state, rng))
