"""Adding and subtracting two or three dice."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, combinations, product
from typing import Self

from game.language.messages import msg
from game.rules.core import FACES, Dice, UnreadableError, quoted

MINUS = "\N{MINUS SIGN}"
FEWEST_DICE = 2
MOST_DICE = 3


def number_text(number: int) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", MINUS)


@dataclass(frozen=True)
class Sum:
    """Faces in the order written, negative where subtracted. The first is always added."""

    terms: tuple[int, ...]

    @classmethod
    def parse(cls, text: str) -> Self:
        packed = "".join(text.replace(MINUS, "-").split())
        if not re.fullmatch(r"[1-6]([+-][1-6]){1,2}", packed):
            raise UnreadableError(
                msg("{text} is not a sum of two or three dice.", text=quoted(text))
            )
        return cls(tuple(map(int, re.findall(r"-?\d", packed))))

    def __str__(self) -> str:
        first, *rest = self.terms
        return " ".join([str(first), *(f"{MINUS} {-t}" if t < 0 else f"+ {t}" for t in rest)])

    @property
    def equation(self) -> str:
        return f"{self} = {number_text(self.total)}"

    @property
    def total(self) -> int:
        return sum(self.terms)

    @property
    def faces(self) -> Dice:
        return tuple(map(abs, self.terms))

    @property
    def dips(self) -> bool:
        """Whether it goes below zero, on the way or at the end."""
        return min(accumulate(self.terms)) < 0

    def untangled(self) -> "Sum":
        """The same dice, never below zero: 2 - 6 + 5 as 2 + 5 - 6, and 2 - 6 as 6 - 2."""
        terms = self.terms if self.total >= 0 else [-term for term in self.terms]
        return Sum(tuple(sorted(terms, key=lambda term: term < 0)))

    def is_made_from(self, dice: Dice) -> bool:
        return Counter(self.faces) <= Counter(dice)


@cache
def _simplest_sums(dice: Dice) -> dict[int, Sum]:
    simplest: dict[int, Sum] = {}
    for count in range(FEWEST_DICE, MOST_DICE + 1):
        for subtracted in range(count):
            for faces in combinations(dice, count):
                for places in combinations(range(count), subtracted):
                    made = Sum(tuple(-f if i in places else f for i, f in enumerate(faces)))
                    if made.total > 0:
                        simplest.setdefault(made.total, made.untangled())
    return simplest


def reachable(dice: Dice) -> frozenset[int]:
    """The numbers above zero that these dice can make."""
    return frozenset(_simplest_sums(tuple(sorted(dice, reverse=True))))


def simplest_sum(dice: Dice, total: int) -> Sum:
    """The sum for a reachable `total` with the fewest dice, then the fewest subtractions."""
    return _simplest_sums(tuple(sorted(dice, reverse=True)))[total]


@cache
def roll_kinds(dice_count: int) -> tuple[tuple[frozenset[int], int], ...]:
    """Each different set of reachable numbers, with how many of all the rolls give it."""
    return tuple(Counter(map(reachable, product(FACES, repeat=dice_count))).items())


@cache
def chance_to_make(number: int, dice_count: int) -> float:
    rolls = sum(count for numbers, count in roll_kinds(dice_count) if number in numbers)
    all_rolls: int = len(FACES) ** dice_count
    return rolls / all_rolls
