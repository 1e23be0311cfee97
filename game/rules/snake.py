"""Snake: one team joins two opposite edges with a single green group, and no green left over."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Self

from game.rules.claiming import Claim, ClaimingOptions, ClaimingState, SquareMove
from game.rules.core import Event, Expects, Outcome
from game.rules.grid import Edge, Square


class Ending(StrEnum):
    CROSSED = "crossed"  # the only win
    STRAY = "stray"
    TOO_FEW = "too_few"
    BLOCKED = "blocked"


@dataclass(frozen=True)
class Block(SquareMove):
    verb = "block"


@dataclass(frozen=True, kw_only=True)
class SnakeOptions(ClaimingOptions):
    game = "snake"
    title = "Snake"
    player_counts = range(1, 5)
    is_team = True
    dice: tuple[int, ...] = (3, 3)

    def block(self, square: Square) -> Block:
        return Block(square, self.grid.side)

    def opening(self) -> "Snake":
        starter = self.first or 1
        return Snake(options=self, starter=starter, turn=starter)

    def _parse_move(self, verb: str, words: Sequence[str]) -> Event | None:
        if verb == Block.verb and len(words) == 1:
            return self.block(self.grid.parse(words[0]))
        return super()._parse_move(verb, words)


@dataclass(frozen=True, kw_only=True)
class Snake(ClaimingState):
    options: SnakeOptions
    green: frozenset[Square] = frozenset()
    blue: frozenset[Square] = frozenset()

    @property
    def taken(self) -> frozenset[Square]:
        return self.green | self.blue

    @cached_property
    def snake(self) -> frozenset[Square]:
        """The green group that crosses the board, or else the largest."""
        groups = self.options.grid.groups(self.green)
        return max(groups, key=lambda g: (self._crosses(g), len(g)), default=frozenset[Square]())

    @property
    def strays(self) -> frozenset[Square]:
        return self.green - self.snake

    @property
    def edges_reached(self) -> frozenset[Edge]:
        return self.options.grid.edges(self.snake)

    @property
    def points(self) -> tuple[int, ...]:
        """For all alike: the rows or columns that the snake spans, less the strays."""
        places = map(self.options.grid.place, self.snake)
        span = max((len(set(lines)) for lines in zip(*places, strict=True)), default=0)
        is_lost = self.outcome and not self.outcome.winners
        figure = -len(self.options.board) if is_lost else span - len(self.strays)
        return (figure,) * self.options.players

    def is_apart(self, square: Square) -> bool:
        """Whether there is a snake, and a claim of this free square would not join it."""
        return bool(self.snake) and not (self.options.grid.neighbours[square] & self.snake)

    def loss_from(self, move: Event) -> Ending | None:
        """How a legal move would lose the game at once, if it would."""
        outcome = self.apply(move).outcome
        return Ending(outcome.reason) if outcome and not outcome.winners else None

    def legal_moves(self) -> tuple[SquareMove, ...]:
        if self.expects is not Expects.MOVE:
            return ()
        return (*map(self.options.claim, self.claimable), *map(self.options.block, self.free))

    def summary(self) -> dict[str, object]:
        return {"green": len(self.green), "blue": len(self.blue)}

    def _moved(self, move: Event) -> Self:
        match move:
            case Claim(square):
                self._check_claim(move)
                after = replace(self, green=self.green | {square})
            case Block(square):
                self._check_free(move)
                after = replace(self, blue=self.blue | {square})
            case _:
                raise self._foreign(move)
        if ending := after._ending():
            winners = tuple(self.options.seats) if ending is Ending.CROSSED else ()
            return replace(after, turn=None, dice=(), outcome=Outcome(None, ending, winners))
        return replace(after, turn=self.options.seat_after(self.mover), dice=())

    def _ending(self) -> Ending | None:
        if self._crosses(self.snake):
            if self.strays:
                return Ending.STRAY
            return Ending.CROSSED if len(self.green) > len(self.blue) else Ending.TOO_FEW
        ways = self.options.grid.groups([*self.green, *self.free])
        return None if any(map(self._crosses, ways)) else Ending.BLOCKED

    def _crosses(self, group: frozenset[Square]) -> bool:
        edges = self.options.grid.edges(group)
        return {Edge.LEFT, Edge.RIGHT} <= edges or {Edge.TOP, Edge.BOTTOM} <= edges
