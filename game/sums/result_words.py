"""Words about the sums that a player worked out, for the results and the replay."""

from game.engine.match import Match, Step
from game.language.messages import Text, listed, msg, plural, sentences
from game.rules.claiming import ClaimingState
from game.rules.core import Player
from game.rules.sums import Sum
from game.sums.advice import tell_miss
from game.sums.marks.counting import counted_sums
from game.sums.notes import attempts_on, sum_of

SUMS_LISTED = 4


def praise_working(match: Match, player: Player, name: Text) -> Text:
    """It names a sum and no count, so that it can stand beside another child's."""
    counted = counted_sums(match)[player]
    if mended := [each.sum for each in counted if each.is_missed and each.is_solved]:
        told, sums = msg("{name} kept going, and worked out {sum}."), mended
    elif at_once := [each.sum for each in counted if each.is_right_first_time]:
        told, sums = msg("Well done! {name} worked out {sum}."), at_once
    else:
        return ""
    return told.filled(name=name, sum=max(sums, key=_hardness).equation)


def praise_claims(match: Match, player: Player, name: Text) -> Text:
    sums = [
        made
        for before, step in zip(match.states, match.steps, strict=False)
        if isinstance(before, ClaimingState) and before.turn == player
        if (made := sum_of(before, step))
    ]
    told = msg("{name} took a square with {sum}.", name=name)
    return told.filled(sum=max(sums, key=_hardness).equation) if sums else ""


def tell_sum_counts(match: Match, player: Player, name: Text) -> Text:
    counted = counted_sums(match)[player]
    if not counted:
        return ""
    score = plural(
        "{name}: {right} of {count} sum right at the first try.",
        "{name}: {right} of {count} sums right at the first try.",
        len(counted),
        name=name,
        right=sum(each.is_right_first_time for each in counted),
    )
    helped = sum(each.is_helped for each in counted)
    with_help = plural("{count} had help.", "{count} had help.", helped) if helped else ""
    missed = list(dict.fromkeys(each.sum.equation for each in counted if each.is_missed))
    return sentences(score, with_help, _look_again(missed) or ("" if helped else msg("Brilliant!")))


def tell_misses(roll: Step) -> Text:
    tries = (each for each in attempts_on(roll) if each.sum.total > 0 and not each.is_right)
    misses = [tell_miss(each.sum, each.answer) for each in dict.fromkeys(tries)]
    return msg("First tries: {misses}", misses=sentences(*misses[:3])) if misses else ""


def _look_again(sums: list[str]) -> Text:
    if len(sums) <= SUMS_LISTED:
        return msg("Look again at {sums}.", sums=listed(sums)) if sums else ""
    return plural(
        "Look again at {sums}, and at {count} more.",
        "Look again at {sums}, and at {count} more.",
        len(sums) - SUMS_LISTED,
        sums=listed(sums[:SUMS_LISTED]),
    )


def _hardness(made: Sum) -> tuple[int, int]:
    return len(made.faces), made.total
