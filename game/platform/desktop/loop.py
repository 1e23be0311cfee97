"""The loop that calls the game, sixty times a second."""

import time

import pygame

from game.platform.interface import Program
from game.platform.ticks import TICK

RESTING_TICKS = 2  # between looks for input at rest, where waking up is nearly all the work
LOOKS_A_FRAME = 3  # while none comes, since a frame costs several times as much as a look
WORK_SHARE = 0.8  # of a tick; the rest is room for the last slice of work to overrun


def run_loop(program: Program) -> None:
    """Answer and draw first, think in what is left of the tick, then sleep."""
    previous = time.perf_counter()
    while program.running:
        began = time.perf_counter()
        program.frame(began - previous)
        previous = began
        program.work(until=began + TICK * WORK_SHARE)
        if program.is_resting:
            _rest(began)
        else:
            _sleep_until(began + TICK)


def _rest(began: float) -> None:
    """pygame's own wait for an event wakes a thousand times a second."""
    for look in range(1, LOOKS_A_FRAME + 1):
        _sleep_until(began + look * RESTING_TICKS * TICK)
        if pygame.event.peek():
            return


def _sleep_until(moment: float) -> None:
    time.sleep(max(0.0, moment - time.perf_counter()))
