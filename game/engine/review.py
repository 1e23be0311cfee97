"""A game, turn by turn: who was ahead, what the dice gave, and what the moves gave away."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Generic

from game.engine.computer import Chances, Computer, Position, Verdict
from game.engine.tasks import Thinking
from game.rules.core import Event, Player, Roll

SMALLEST_MISTAKE = 0.05  # even when it is exact, a smaller loss is not worth a word
SMALLEST_FIND = 0.1


@dataclass(frozen=True)
class Turn:
    """A roll and the moves after it. `luck` and `loss` are changes in the mover's chance."""

    player: Player
    roll_index: int  # of the roll, in the game's events
    end_index: int  # just after the turn's last event
    chances: Chances  # after the turn
    luck: float  # what the roll gave, against the average roll
    loss: float  # what the play gave away, against the best found
    better: tuple[Event, ...]  # the best play found, from the roll on
    is_mistake: bool
    is_good_find: bool  # as good as the best, and clearly better than the obvious play
    survivable: bool  # the turn lost the game on the spot, and `better` would not have

    @property
    def chance(self) -> float:
        """Player 1's, which in a team game is the team's."""
        return self.chances[0]

    @property
    def has_better(self) -> bool:
        """Whether `better` is surely better, and so worth showing."""
        return self.is_mistake or self.survivable


class Review(Generic[Position]):
    """`states[n]` is the position before `events[n]`. The game need not be over."""

    def __init__(
        self, states: Sequence[Position], events: Sequence[Event], computer: Computer[Position]
    ) -> None:
        self.computer = computer
        self.states = tuple(states)
        self.events = tuple(events)
        self.turns: list[Turn] = []
        rolls = [index for index, event in enumerate(events) if isinstance(event, Roll)]
        self._spans = list(pairwise([*rolls, len(events)]))

    @property
    def turn_count(self) -> int:
        return len(self._spans)

    @property
    def done(self) -> bool:
        return len(self.turns) == self.turn_count

    def replayed(self, roll_index: int, end_index: int) -> tuple[Position, Roll, list[Event]]:
        """The position before a turn, its roll and its moves."""
        roll, *played = self.events[roll_index:end_index]
        assert isinstance(roll, Roll)
        return self.states[roll_index], roll, played

    def run(self) -> Thinking[None]:
        """Fill `turns` in order. A run that was dropped can be taken up by another."""
        while not self.done:
            number = len(self.turns)
            turn = yield from self.weigh(number)
            if number == len(self.turns):
                self.turns.append(turn)
            yield

    def weigh(self, number: int, instead: Sequence[Event] = ()) -> Thinking[Turn]:
        """A turn, counted from 0, as it was played or with other moves after its roll."""
        roll_index, end_index = self._spans[number]
        state, roll, played = self.replayed(roll_index, end_index)
        moves = instead or played
        verdict = yield from self.computer.weigh(state, roll, moves, Random(number))
        return _turn(state.mover, roll_index, roll_index + 1 + len(moves), verdict)


def _turn(player: Player, roll_index: int, end_index: int, verdict: Verdict) -> Turn:
    played = verdict.played[player - 1]
    loss, edge = max(0.0, verdict.best - played), played - verdict.obvious
    return Turn(
        player=player,
        roll_index=roll_index,
        end_index=end_index,
        chances=verdict.played,
        luck=verdict.best - verdict.before,
        loss=loss,
        better=verdict.better,
        is_mistake=loss > max(verdict.noise, SMALLEST_MISTAKE),
        is_good_find=end_index > roll_index + 1
        and loss <= SMALLEST_MISTAKE / 2
        and edge > max(verdict.noise, SMALLEST_FIND),
        survivable=verdict.survivable,
    )
