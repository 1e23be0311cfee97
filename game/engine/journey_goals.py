"""What a game tells the Journey: how it is set out at a table, and what playing well means."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from game.engine.computer import Position
from game.engine.match import Match
from game.engine.tasks import Thinking
from game.language.messages import Text
from game.rules.core import Event, Options, Player, Roll
from game.rules.tables import Table


class Turn(NamedTuple, Generic[Position]):
    rolled: Position
    moves: Sequence[Event]
    after: Position


class Goal(NamedTuple, Generic[Position]):
    """An amount of something, for the person who starts."""

    words: Text
    measure: Callable[[Position, Sequence[Turn[Position]]], int]  # now, after these turns of theirs
    guide: Callable[[Position, Random], Thinking[Event]]  # a quick, good move towards it
    ignores_score: bool = False  # a move that lowers it may be just right
    turns_needed: Callable[[Position], int] = lambda _: 0  # at the very least
    flags: Callable[[Any], Sequence[int]] = lambda _: ()  # for the options: squares to mark
    opening: Callable[[Any, Random], Iterable[Event]] = lambda *_: ()  # played beforehand


class JourneyGoals(ABC, Generic[Position]):
    knack: Text  # the habit that earns a star in a whole game
    goals: Mapping[str, Callable[[int], Goal[Position]]] = MappingProxyType({})  # for an amount

    @abstractmethod
    def options(self, table: Table, is_small: bool, rng: Random) -> Options:
        """For one person, who starts."""

    @abstractmethod
    def shows_knack(self, turn: Turn[Position]) -> bool | None:
        """None if the dice gave no chance to show it."""


def turns_of(match: Match, player: Player, start: int = 0) -> Iterator[Turn[Any]]:
    """Those from a step on in which a move has been made."""
    events, states = match.events, match.states
    rolls = [index for index in range(start, len(events)) if isinstance(events[index], Roll)]
    for roll, end in pairwise([*rolls, len(events)]):
        if states[roll].turn == player and end > roll + 1:
            yield Turn(states[roll + 1], events[roll + 1 : end], states[end])
