"""Named animations that run from 0 to 1. The state changes first, and these catch up with it."""

import math
from collections.abc import Hashable


class Motion:
    def __init__(self) -> None:
        self._running: dict[Hashable, tuple[float, float]] = {}  # name: (start, length)
        self._now = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def start(self, name: Hashable, seconds: float, delay: float = 0.0) -> None:
        self._running[name] = (self._now + delay, seconds)

    def progress(self, name: Hashable) -> float:
        """From 0 to 1. An animation that is not running has arrived."""
        if name not in self._running:
            return 1.0
        start, length = self._running[name]
        return clamp((self._now - start) / length)

    def tick(self, seconds: float) -> None:
        self._now += seconds
        self._running = {n: span for n, span in self._running.items() if self.progress(n) < 1}

    def finish(self) -> None:
        self._running.clear()


def clamp(share: float) -> float:
    return min(1.0, max(0.0, share))


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def phase(progress: float, start: float, end: float) -> float:
    """One stretch of an animation, as an animation of its own."""
    return clamp((progress - start) / (end - start))


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_both(share: float) -> float:
    return share * share * (3 - 2 * share)


def swell(share: float) -> float:
    """Up to 1 and back to 0."""
    return math.sin(math.pi * share) if share < 1 else 0.0


def bounce(share: float, hops: float) -> float:
    """The height of something dropped from 1, which hops lower each time and comes to rest."""
    return abs(math.cos(share * math.pi * (hops + 0.5))) * math.pow(1 - share, 1.6)


def wobble(share: float) -> float:
    """From side to side, dying away: a shake of the head."""
    return math.sin(share * math.pi * 5) * (1 - share)
