"""The sums that Practice can ask for a topic, and the cards that come after it."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from game.players.topics import Topic, cards_in
from game.rules.cards import CARDS, DICE_NUMBERS, Cards, in_school_order
from game.rules.core import FACES, Dice
from game.rules.sums import Sign, Sum, SumKind

LARGEST = 36  # of any step with dice alone, which takes in every product of two
PRODUCTS = tuple(Sum.of((a, b), [Sign.TIMES]) for a in FACES[1:] for b in FACES[1:])
TIMES_CARDS = tuple(card for card in CARDS if card.sign is Sign.TIMES)
AFTER_THE_DICE = TIMES_CARDS[:5]  # × 2, 10, 5, 3 and 4, which the dice have begun
AT_ONCE = {Sign.PLUS: 3, Sign.MINUS: 4, Sign.TIMES: 1}  # how many new cards are offered


@lru_cache(maxsize=4)
def facts_of(cards: Cards) -> tuple[Sum, ...]:
    """Each card's twelve, forwards and backwards."""
    both = (way(n) for card in cards for way in (card.step, card.backwards) for n in DICE_NUMBERS)
    return tuple(dict.fromkeys(both))


def has_every_table(topic: Topic) -> bool:
    return set(TIMES_CARDS) <= set(cards_in(topic))


def is_asked_in(topic: Topic, made: Sum) -> bool:
    if isinstance(topic, tuple):
        return made in facts_of(topic)
    is_of_dice = set(made.faces) <= set(FACES)
    is_smooth = made.is_whole and all(0 < step <= LARGEST for step in made.steps)
    is_too_plain = topic is SumKind.TIMES and not any(sign.scales for sign in made.signs)
    return is_of_dice and is_smooth and not is_too_plain and not topic.refusal(made)


def random_sums(topic: Topic, random: Random) -> Iterator[Sum]:
    if isinstance(topic, tuple):
        return drawn_from(facts_of(topic), random)
    return _thrown(topic, random)


def drawn_from(sums: tuple[Sum, ...], random: Random) -> Iterator[Sum]:
    while True:
        yield random.choice(sums)


def random_chains(random: Random) -> Iterator[Sum]:
    """Back through one times table and on through another, as in 63 ÷ 7 × 8."""
    while True:
        back, on = random.sample(TIMES_CARDS, 2)
        first = back.backwards(random.choice(DICE_NUMBERS[1:]))
        yield Sum.of((*first.faces, on.number), (Sign.DIVIDE, Sign.TIMES))


def _thrown(kind: SumKind, random: Random) -> Iterator[Sum]:
    while True:
        count = random.randint(kind.fewest_dice, kind.most_dice)
        faces, signs = random.choices(FACES, k=count), random.choices(kind.signs, k=count - 1)
        if made := _if_asked(kind, tuple(faces), tuple(signs)):
            yield made


@lru_cache(maxsize=4096)
def _if_asked(kind: SumKind, faces: Dice, signs: tuple[Sign, ...]) -> Sum | None:
    made = Sum.of(faces, signs)
    return made if is_asked_in(kind, made) else None


def harder_cards(cards: Cards) -> Cards:
    """With the next in school order, or none once they hold every times table.

    Cards of the same sign stay, so that their facts are not forgotten.
    """
    if has_every_table(cards):
        return ()
    kept = _with_sign(cards[-1].sign, cards)
    later = tuple(card for card in CARDS[CARDS.index(kept[0]) :] if card not in kept)
    if not later:
        return TIMES_CARDS
    sign = later[0].sign
    return in_school_order(_with_sign(sign, kept) + _with_sign(sign, later)[: AT_ONCE[sign]])


def _with_sign(sign: Sign, cards: Cards) -> Cards:
    return tuple(card for card in cards if card.sign is sign)
