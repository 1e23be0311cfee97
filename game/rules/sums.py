"""Sums of two or three dice, and the kinds of sum that a player may be set."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import combinations, combinations_with_replacement, permutations, product
from typing import Self, TypeAlias

from game.language.messages import Message, msg
from game.rules.core import FACES, Dice, UnreadableError, quoted

Exact: TypeAlias = int | Fraction

MINUS = "\N{MINUS SIGN}"
FEWEST_DICE = 2
MOST_DICE = 3
SUMS_REMEMBERED = 4096  # saved games hold the same few thousand again and again
FACT_NUMBERS = range(1, 145)  # in a sum of two numbers, such as a card's step


def number_text(number: Exact) -> str:
    """A number with a true minus sign."""
    return str(number).replace("-", MINUS)


class Sign(StrEnum):
    """From the easiest to the hardest."""

    PLUS = "+"
    MINUS = MINUS
    TIMES = "×"
    DIVIDE = "÷"

    @property
    def scales(self) -> bool:
        return self in (Sign.TIMES, Sign.DIVIDE)

    def work(self, left: Exact, face: int) -> Exact:
        if self is Sign.DIVIDE:
            return Fraction(left, face) if left % face else left // face
        if self is Sign.TIMES:
            return left * face
        return left + face if self is Sign.PLUS else left - face


SIGNS = tuple(Sign)
_TYPED_SIGNS = str.maketrans("-*xX/:", f"{MINUS}×××÷÷")


class Skill(StrEnum):
    """What a sum is counted under, in a child's marks."""

    ADD = "add"
    SUBTRACT = "subtract"
    ADD_THREE = "add-three"
    MIXED = "mixed"
    TIMES = "times"
    DIVIDE = "divide"


class SumKind(StrEnum):
    """Each has its `KindFacts` below."""

    ADD_TWO = "add-two"
    ADD = "add"
    TWO = "two"
    PUBLISHED = "published"
    SUBTRACT = "subtract"
    THREE = "three"
    TIMES = "times"

    @property
    def facts(self) -> "KindFacts":
        return _FACTS[self]

    @property
    def label(self) -> Message:
        return self.facts.label

    @property
    def signs(self) -> tuple[Sign, ...]:
        return self.facts.signs

    @property
    def fewest_dice(self) -> int:
        return self.facts.fewest_dice

    @property
    def most_dice(self) -> int:
        return self.facts.most_dice

    @property
    def numbers(self) -> frozenset[int]:
        """Every number that some roll can make."""
        return _all_numbers(self)

    def refusal(self, made: "Sum") -> Message | None:
        """Why a sum is not of this kind. What it comes to is another matter: see `Sum.swap`."""
        if not self.fewest_dice <= len(made.terms) <= self.most_dice:
            if self.fewest_dice != self.most_dice:
                return msg("Use two or three dice.")
            is_three = self.fewest_dice == MOST_DICE
            return msg("Use three dice.") if is_three else msg("Use just two dice.")
        for sign in made.signs:
            if sign not in self.signs:
                return msg("Your sums do not use {sign}.", sign=sign.value)
        if self.facts.must_subtract and Sign.MINUS not in made.signs:
            return msg("Take away at least one die.")
        return None


@dataclass(frozen=True, kw_only=True)
class KindFacts:
    """All that is known of a kind of sum. The defaults are the published rules."""

    label: Message
    printed_rule: Message  # it follows "Roll four dice."
    example: str
    signs: tuple[Sign, ...] = (Sign.PLUS, Sign.MINUS)
    fewest_dice: int = FEWEST_DICE
    most_dice: int = MOST_DICE
    must_subtract: bool = False
    skill: Skill  # to practise at home, for a child of whom nothing has been measured
    harder: SumKind | None  # what Practice offers next: the sums of a ready-made table


_FACTS = {
    SumKind.ADD_TWO: KindFacts(
        label=msg("Add two dice"),
        printed_rule=msg("Add two of them."),
        example="4 + 3",
        signs=(Sign.PLUS,),
        most_dice=2,
        skill=Skill.ADD,
        harder=SumKind.TWO,
    ),
    SumKind.ADD: KindFacts(
        label=msg("Add two or three dice"),
        printed_rule=msg("Add two or three of them."),
        example="4 + 3 + 1",
        signs=(Sign.PLUS,),
        skill=Skill.ADD_THREE,
        harder=SumKind.PUBLISHED,
    ),
    SumKind.TWO: KindFacts(
        label=msg("Add or take away, two dice"),
        printed_rule=msg("Add or subtract two of them."),
        example="6 − 2",
        most_dice=2,
        skill=Skill.SUBTRACT,
        harder=SumKind.PUBLISHED,
    ),
    SumKind.PUBLISHED: KindFacts(
        label=msg("Add and take away"),
        printed_rule=msg("Add or subtract two or three of them."),
        example="6 + 5 − 2",
        skill=Skill.MIXED,
        harder=SumKind.TIMES,
    ),
    SumKind.SUBTRACT: KindFacts(
        label=msg("Always take away"),
        printed_rule=msg("Add or subtract two or three of them, and subtract at least one."),
        example="6 − 2 − 1",
        must_subtract=True,
        skill=Skill.SUBTRACT,
        harder=SumKind.PUBLISHED,
    ),
    SumKind.THREE: KindFacts(
        label=msg("Always three dice"),
        printed_rule=msg("Add or subtract exactly three of them."),
        example="5 − 1 + 4",
        fewest_dice=3,
        skill=Skill.MIXED,
        harder=SumKind.TIMES,
    ),
    SumKind.TIMES: KindFacts(
        label=msg("Times and divide too"),
        printed_rule=msg("Add, subtract, multiply or divide two or three of them."),
        example="(2 + 4) × 5",
        signs=SIGNS,
        skill=Skill.TIMES,
        harder=None,
    ),
}


@dataclass(frozen=True)
class Sum:
    """Dice and the signs between them, worked from left to right.

    `terms` are the faces in the order written, negative where subtracted. They are enough for a sum
    of plus and minus, whose `signs` follow from them. `Sum.of` makes any sum. A fact, such as a
    card's step, is a sum too: its two "faces" may be larger than a die's.
    """

    terms: tuple[int, ...]
    signs: tuple[Sign, ...] = ()

    def __post_init__(self) -> None:
        if not any(sign.scales for sign in self.signs):
            signs = tuple(Sign.MINUS if term < 0 else Sign.PLUS for term in self.terms[1:])
            object.__setattr__(self, "signs", signs)

    @classmethod
    def of(cls, faces: Sequence[int], signs: Sequence[Sign]) -> Self:
        signed = zip((Sign.PLUS, *signs), faces, strict=True)
        terms = tuple(-face if sign is Sign.MINUS else face for sign, face in signed)
        return cls(terms, tuple(signs))

    @classmethod
    @lru_cache(SUMS_REMEMBERED)
    def parse(cls, text: str, kind: SumKind = SumKind.PUBLISHED) -> Self:
        """A sum as people type it. Only `TIMES` reads times, divide and brackets."""
        packed = "".join(text.translate(_TYPED_SIGNS).split())
        if kind is SumKind.TIMES:
            packed = re.sub(r"^\((.{3})\)", r"\1", packed)
        sign = f"[{''.join({Sign.PLUS, Sign.MINUS, *kind.signs})}]"
        if not re.fullmatch(f"[1-6]({sign}[1-6]){{1,2}}", packed):
            raise UnreadableError(
                msg("{text} is not a sum of two or three dice.", text=quoted(text))
            )
        return cls.of(list(map(int, packed[::2])), list(map(Sign, packed[1::2])))

    @classmethod
    @lru_cache(SUMS_REMEMBERED)
    def parse_worked(cls, text: str) -> Self:
        """Any sum that a child may have worked: of dice, or of numbers as large as 144 ÷ 12."""
        packed = "".join(text.translate(_TYPED_SIGNS).split())
        # Two numbers, or a chain of two facts such as 63 ÷ 7 × 8.
        if re.fullmatch("N[+−×÷]N|N÷N×N".replace("N", "[0-9]{1,3}"), packed):
            parts = re.split("([^0-9])", packed)
            made = cls.of(list(map(int, parts[::2])), list(map(Sign, parts[1::2])))
            if all(n in FACT_NUMBERS for n in made.faces) and made.total <= FACT_NUMBERS[-1]:
                return made
        return cls.parse(text, SumKind.TIMES)

    def __str__(self) -> str:
        words = [str(self.terms[0])]
        for sign, face in zip(self.signs, self.faces[1:], strict=True):
            words += [sign, str(face)]
        if self.has_brackets:
            words[0], words[2] = f"({words[0]}", f"{words[2]})"
        return " ".join(words)

    @property
    def has_brackets(self) -> bool:
        """Whether the first two dice need them, because school order would differ."""
        return [sign.scales for sign in self.signs] == [False, True]

    @property
    def equation(self) -> str:
        return f"{self} = {number_text(self.value)}"

    @cached_property
    def faces(self) -> Dice:
        return tuple(map(abs, self.terms))

    @property
    def steps(self) -> tuple[Exact, ...]:
        """The first die, and what the sum has come to after each of the others."""
        steps: list[Exact] = [*self.terms[:1]]
        for sign, term in zip(self.signs, self.terms[1:], strict=True):
            steps.append(sign.work(steps[-1], abs(term)))
        return tuple(steps)

    @cached_property
    def value(self) -> Exact:
        return self.steps[-1] if self.terms else 0

    @cached_property
    def total(self) -> int:
        """Its value, or 0 if that is not a whole number. Neither 0 nor less is on any square."""
        value = self.value
        return int(value) if value.denominator == 1 else 0

    @property
    def dips(self) -> bool:
        """Whether it goes below zero, on the way or at the end."""
        return min(self.steps) < 0

    @property
    def is_whole(self) -> bool:
        """Whether every step gives a whole number."""
        return all(step.denominator == 1 for step in self.steps)

    @property
    def swap(self) -> "Sum | None":
        """The order to offer for a sum that dips or is not whole, if there is one that helps."""
        other = self.untangled()
        return other if _is_smooth(other) and not _is_smooth(self) else None

    def untangled(self) -> "Sum":
        """The same dice, whole and never below zero, if another order does that.

        2 - 6 + 5 as 2 + 5 - 6, 2 - 6 as 6 - 2, and 3 ÷ 2 × 4 as 3 × 4 ÷ 2.
        """
        if not any(sign.scales for sign in self.signs):
            terms = self.terms if self.total >= 0 else [-term for term in self.terms]
            return Sum(tuple(sorted(terms, key=lambda term: term < 0)))
        first, second, *rest = self.faces
        orders = [self, Sum.of([second, first, *rest], self.signs)]
        if all(sign.scales for sign in self.signs):  # so the steps can change places
            orders.insert(1, Sum.of([first, *rest, second], self.signs[::-1]))
        return next(filter(_is_smooth, orders), self)

    def is_made_from(self, dice: Dice) -> bool:
        return all(self.faces.count(face) <= dice.count(face) for face in self.faces)


def fact(left: int, sign: Sign, right: int) -> Sum:
    """A sum of two numbers."""
    return Sum.of((left, right), [sign])


def _is_smooth(made: Sum) -> bool:
    return all(step >= 0 and step.denominator == 1 for step in made.steps)


def _effort(made: Sum) -> tuple[int, list[int]]:
    return len(made.terms), sorted(map(SIGNS.index, made.signs), reverse=True)


def _simplest_of(sums: Iterable[Sum]) -> dict[int, Sum]:
    simplest: dict[int, Sum] = {}
    for made in sorted(sums, key=_effort):
        simplest.setdefault(made.total, made)
    return simplest


@cache
def _sums_using_all(faces: Dice, kind: SumKind) -> dict[int, Sum]:
    """For each number that just these two or three dice make, their simplest sum."""
    every = (
        Sum.of(order, signs)
        for signs in product(kind.signs, repeat=len(faces) - 1)
        for order in dict.fromkeys(permutations(faces))
    )
    return _simplest_of(s for s in every if not kind.refusal(s) and _is_smooth(s) and s.total)


def _choices(dice: Dice, kind: SumKind) -> list[dict[int, Sum]]:
    """The sums of each choice of dice from a roll that is sorted from the highest down."""
    counts = range(kind.fewest_dice, kind.most_dice + 1)
    return [_sums_using_all(faces, kind) for n in counts for faces in combinations(dice, n)]


@cache
def _reachable(dice: Dice, kind: SumKind) -> frozenset[int]:
    return frozenset[int]().union(*_choices(dice, kind))


@cache
def _all_numbers(kind: SumKind) -> frozenset[int]:
    rolls = combinations_with_replacement(FACES, MOST_DICE)
    return frozenset[int]().union(*(reachable(dice, kind) for dice in rolls))


def reachable(dice: Dice, kind: SumKind = SumKind.PUBLISHED) -> frozenset[int]:
    """The numbers above zero that these dice can make."""
    return _reachable(tuple(sorted(dice, reverse=True)), kind)


def simplest_sum(dice: Dice, total: int, kind: SumKind = SumKind.PUBLISHED) -> Sum:
    """The sum for a reachable `total` with the fewest dice, then the easiest signs."""
    choices = _choices(tuple(sorted(dice, reverse=True)), kind)
    return _simplest_of(sums[total] for sums in choices if total in sums)[total]


def lone_sums(dice: Dice, kind: SumKind) -> dict[int, Sum]:
    """The numbers that just one choice of the dice makes, and how. Like faces are one choice."""
    return dict(_lone_sums(tuple(sorted(dice, reverse=True)), kind))


@cache
def _lone_sums(dice: Dice, kind: SumKind) -> dict[int, Sum]:
    sums = dict.fromkeys(pair for choice in _choices(dice, kind) for pair in choice.items())
    ways = Counter(number for number, _ in sums)
    return {number: made for number, made in sums if ways[number] == 1}


@cache
def roll_kinds(
    dice_count: int, kind: SumKind = SumKind.PUBLISHED
) -> tuple[tuple[frozenset[int], int], ...]:
    """Each different set of reachable numbers, with how many of all the rolls give it."""
    rolls = product(FACES, repeat=dice_count)
    return tuple(Counter(reachable(dice, kind) for dice in rolls).items())


@cache
def chance_to_make(number: int, dice_count: int, kind: SumKind = SumKind.PUBLISHED) -> float:
    rolls = sum(count for numbers, count in roll_kinds(dice_count, kind) if number in numbers)
    all_rolls: int = len(FACES) ** dice_count
    return rolls / all_rolls
