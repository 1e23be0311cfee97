"""What a move in a number game does, in words. Each game lists its own effects."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import TypeVar

from game.language.messages import Message, Text, msg
from game.rules.claiming import Claim, ClaimingState
from game.rules.core import Event
from game.rules.sums import Sum

S = TypeVar("S", bound=ClaimingState)


class MoveEffect(Enum):
    """The most telling thing about a move, as a reason for it and as a story about it."""

    def __init__(self, reason: Message, story: Message) -> None:
        self.reason = reason
        self.story = story


def tell_turning_point(
    rolled: S,
    played: Sequence[Event],
    name: Text,
    made_with: Sum | None,
    effect_of: Callable[[S, Event], MoveEffect],
) -> Text:
    """Without the player's own sum, the simplest one is shown."""
    if not played:
        dice = " ".join(map(str, rolled.dice))
        return msg("Turning point: {name} rolled {dice}.", name=name, dice=dice)
    move = played[0]
    if isinstance(move, Claim):
        made_with = rolled.worked(made_with or rolled.simplest_for(move.square))
    return effect_of(rolled, move).story.filled(name=name, sum=made_with and made_with.equation)
