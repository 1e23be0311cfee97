"""What a game gives for its tutorial: set turns, of which the last wins the game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from game.engine.computer import Level, Position
from game.engine.setup import Seat, Setup, SumHelp
from game.engine.turns import SetTurn
from game.language.messages import Text
from game.rules.core import Event, Options


@dataclass(frozen=True)
class Exercise(SetTurn[Position]):
    instruction: Text
    explanation: Text
    praise: Text = ""
    moral: Text = ""  # to read once it is done
    shows_drag: bool = False


@dataclass(frozen=True)
class Tutorial(Generic[Position]):
    options: Options
    exercises: Sequence[Exercise[Position]]

    def setup_for(self, learner: Seat) -> Setup:
        """The learner sits first and is shown totals, and the computer has any other seats."""
        computers = [Seat(level=Level.CHICK)] * (self.options.players - 1)
        return Setup(self.options, (replace(learner, sum_help=SumHelp.SHOW_TOTAL), *computers))


def only(move: str) -> Callable[[object, Event], bool]:
    """Accepts one move, written as in a record."""
    return lambda _, made: str(made) == move
