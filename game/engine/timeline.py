"""A game as the stops of a replay: every move, and after a mistake every move of a better turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Generic, NamedTuple

from game.engine.computer import Position
from game.engine.match import Match, Step
from game.engine.review import Review, Turn
from game.rules.core import Event, Player, Roll


@dataclass(frozen=True)
class TurnMoves(Generic[Position]):
    """The moves of one turn, as they were played or as they might have been."""

    history: Sequence[Position]  # from the opening to just after the roll
    steps: Sequence[Step] = ()
    instead_of: Sequence[Event] = ()  # the moves that this line is better than

    @property
    def rolled(self) -> Position:
        return self.history[-1]

    @property
    def mover(self) -> Player:
        """Read from before the roll, since a roll that nothing can follow ends the game."""
        return self.history[-2].mover

    @property
    def moves(self) -> list[Event]:
        return [step.event for step in self.steps]

    @cached_property
    def states(self) -> list[Position]:
        """`states[n]` is the position after n of the moves."""
        return list(accumulate(self.moves, type(self.rolled).apply, initial=self.rolled))

    @property
    def stops(self) -> range:
        """How many moves have been made at each stop. A better move is shown before it is made."""
        count = len(self.steps)
        return range(count + (count > 1)) if self.instead_of else range(min(1, count), count + 1)

    def bettered_by(self, moves: Sequence[Event]) -> "TurnMoves[Position]":
        return TurnMoves(self.history, [Step(move) for move in moves], self.moves)


class Stop(NamedTuple):
    """Stops sort in the order in which they are shown."""

    turn: int = 0  # counted from 1; 0 is before the first roll
    is_better: bool = False
    made: int = 0


class Timeline(Generic[Position]):
    """It gains the better turns as the review finds them."""

    def __init__(self, match: Match, review: Review[Position]) -> None:
        self.match, self.review = match, review
        rolls = [n for n, event in enumerate(review.events) if isinstance(event, Roll)]
        ends = [*rolls, len(match.steps)]
        self._played = [TurnMoves(review.states[: ends[0] + 1])] + [
            TurnMoves(review.states[: roll + 2], match.steps[roll + 1 : end])
            for roll, end in zip(rolls, ends[1:], strict=True)
        ]

    def verdict(self, turn: int) -> Turn | None:
        return self.review.turns[turn - 1] if 0 < turn <= len(self.review.turns) else None

    def played(self, turn: int) -> TurnMoves[Position]:
        return self._played[turn]

    def better(self, turn: int) -> TurnMoves[Position] | None:
        verdict = self.verdict(turn)
        is_slip = verdict and verdict.has_better
        return self.played(turn).bettered_by(verdict.better) if verdict and is_slip else None

    def line_at(self, stop: Stop) -> TurnMoves[Position]:
        return (self.better(stop.turn) if stop.is_better else None) or self.played(stop.turn)

    def stops(self) -> list[Stop]:
        return [
            Stop(turn, bool(line.instead_of), made)
            for turn, played in enumerate(self._played)
            for line in (played, self.better(turn))
            if line
            for made in line.stops
        ]

    def start_of(self, turn: int) -> Stop:
        return Stop(turn, made=self.played(turn).stops[0])

    def end_of(self, turn: int) -> Stop:
        return Stop(turn, made=self.played(turn).stops[-1])

    def is_persons(self, turn: int) -> bool:
        return turn > 0 and not self.match.setup.seat(self.played(turn).mover).is_computer

    def persons_turn_near(self, turn: int) -> int | None:
        """This turn, else a person's last before it, else their first after it."""
        playable = (n for n, line in enumerate(self._played) if not line.rolled.outcome)
        theirs = list(filter(self.is_persons, playable))
        return max((n for n in theirs if n <= turn), default=min(theirs, default=None))
