"""What the computer players of every game share.

A chance is a seat's expected share of the win: a draw between two counts half, and every member
of a team has the team's.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from random import Random
from typing import Generic, TypeAlias, TypeVar

from game.engine.tasks import Thinking
from game.language.messages import Text
from game.rules.core import Event, Player, Roll, State

Position = TypeVar("Position", bound=State)
Chances: TypeAlias = tuple[float, ...]  # one for each seat


class Level(StrEnum):
    """Who plays a computer's seat: one of the three plain levels, or a rival."""

    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"
    CHICK = "chick"
    FROG = "frog"
    RABBIT = "rabbit"
    CAT = "cat"
    FOX = "fox"
    OCTOPUS = "octopus"
    OWL = "owl"
    DRAGON = "dragon"


class Care(IntEnum):
    """How much thought goes into one move. Each game says what that means."""

    FIRST_SEEN = 0
    HASTY = 1
    SENSIBLE = 2
    PLANNED = 3
    UTMOST = 4


PLAIN_LEVELS = {Level.EASY: Care.HASTY, Level.NORMAL: Care.SENSIBLE, Level.EXPERT: Care.UTMOST}
RIVALS = tuple(level for level in Level if level not in PLAIN_LEVELS)  # the weakest first


@dataclass(frozen=True)
class Choice:
    move: Event
    chance: float | None = None  # with the utmost care only: the mover's, after the move


@dataclass(frozen=True)
class Hint:
    move: Event
    reason: Text  # a few words, true of the move, that give away no sum and no colour


@dataclass(frozen=True)
class Verdict:
    """A roll and its moves, weighed. Single figures are the mover's chance."""

    before: float  # before the roll: the mean over all rolls, each played as well as was found
    best: float  # after the roll, with the best play found
    played: Chances  # after the play that was made; the mover's is never above `best`
    noise: float  # a gap below `best` up to this proves nothing; 0 when exact
    better: tuple[Event, ...]  # the best play found, from this roll to the next
    obvious: float  # after the play that a beginner would make, so that a good find stands out
    survivable: bool = False  # the play lost the game on the spot, and `better` would not have


class Computer(ABC, Generic[Position]):
    """A game's computer player. It is never shown the dice to come."""

    # Each rival's usual care. At 1.7, seven moves in ten are sensible and the others hasty.
    ladder: tuple[float, ...] = (0, 1, 1.5, 2, 2.4, 2.7, 3, 4)

    def choose(self, state: Position, level: Level, rng: Random) -> Thinking[Choice]:
        care, more_often = divmod(self._usual_care(level), 1)
        if more_often and rng.random() < more_often:
            care += 1
        return self.choose_with(state, Care(int(care)), rng)

    def closing_move(self, state: Position) -> Event | None:
        """Once nobody can catch the leader, the move with which everybody ends the game."""
        return None

    def rival_for(self, level: Level) -> Level:
        """The rival itself, or the one who plays most like a plain level."""
        care = self._usual_care(level)
        return min(RIVALS, key=lambda rival: abs(self._usual_care(rival) - care))

    def _usual_care(self, level: Level) -> float:
        return self.ladder[RIVALS.index(level)] if level in RIVALS else PLAIN_LEVELS[level]

    @abstractmethod
    def choose_with(self, state: Position, care: Care, rng: Random) -> Thinking[Choice]: ...

    @abstractmethod
    def hint(self, state: Position, rng: Random) -> Thinking[Hint]: ...

    @abstractmethod
    def weigh(
        self, state: Position, roll: Roll, played: Sequence[Event], rng: Random
    ) -> Thinking[Verdict]:
        """`state` is before the roll. Moves that are still to come count as the best."""

    @abstractmethod
    def describe(
        self, state: Position, roll: Roll, played: Sequence[Event], name: Text, note: object
    ) -> Text:
        """The same turn, told as the game's turning point. `note` is that of its last step."""


def final_chances(state: State) -> Chances:
    """The shares of a game that is over. Rivals of whom none has won share alike."""
    options, winners = state.options, state.outcome.winners if state.outcome else ()
    if options.is_team or options.players == 1:
        return (float(bool(winners)),) * options.players
    sharing = winners or options.seats
    return tuple((seat in sharing) / len(sharing) for seat in options.seats)


def between_two(player: Player, chance: float) -> Chances:
    return (chance, 1 - chance) if player == 1 else (1 - chance, chance)
