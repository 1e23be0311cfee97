"""A card's fact as a question: forwards, backwards, or with a number missing."""

from functools import cache
from random import Random
from typing import NamedTuple

from game.rules.cards import DICE_NUMBERS, Card, Cards
from game.rules.sums import Sum

ANSWER = "?"  # among the parts of a written question


class Question(NamedTuple):
    sum: Sum  # as it is coached and counted, so 7 × ? = 63 is 63 ÷ 7
    card: Card
    made: int  # the number that goes through the card
    has_gap: bool = False

    @property
    def is_forwards(self) -> bool:
        """Otherwise `made` is still to be worked out, and must not be seen."""
        return self.sum == self.card.step(self.made) and not self.has_gap

    @property
    def parts(self) -> list[str]:
        """Its numbers and signs as they are written, with a place for the answer."""
        if not self.has_gap:
            return [*str(self.sum).split(), "=", ANSWER]
        total = self.card.step(self.made).total
        return [str(self.card.number), self.card.sign, ANSWER, "=", str(total)]

    @property
    def equation(self) -> str:
        return " ".join(self.parts).replace(ANSWER, str(self.sum.total))


def question_for(made: Sum, cards: Cards, random: Random) -> Question:
    """`made` is a fact of the cards, or a chain through two of them."""
    if len(made.terms) > 2:
        return Question(made, Card(made.signs[-1], made.faces[-1]), int(made.steps[-2]))
    return random.choice([each for card in cards for each in _questions(card) if each.sum == made])


@cache
def _questions(card: Card) -> list[Question]:
    ways = ((card.step, False), (card.backwards, False), (card.backwards, True))
    return [Question(way(n), card, n, has_gap) for way, has_gap in ways for n in DICE_NUMBERS]
