"""The game, as `web/host/loop.js` calls it."""

import time
from collections.abc import Callable

from game.platform.interface import Program
from game.platform.ticks import TICK

RESTING_TICKS = 2
WORK_SHARE = 0.7  # of a tick; the browser needs the rest, to show the frame


class Loop:
    def __init__(
        self,
        program: Program,
        would_lose_work: Callable[[], bool],
        take_in_stored: Callable[[], None],
    ) -> None:
        self.program = program
        self.would_lose_work = would_lose_work  # if the page closed now
        self.take_in_stored = take_in_stored  # when the storage opens after the game has started
        self._previous = time.perf_counter()

    def frame(self) -> None:
        began = time.perf_counter()
        elapsed, self._previous = began - self._previous, began
        self.program.frame(elapsed)

    def tick(self) -> float:
        """A frame, and work for what is left of the tick. Returns the seconds until the next."""
        self.frame()
        self.program.work(until=self._previous + TICK * WORK_SHARE)
        return TICK * (RESTING_TICKS if self.program.is_resting else 1)
