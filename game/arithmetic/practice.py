"""How a player did with the sums that they worked out unaided."""

from typing import NamedTuple

from game.arithmetic.advice import tell_miss
from game.arithmetic.notes import attempts_on
from game.engine.match import Match, Step
from game.language.messages import Text, listed, msg, plural, sentences
from game.rules.core import Player
from game.rules.sums import Sum
from game.ui.text import NO_BREAK

SUMS_LISTED = 4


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


def tell_practice(match: Match, player: Player, name: Text) -> Text:
    practice = practice_of(match, player)
    if not practice:
        return ""
    score = plural(
        "{name}: {right} of {count} sum right at the first try.",
        "{name}: {right} of {count} sums right at the first try.",
        practice.tried,
        name=name,
        right=practice.right_at_once,
    )
    sums = [made.equation.replace(" ", NO_BREAK) for made in practice.to_look_at]
    if not sums:
        return sentences(score, msg("Brilliant!"))
    if len(sums) <= SUMS_LISTED:
        return sentences(score, msg("Look again at {sums}.", sums=listed(sums)))
    advice = plural(
        "Look again at {sums}, and at {count} more.",
        "Look again at {sums}, and at {count} more.",
        len(sums) - SUMS_LISTED,
        sums=listed(sums[:SUMS_LISTED]),
    )
    return sentences(score, advice)


def tell_misses(roll: Step) -> Text:
    misses = [tell_miss(each.sum, each.answer) for each in attempts_on(roll) if not each.is_right]
    return msg("First tries: {misses}", misses=sentences(*misses[:3])) if misses else ""
