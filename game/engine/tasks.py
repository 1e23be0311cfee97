"""Work that takes longer than a frame, written as generators and run between frames."""

import math
import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass
from typing import TypeAlias, TypeVar

Answer = TypeVar("Answer")

# A search is a generator that yields at least every millisecond or two, so that the window can
# run it between frames and drop it at any time. It is budgeted by count, so a seed repeats it.
Thinking: TypeAlias = Generator[None, None, Answer]
# A script yields None while it computes, and a number to pause for that many seconds of game time.
Script: TypeAlias = Iterator[float | Callable[[], bool] | None]


def wait_while(is_so: Callable[[], bool]) -> Script:
    """Pauses without waking to look, since the screen is drawn afresh whenever a script has run."""
    while is_so():
        yield is_so


def finish(thinking: Thinking[Answer]) -> Answer:
    """Think to the end, without a pause."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            answer: Answer = done.value
            return answer


@dataclass(eq=False)
class _Task:
    script: Script
    pause: float = 0.0
    waits_while: Callable[[], bool] | None = None


class Tasks:
    def __init__(self) -> None:
        self._tasks: list[_Task] = []
        self.now = 0.0  # in seconds of game time, which also pass while a script computes

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    @property
    def computing(self) -> bool:
        return any(task.pause <= 0 for task in self._tasks)

    def start(self, script: Script) -> None:
        self._tasks.append(_Task(script))

    def cancel(self) -> None:
        self._tasks.clear()

    def tick(self, seconds: float) -> None:
        self.now += seconds
        for task in self._tasks:
            task.pause -= seconds
            if task.waits_while and not task.waits_while():
                task.pause = 0.0

    def skip_pauses(self) -> None:
        for task in self._tasks:
            task.pause = 0.0

    def work(self, until: float) -> bool:
        """Run at least one slice, and more until `until`. True if a script paused or ended."""
        arrived = False
        while task := next((task for task in self._tasks if task.pause <= 0), None):
            try:
                step = next(task.script) or 0.0
                task.pause, task.waits_while = (math.inf, step) if callable(step) else (step, None)
                arrived |= task.pause > 0
            except StopIteration:
                self._tasks = [other for other in self._tasks if other is not task]
                arrived = True
            if time.perf_counter() >= until:
                break
        return arrived
