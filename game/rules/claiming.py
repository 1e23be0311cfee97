"""What the number games share: a board of squares, each claimed by making its number."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property

from game.rules.core import Event, Options, State
from game.rules.grid import PUBLISHED_BOARDS, SQUARES, Board, Square, square_name
from game.rules.sums import reachable


@dataclass(frozen=True)
class Claim(Event):
    square: Square

    def __str__(self) -> str:
        return f"claim {square_name(self.square)}"


@dataclass(frozen=True, kw_only=True)
class ClaimingOptions(Options):
    board: Board = PUBLISHED_BOARDS[0]
    dice: tuple[int, ...] = (4, 4)  # how many each seat rolls


@dataclass(frozen=True, kw_only=True)
class ClaimingState(State):
    options: ClaimingOptions

    @property
    @abstractmethod
    def taken(self) -> frozenset[Square]:
        """The squares that are no longer free."""

    @property
    def dice_to_roll(self) -> int:
        return self.options.dice[self.mover - 1]

    @cached_property
    def free(self) -> tuple[Square, ...]:
        taken = self.taken
        return tuple(square for square in SQUARES if square not in taken)

    @cached_property
    def claimable(self) -> tuple[Square, ...]:
        """The free squares that the dice on the table can make."""
        numbers = reachable(self.dice)
        return tuple(square for square in self.free if self.options.board[square] in numbers)
