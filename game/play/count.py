"""How a finished game is counted out on its board, before the winner is crowned."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from game.engine.computer import Position
from game.rules.core import Player
from game.ui.geometry import Box, Point
from game.ui.motion import phase
from game.ui.page import Page

FLIGHT_SECONDS = 0.45


class Tally(NamedTuple):
    """Points that leave the board for a score. A team's go to its first seat."""

    seconds: float  # into the count
    player: Player
    points: int
    place: Point | None  # with none, the score changes and no number flies

    def flown(self, seconds: float) -> float:
        return phase(seconds, self.seconds, self.seconds + FLIGHT_SECONDS)


class Count(Generic[Position]):
    """This plain one only shows the last position. A game's own has tallies, and marks them."""

    def __init__(
        self,
        states: Sequence[Position],
        box: Box,
        draw_position: Callable[[Page, Box, Position], None],
    ) -> None:
        self.states, self.state, self.box = states, states[-1], box
        self._draw_position = draw_position

    @property
    def tallies(self) -> Sequence[Tally]:
        """The final scores have them all, so each score begins at what is left without them."""
        return ()

    def draw(self, page: Page, seconds: float) -> None:
        """The board, so far into the count. When that is over, `seconds` is infinite."""
        page.still(self._draw_position, self.box, self.state)
