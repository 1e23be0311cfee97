"""The fixed-tick loop. Game time moves in whole ticks, whatever the frame rate."""

import time
from collections.abc import Iterable
from typing import Protocol

import pygame

TICK = 1 / 60
MOST_TICKS_A_FRAME = 15  # after a laptop's sleep, go on from here and do not race to catch up
RESTING_TICKS = 2  # between looks for input at rest, where waking up is nearly all the work
WORK_SHARE = 0.8  # of a tick; the rest is room for the last slice of work to overrun


class Ticker:
    """Turns real time into whole ticks, and carries the remainder over."""

    def __init__(self) -> None:
        self._owed = 0.0

    def ticks_in(self, elapsed: float) -> int:
        self._owed += elapsed
        # Rounding, not flooring: a frame of almost one tick must not alternate 0 and 2.
        ticks = max(0, round(self._owed / TICK))
        self._owed -= ticks * TICK
        return min(ticks, MOST_TICKS_A_FRAME)


class Program(Protocol):
    @property
    def running(self) -> bool: ...

    @property
    def is_resting(self) -> bool:
        """Whether nothing has moved or been touched for a while."""

    def frame(self, events: Iterable[pygame.Event], elapsed: float) -> None: ...

    def work(self, until: float) -> None: ...


def run_loop(program: Program) -> None:
    """Answer and draw first, think in what is left of the tick, then sleep."""
    previous = time.perf_counter()
    while program.running:
        began = time.perf_counter()
        program.frame(pygame.event.get(), began - previous)
        previous = began
        program.work(until=began + TICK * WORK_SHARE)
        ticks = RESTING_TICKS if program.is_resting else 1
        time.sleep(max(0.0, began + ticks * TICK - time.perf_counter()))
