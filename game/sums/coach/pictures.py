"""A sum as counters to count, a step at a time: what lies where after each tap."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from game.rules.sums import Sign, Sum

HANDFUL = 5  # shared out at once, where one at a time would take too many taps
MOST_ROUNDS = 6


class Role(Enum):
    GIVEN = auto()  # of the number that the step starts from
    WAITING = auto()
    COUNTED = auto()
    GONE = auto()


class Counter(NamedTuple):
    heap: int  # the row of an array; in sharing, 0 is the pile and the rest are plates
    place: int
    role: Role


@dataclass(frozen=True)
class Picture:
    """One step. Adding counts on, taking away counts back, times counts rows, dividing shares."""

    left: int
    sign: Sign
    right: int

    def __str__(self) -> str:
        return f"{self.left} {self.sign} {self.right}"

    @property
    def counts(self) -> tuple[int, ...]:
        """The number to say at the start, and after each tap."""
        left, taps = self.left, range(self.right + 1)
        match self.sign:
            case Sign.PLUS:
                return tuple(left + tap for tap in taps)
            case Sign.MINUS:
                return tuple(left - tap for tap in taps)
            case Sign.TIMES:
                return tuple(left * tap for tap in taps)
        each = left // self.right
        in_handfuls = each - each % HANDFUL if each > MOST_ROUNDS else 0
        return (*range(0, in_handfuls, HANDFUL), *range(in_handfuls, each + 1))

    def counters(self, taps: int) -> list[Counter]:
        left, right = self.left, self.right
        match self.sign:
            case Sign.PLUS:
                return _heap(0, given=left, counted=taps, waiting=right - taps)
            case Sign.MINUS:
                return _heap(0, given=left - right, waiting=right - taps, gone=taps)
            case Sign.TIMES:
                roles = (Role.COUNTED if row < taps else Role.WAITING for row in range(right))
                return [Counter(row, n, r) for row, r in enumerate(roles) for n in range(left)]
        each = self.counts[taps]
        plates = (_heap(plate, counted=each) for plate in range(1, right + 1))
        return _heap(0, given=left - each * right) + [one for plate in plates for one in plate]


def _heap(
    heap: int, *, given: int = 0, waiting: int = 0, counted: int = 0, gone: int = 0
) -> list[Counter]:
    roles = [Role.GIVEN] * given + [Role.COUNTED] * counted
    roles += [Role.WAITING] * waiting + [Role.GONE] * gone
    return [Counter(heap, place, role) for place, role in enumerate(roles)]


def pictures_of(made: Sum) -> tuple[Picture, ...]:
    """None for a sum below zero or not whole. One that is so only on the way is reordered."""
    if made.value < 0 or made.value != made.total:
        return ()
    smooth = made.swap or made
    steps = zip(smooth.steps, smooth.signs, smooth.faces[1:], strict=False)
    return tuple(Picture(int(left), sign, right) for left, sign, right in steps)


@dataclass(frozen=True)
class Count:
    """How far the counting of a sum has come."""

    pictures: tuple[Picture, ...]
    step: int = 0
    taps: int = 0

    @property
    def picture(self) -> Picture:
        return self.pictures[self.step]

    @property
    def number(self) -> int:
        return self.picture.counts[self.taps]

    @property
    def is_step_done(self) -> bool:
        return self.taps == len(self.picture.counts) - 1

    @property
    def is_done(self) -> bool:
        return self.is_step_done and self.step == len(self.pictures) - 1

    def tapped(self) -> "Count":
        if self.is_step_done:
            return replace(self, step=self.step + 1, taps=0)
        return replace(self, taps=self.taps + 1)

    def to_the_end(self) -> list["Count"]:
        return [self] if self.is_done else [self, *self.tapped().to_the_end()]
