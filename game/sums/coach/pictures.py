"""What a picture is: the counters that lie on a mat after each tap, and what is said of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from game.language.messages import Message, Text, msg
from game.rules.sums import Sum

TEN = 10
HANDFUL = 5  # the most taps that a picture may take
QUICK_TO_COUNT = 3  # no other way beats so few taps
MOST_TO_COUNT_IN = 20  # more counters are too small to bear numbers
COUNTING = msg("Let’s count together")
HOW_MANY_IN_ALL = msg("{numbers}. How many in all?")


class Mat(Enum):
    """What the counters lie on, and so what their heaps are."""

    FRAMES = auto()  # one heap, which runs through ten-frames
    STRIPS = auto()  # rows, whose columns are what matters
    ROWS = auto()
    GROUPS = auto()  # a pile, and then rows
    PLATES = auto()  # a pile, and then plates


class Look(Enum):
    FIRST = auto()
    SECOND = auto()
    WAITING = auto()
    GAP = auto()  # a place that has been counted, and holds no counter
    GONE = auto()


class Counter(NamedTuple):
    heap: int
    place: int
    look: Look
    number: int | None = None  # written on it


class Tag(NamedTuple):
    text: Text
    counters: Sequence[int]  # that it speaks of


class Stage(NamedTuple):
    """Counters keep their order from one stage to the next, and are named by their place in it."""

    words: Text
    counters: Sequence[Counter]
    to_tap: Sequence[int] = ()  # those that the next tap deals with
    tags: Sequence[Tag] = ()
    facts: Sequence[Sum] = ()  # whose totals it gives


@dataclass(frozen=True, eq=False)
class Picture:
    """One way to work out a sum of two numbers. Only its last stage gives the total."""

    sum: Sum  # with the number that it starts from first
    title: Text  # none, if the way's name would give the total away
    mat: Mat
    stages: Sequence[Stage]
    is_counted: bool = False  # aloud, a number for each tap


@dataclass(frozen=True)
class Count:
    """How far the working of a sum has come. It has a picture for each step."""

    sum: Sum
    pictures: tuple[Picture, ...]
    step: int = 0
    taps: int = 0

    @property
    def picture(self) -> Picture:
        return self.pictures[self.step]

    @property
    def stage(self) -> Stage:
        return self.picture.stages[self.taps]

    @property
    def is_step_done(self) -> bool:
        return self.taps == len(self.picture.stages) - 1

    @property
    def is_counting(self) -> bool:
        """Whether the next tap says a number."""
        return self.picture.is_counted and not self.is_step_done

    @property
    def is_done(self) -> bool:
        return self.is_step_done and self.step == len(self.pictures) - 1

    def tapped(self) -> "Count":
        if self.is_step_done:
            return replace(self, step=self.step + 1, taps=0)
        return replace(self, taps=self.taps + 1)

    def to_the_end(self) -> list["Count"]:
        return [self] if self.is_done else [self, *self.tapped().to_the_end()]


# What the ways of working share


def run(count: int, look: Look, start: int = 0, heap: int = 0) -> list[Counter]:
    """Counters side by side."""
    return [Counter(heap, place, look) for place in range(start, start + count)]


def numbered(counters: Sequence[Counter], numbers: dict[int, int]) -> list[Counter]:
    return [counter._replace(number=numbers.get(n)) for n, counter in enumerate(counters)]


def size_tag(counters: Sequence[int]) -> Tag:
    return Tag(str(len(counters)), counters)


def told(*facts: Sum) -> Text:
    """One or two facts as a sentence, or nothing for none."""
    if len(facts) == 2:
        return msg("{fact}, and {other}.", fact=facts[0].equation, other=facts[1].equation)
    return msg("{fact}.", fact=facts[0].equation) if facts else ""


def told_in_parts(whole: int, part: int) -> Text:
    return msg("Split {whole} into {part} and {rest}.", whole=whole, part=part, rest=whole - part)


def counted_aloud(
    how: Text, numbers: Sequence[int], question: Message, start: int | None = None
) -> list[Text]:
    """The words of each stage: how to count, the numbers so far, and at last a question."""
    before = "" if start is None else f"{start} … "
    *so_far, whole = (before + ", ".join(map(str, numbers[: n + 1])) for n in range(len(numbers)))
    return [how, *(f"{said} …" for said in so_far), question.filled(numbers=whole)]


def all_together(counters: Sequence[Counter], *facts: Sum) -> Stage:
    """A last stage, whose last fact gives the number of the counters that are left."""
    left = [n for n, counter in enumerate(counters) if counter.look is not Look.GONE]
    return Stage(told(*facts), counters, tags=[size_tag(left)] if left else [], facts=facts)
