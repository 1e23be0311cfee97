"""How a player did with the sums that they worked out unaided."""

from typing import NamedTuple

from game.arithmetic.notes import attempts_on
from game.engine.match import Match
from game.rules.core import Player
from game.rules.sums import Sum


class Practice(NamedTuple):
    tried: int  # turns with a sum worked out
    right_at_once: int
    to_look_at: tuple[Sum, ...]  # each sum that was missed, once


def practice_of(match: Match, player: Player) -> Practice | None:
    turns = list(filter(None, map(attempts_on, match.rolls_of(player))))
    if not turns:
        return None
    missed = (attempt.sum for attempts in turns for attempt in attempts if not attempt.is_right)
    right_at_once = sum(attempts[0].is_right for attempts in turns)
    return Practice(len(turns), right_at_once, tuple(dict.fromkeys(missed)))
