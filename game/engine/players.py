"""The computer's moves and hints, for whichever game a position belongs to."""

from collections.abc import Sequence
from random import Random
from typing import Any, Protocol

from game.engine.mind import Choice, Hint, Level, Verdict
from game.engine.tasks import Thinking
from game.rules.core import Event, State
from game.rules.sums import Sum
from game.rules.territory import Territory


class Mind(Protocol):
    """What each game's package offers. `state` and `rolled` are positions of its own game."""

    def choose(self, state: Any, level: Level, rng: Random, /) -> Thinking[Choice]: ...

    def hint(self, state: Any, rng: Random, /) -> Thinking[Hint]: ...

    def weigh(self, rolled: Any, played: Sequence[Event], rng: Random, /) -> Thinking[Verdict]: ...

    def describe(
        self, rolled: Any, played: Sequence[Event], name: str, made_with: Sum | None, /
    ) -> str: ...


def mind_for(state: State) -> Mind:
    # Imported on first use, so that the menu does not wait for them.
    if isinstance(state, Territory):
        from game.games.territory import computer as territory

        return territory
    from game.games.terragon import computer as terragon

    return terragon


def choose(state: State, level: Level, rng: Random) -> Thinking[Choice]:
    return (yield from mind_for(state).choose(state, level, rng))


def hint(state: State, rng: Random) -> Thinking[Hint]:
    return (yield from mind_for(state).hint(state, rng))
