"""The part of a game's kit that its area uses. The menu loads this, and no area."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from game.engine.computer import Computer, Position
from game.engine.match import Step
from game.engine.reactions import Fortune, fortune_by_points
from game.engine.sampler import SamplingComputer
from game.language.messages import Text
from game.rules.core import Player

CLEAR_LEAD = 18  # points: more than one good turn


class AreaKit(ABC, Generic[Position]):
    computer: Computer[Any] = SamplingComputer()

    def score(self, state: Position, player: Player) -> int:
        """The figure on their plate."""
        return state.points[player - 1]

    @abstractmethod
    def tell_turn(self, rolled: Position, moves: Sequence[Step], name: Text) -> Text: ...

    def fortune(self, state: Position, player: Player) -> Fortune:
        """What their character feels between moves."""
        return fortune_by_points(state, player, CLEAR_LEAD)
