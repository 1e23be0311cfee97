"""Named animations that run from 0 to 1. The state changes first, and these catch up with it."""

import math
from collections.abc import Callable, Hashable
from typing import NamedTuple, Self

from game.ui.geometry import Point


class _Cue(NamedTuple):
    time: float
    action: Callable[[], object]
    can_be_skipped: bool


class Motion:
    def __init__(self) -> None:
        self._running: dict[Hashable, tuple[float, float]] = {}  # name: (start, length)
        self._cues: list[_Cue] = []
        self._now = 0.0
        self._frozen_for = 0.0
        self._has_changed = False
        self.is_followed = False  # somebody has asked how far an animation is, in mid-course

    @property
    def busy(self) -> bool:
        return bool(self._running or self._cues)

    def start(self, name: Hashable, seconds: float, delay: float = 0.0) -> None:
        self._running[name] = (self._now + delay, seconds)
        self._has_changed = True

    def cue(self, action: Callable[[], object], delay: float, can_be_skipped: bool) -> None:
        self._cues.append(_Cue(self._now + delay, action, can_be_skipped))

    def freeze(self, seconds: float) -> None:
        """Everything holds still, so that what has just happened sinks in."""
        self._frozen_for = seconds

    def progress(self, name: Hashable) -> float:
        """From 0 to 1. An animation that is not running has arrived."""
        if name not in self._running:
            return 1.0
        share = self._share(name)
        self.is_followed |= share > 0
        return share

    def has_begun(self, name: Hashable) -> bool:
        """This and `is_over` follow nothing, so the page that asks is not drawn in every frame."""
        return name not in self._running or self._share(name) > 0

    def is_over(self, name: Hashable) -> bool:
        return name not in self._running

    def _share(self, name: Hashable) -> float:
        start, length = self._running[name]
        return clamp((self._now - start) / length)

    def tick(self, seconds: float) -> bool:
        """True if, since the last tick, more has happened than that animations have gone on."""
        if self._frozen_for > 0:
            self._frozen_for -= seconds
        else:
            self._go_on(seconds)
        has_changed, self._has_changed = self._has_changed, False
        return has_changed

    def _go_on(self, seconds: float) -> None:
        begun = list(map(self.has_begun, self._running))
        self._now += seconds
        self._running = {n: span for n, span in self._running.items() if self._share(n) < 1}
        due = [cue for cue in self._cues if cue.time <= self._now]
        self._cues = [cue for cue in self._cues if cue.time > self._now]
        self._has_changed |= bool(due) or begun != list(map(self.has_begun, self._running))
        for cue in due:
            cue.action()

    def finish(self) -> None:
        cues, self._cues = self._cues, []
        for cue in cues:
            if not cue.can_be_skipped:
                cue.action()
        self._running.clear()
        self._frozen_for = 0.0


class Schedule:
    """A timeline: animations and sounds, one after another, starting now.

    `schedule.then("fly", 0.3).call(thud).start("ripple", 0.6).then("squash", 0.2)`

    With `is_instant`, for reduced motion, nothing moves and every call is made at once.
    """

    def __init__(self, motion: Motion, is_instant: bool) -> None:
        self._motion, self._is_instant = motion, is_instant
        self.seconds = 0.0  # from now until the next thing that is added

    def start(self, name: Hashable, seconds: float) -> Self:
        """An animation that runs beside whatever is added next."""
        if not self._is_instant:
            self._motion.start(name, seconds, self.seconds)
        return self

    def then(self, name: Hashable, seconds: float) -> Self:
        """An animation that ends before whatever is added next."""
        return self.start(name, seconds).wait(seconds)

    def wait(self, seconds: float) -> Self:
        self.seconds += seconds
        return self

    def call(self, action: Callable[[], object], *, can_be_skipped: bool = False) -> Self:
        """If input finishes the motion first, it is called then, unless it can be skipped."""
        if self.seconds and not self._is_instant:
            self._motion.cue(action, self.seconds, can_be_skipped)
        elif not (self._is_instant and can_be_skipped):
            action()
        return self


def clamp(share: float) -> float:
    return 0.0 if share < 0 else 1.0 if share > 1 else share


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def towards(start: Point, end: Point, share: float) -> Point:
    return between(start[0], end[0], share), between(start[1], end[1], share)


def phase(progress: float, start: float, end: float) -> float:
    """One stretch of an animation, as an animation of its own."""
    return clamp((progress - start) / (end - start))


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_both(share: float) -> float:
    return share * share * (3 - 2 * share)


def spring(share: float) -> float:
    """From 0 to 1 quickly, a fifth too far, and back to rest."""
    return 1 - math.cos(share * math.pi * 3) * math.pow(1 - share, 4.6)


def swell(share: float) -> float:
    """Up to 1 and back to 0."""
    return math.sin(math.pi * share) if share < 1 else 0.0


def bounce(share: float, hops: float) -> float:
    """The height of something dropped from 1, which hops lower each time and comes to rest."""
    return abs(math.cos(share * math.pi * (hops + 0.5))) * math.pow(1 - share, 1.6)


def wobble(share: float) -> float:
    """From side to side, dying away: a shake of the head."""
    return math.sin(share * math.pi * 5) * (1 - share)


def shake(share: float, reach: float) -> Point:
    """How far something that has been jolted is from its place."""
    if not 0 < share < 1:
        return 0, 0
    left = reach * (1 - share) ** 2
    return left * math.sin(share * 31), left * 0.7 * math.cos(share * 23)
