"""What a child works at in Practice, Dice Rush and the Duel: a kind of sum, or some cards."""

from typing import TypeAlias

from game.language.messages import Text, plural
from game.rules.cards import CARD_SUMS, Cards, cards_from_text, cards_to_text
from game.rules.sums import SumKind

Topic: TypeAlias = SumKind | Cards
MOST_NAMED = 3  # cards in a label


def cards_in(topic: Topic | None) -> Cards:
    return topic if isinstance(topic, tuple) else ()


def dice_kind(topic: Topic) -> SumKind:
    return topic if isinstance(topic, SumKind) else CARD_SUMS


def topic_label(topic: Topic) -> Text:
    if isinstance(topic, SumKind):
        return topic.label
    if len(topic) > MOST_NAMED:
        return plural("{count} card", "{count} cards", len(topic))
    return ",  ".join(card.label for card in topic)


def topic_to_text(topic: Topic) -> str:
    return topic.value if isinstance(topic, SumKind) else cards_to_text(topic)


def topic_from_text(text: str) -> Topic:
    """Raises ValueError if it is neither."""
    return cards_from_text(text) or SumKind(text)
