"""What a game gives for its tutorial: set turns, with one instruction at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from game.engine.mind import Level, Position
from game.engine.setup import Seat, Setup
from game.engine.turns import Task
from game.language.messages import Text
from game.rules.core import Options


@dataclass(frozen=True)
class Exercise(Task[Position]):
    instruction: Text
    explanation: Text
    praise: Text = ""
    moral: Text = ""  # to read once it is done


@dataclass(frozen=True)
class Tutorial(Generic[Position]):
    options: Options
    exercises: Sequence[Exercise[Position]]

    @property
    def setup(self) -> Setup:
        """The learner sits first, and the computer has any other seats."""
        computers = [Seat(level=Level.EASY)] * (self.options.players - 1)
        return Setup(self.options, (Seat(), *computers))
