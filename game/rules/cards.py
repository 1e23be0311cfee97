"""Cards: two dice make 1 to 12, and a card turns that into a larger number."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from game.language.messages import msg
from game.rules.core import UnreadableError, described
from game.rules.sums import Sign, Sum, SumKind, fact

CARD_SUMS = SumKind.TWO  # how the dice are used, wherever there is a card
DICE_NUMBERS = range(1, 13)  # what they make

# Each kind's numbers, in the order that schools teach them. The kinds are in that order too.
_TAUGHT = {
    Sign.PLUS: (1, 2, 10, 3, 4, 5, 6, 9, 7, 8, 11, 12),
    Sign.MINUS: (20, 13, 14, 15, 16, 17, 18, 19),
    Sign.TIMES: (2, 10, 5, 3, 4, 11, 6, 9, 8, 7, 12),
}
_SPELLINGS = {Sign.PLUS: "+{}", Sign.MINUS: "{}-", Sign.TIMES: "x{}"}
_TYPED_SIGNS = str.maketrans(f"X*{Sign.TIMES}{Sign.MINUS}", "xxx-")


@dataclass(frozen=True)
class Card:
    """`x7` multiplies by 7, `+8` adds 8, and `20-` takes from 20. `str` spells it so."""

    sign: Sign
    number: int

    @staticmethod
    def parse(value: object) -> "Card":
        """A card as a record has it or a person types it. Raises UnreadableError with the cause."""
        text = "".join(value.translate(_TYPED_SIGNS).split()) if isinstance(value, str) else ""
        if text in _BY_SPELLING:
            return _BY_SPELLING[text]
        for sign, spelling in _SPELLINGS.items():
            digits = text.strip("x+-")
            if digits.isdecimal() and text == spelling.format(digits):
                first, *_, last = (f'"{card}"' for card in cards_of(sign))
                complaint = msg("Such cards run from {first} to {last}, so there is no {value}.")
                raise UnreadableError(
                    complaint.filled(first=first, last=last, value=described(value))
                )
        complaint = msg('A card is written like "x7", "+8" or "20-", not {value}.')
        raise UnreadableError(complaint.filled(value=described(value)))

    def __str__(self) -> str:
        return _SPELLINGS[self.sign].format(self.number)

    @property
    def comes_first(self) -> bool:
        """Whether its own number is written before the dice's."""
        return self.sign is Sign.MINUS

    @property
    def label(self) -> str:
        """As a child sees it: × 7, + 8 or 20 −."""
        return f"{self.number} {self.sign}" if self.comes_first else f"{self.sign} {self.number}"

    @property
    def question(self) -> str:
        """With a place for the dice's number: ? × 7."""
        return f"{self.label} ?" if self.comes_first else f"? {self.label}"

    def step(self, made: int) -> Sum:
        """What the child works out when the dice make `made`: 9 × 7, 7 + 8 or 20 − 7."""
        left, right = (self.number, made) if self.comes_first else (made, self.number)
        return fact(left, self.sign, right)

    def backwards(self, made: int) -> Sum:
        """The same fact, with `made` as its answer: 63 ÷ 7, 15 − 8 or 20 − 13."""
        result = self.step(made).total
        if self.comes_first:
            return self.step(result)
        return fact(result, Sign.DIVIDE if self.sign.scales else Sign.MINUS, self.number)

    @cached_property
    def steps(self) -> tuple[Sum, ...]:
        """Its twelve facts, for the dice's 1 to 12."""
        return tuple(map(self.step, DICE_NUMBERS))

    @cached_property
    def numbers(self) -> tuple[int, ...]:
        """What it turns 1 to 12 into, in that order."""
        return tuple(step.total for step in self.steps)

    def needs(self, number: int) -> int:
        """What the dice must make, for one of its numbers."""
        return DICE_NUMBERS[self.numbers.index(number)]


Cards: TypeAlias = tuple[Card, ...]

# From the easiest to the hardest.
CARDS = tuple(Card(sign, number) for sign, numbers in _TAUGHT.items() for number in numbers)
_BY_SPELLING = {str(card): card for card in CARDS}


def cards_of(sign: Sign) -> list[Card]:
    """One kind of card, from the smallest number up."""
    return [Card(sign, number) for number in sorted(_TAUGHT[sign])]


def in_school_order(cards: Collection[Card]) -> Cards:
    return tuple(card for card in CARDS if card in cards)


def cards_to_text(cards: Collection[Card]) -> str:
    """Such as "x2 x5", and the same in whatever order they were chosen."""
    return " ".join(map(str, in_school_order(cards)))


def cards_from_text(text: str) -> Cards:
    """The easiest first. It may come from a later version, so what is no card is passed over."""
    words = text.split()
    return tuple(card for spelling, card in _BY_SPELLING.items() if spelling in words)


def through(card: Card | None, numbers: Iterable[int]) -> tuple[int, ...]:
    """What the dice's numbers become, such as those of a board. With no card they stay."""
    return tuple(card.step(number).total if card else number for number in numbers)


def back_through(card: Card | None, numbers: Iterable[int]) -> tuple[int, ...]:
    """The other way: what the dice must make for each."""
    return tuple(card.needs(number) if card else number for number in numbers)
