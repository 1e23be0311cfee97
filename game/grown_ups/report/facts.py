"""Which of a card's twelve facts a child knows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from functools import cache
from typing import NamedTuple, TypeAlias

from game.rules.cards import DICE_NUMBERS, Card
from game.rules.sums import Sum
from game.sums.marks.counting import CountedSum, in_any_order

TRIES_JUDGED = 2  # so that one lucky answer does not make up for a miss


class Grasp(Enum):
    KNOWN = auto()
    SHAKY = auto()
    UNMET = auto()


class CardFact(NamedTuple):
    step: Sum
    backwards: Sum
    grasp: Grasp
    slip: Sum | None  # if it is shaky: the way round that it was last missed, or helped


FactGrid: TypeAlias = Mapping[Card, tuple[CardFact, ...]]


def fact_grid(cards: Iterable[Card], latest_first: Iterable[CountedSum]) -> FactGrid:
    places = defaultdict(list)
    tries: dict[Card, dict[int, list[CountedSum]]] = {}
    for card in cards:
        tries[card] = {number: [] for number in DICE_NUMBERS}
        for key, number in _ways_to_ask(card).items():
            places[key].append(tries[card][number])
    key_of = cache(in_any_order)
    for each in latest_first if tries else ():
        for place in places.get(key_of(each.sum), ()):
            if len(place) < TRIES_JUDGED:
                place.append(each)
    return {
        card: tuple(_judged(card, number, latest) for number, latest in row.items())
        for card, row in tries.items()
    }


def facts_in(grid: FactGrid) -> list[CardFact]:
    return [fact for row in grid.values() for fact in row]


def slips_in(facts: Iterable[CardFact]) -> list[Sum]:
    """Each once, though 7 × 8 is a fact of two cards."""
    return list(dict.fromkeys(fact.slip for fact in facts if fact.slip))


def count_grasps(facts: Iterable[CardFact]) -> Counter[Grasp]:
    return Counter(fact.grasp for fact in facts)


def _ways_to_ask(card: Card) -> dict[object, int]:
    """13 − 8 is 13 − 5 backwards, but the steps come last, since it has a place of its own."""
    ways = (card.backwards, card.step)
    return {in_any_order(way(number)): number for way in ways for number in DICE_NUMBERS}


def _judged(card: Card, number: int, latest: list[CountedSum]) -> CardFact:
    slip = next((each.sum for each in latest if not each.is_right_first_time), None)
    grasp = Grasp.SHAKY if slip else Grasp.KNOWN if latest else Grasp.UNMET
    return CardFact(card.step(number), card.backwards(number), grasp, slip)
