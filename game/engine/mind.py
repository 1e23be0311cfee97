"""What the computer players of every game share."""

from dataclasses import dataclass
from enum import StrEnum

from game.rules.core import Event


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    EXPERT = "expert"


@dataclass(frozen=True)
class Choice:
    move: Event
    chance: float | None = None  # Expert only: the mover's chance after the move, a draw half


@dataclass(frozen=True)
class Hint:
    move: Event
    reason: str  # a few words, true of the move, that give away no sum and no colour


@dataclass(frozen=True)
class Verdict:
    """One turn, weighed. All figures are the mover's chance to win, a draw counting half."""

    before: float  # before the roll: the mean over all rolls, each played as well as was found
    best: float  # after the roll, with the best play found
    played: float  # after the play that was made; never above `best`
    noise: float  # a gap between `best` and `played` up to this proves nothing; 0 when exact
    better: tuple[Event, ...]  # the best play found, from the roll to the end of the turn
    obvious: float  # after the play that a beginner would make, so that a good find stands out
    survivable: bool = False  # the turn lost the game on the spot, and `better` would not have
