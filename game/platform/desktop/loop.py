"""The loop that calls the game, sixty times a second."""

import time

from game.platform.interface import Program
from game.platform.ticks import TICK

RESTING_TICKS = 2  # between looks for input at rest, where waking up is nearly all the work
WORK_SHARE = 0.8  # of a tick; the rest is room for the last slice of work to overrun


def run_loop(program: Program) -> None:
    """Answer and draw first, think in what is left of the tick, then sleep."""
    previous = time.perf_counter()
    while program.running:
        began = time.perf_counter()
        program.frame(began - previous)
        previous = began
        program.work(until=began + TICK * WORK_SHARE)
        ticks = RESTING_TICKS if program.is_resting else 1
        time.sleep(max(0.0, began + ticks * TICK - time.perf_counter()))
