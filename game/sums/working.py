"""What a player did with the sums of one roll: their answers and the help, in order."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from game.engine.match import Step
from game.rules.sums import SUMS_REMEMBERED, Sum

_PLAIN_SIGNS = str.maketrans("−×÷", "-*/", " ")


@dataclass(frozen=True)
class Attempt:
    """A sum, and the number that the player took it to make."""

    sum: Sum
    answer: int

    @property
    def is_right(self) -> bool:
        return self.sum.value == self.answer


@dataclass(frozen=True)
class Shown:
    """A sum's picture or total was on the screen. None stands for every sum, as at "Quick"."""

    sum: Sum | None


Working: TypeAlias = tuple[Attempt | Shown, ...]


def working_on(step: Step) -> Working:
    """It is kept with the roll, so that undoing the claim does not take it back."""
    return step.note if isinstance(step.note, tuple) else ()


@lru_cache(SUMS_REMEMBERED)
def sum_text(made: Sum) -> str:
    """As files hold it."""
    return str(made).translate(_PLAIN_SIGNS)


def attempts_in(working: Working) -> tuple[Attempt, ...]:
    return tuple(entry for entry in working if isinstance(entry, Attempt))


def misses_at(working: Working, made: Sum) -> int:
    return sum(each.sum == made and not each.is_right for each in attempts_in(working))


def is_solved(working: Working, made: Sum) -> bool:
    return any(each.sum == made and each.is_right for each in attempts_in(working))
