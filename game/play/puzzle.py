"""One puzzle, and the stars that it gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Any, Generic, cast

from game.engine.computer import RIVALS, Level, Position
from game.players.progress import STARS
from game.rules.core import Event, Options, State

MOST_STARS = 3


@dataclass(frozen=True, eq=False)
class Puzzle(Generic[Position]):
    """A line of a file in assets/puzzles. Its record is played through only when it is wanted."""

    rules: type[Options]
    id: str
    tier: int
    record: Mapping[str, Any]
    goal: Mapping[str, int]
    solution: Sequence[str]
    idea: str

    @property
    def game(self) -> str:
        return self.rules.game

    @property
    def stars_key(self) -> str:
        """Of its figure in a player's progress."""
        return f"{STARS}puzzle/{self.id}"

    @cached_property
    def options(self) -> Options:
        return self.rules.from_json(self.record["options"])

    @cached_property
    def events(self) -> list[Event]:
        return list(map(self.options.parse_event, self.record["events"]))

    @cached_property
    def moves(self) -> list[Event]:
        """One way to the goal."""
        return list(map(self.options.parse_event, self.solution))

    @cached_property
    def rolled(self) -> Position:
        return cast(Position, reduce(State.apply, self.events, self.options.opening()))


def rival_of(tier: int) -> Level:
    return RIVALS[tier - 1]


def stars_for(wrong_tries: int, was_nudged: bool, was_shown: bool) -> int:
    """Trying every move in turn solves any puzzle, so it earns no more than being shown one."""
    if was_shown or wrong_tries > 1:
        return 1
    return 2 if was_nudged or wrong_tries else MOST_STARS
