"""Choosing the picture for each step of a sum."""

from dataclasses import replace
from functools import lru_cache

from game.language.messages import msg
from game.rules.sums import Sign, Sum, SumKind
from game.sums.coach.adding import way_to_add
from game.sums.coach.dividing import way_to_divide
from game.sums.coach.multiplying import way_to_multiply
from game.sums.coach.pictures import (
    HANDFUL,
    QUICK_TO_COUNT,
    Count,
    Look,
    Mat,
    Picture,
    Stage,
    all_together,
)
from game.sums.coach.taking_away import way_to_take_away
from game.sums.order import begins_with_ten, in_working_order, steps_of


def has_picture(made: Sum) -> bool:
    """Unless it ends below zero, or is not whole."""
    return made.value >= 0 and made.value == made.total


@lru_cache(maxsize=4)
def begin_count(made: Sum, kind: SumKind) -> Count:
    """A beginner, whose sums only add two dice, counts on wherever a handful of taps will do."""
    most_to_count = HANDFUL if kind is SumKind.ADD_TWO else QUICK_TO_COUNT
    ordered = in_working_order(made)
    first, *rest = (_picture_of(step, most_to_count) for step in steps_of(ordered))
    if begins_with_ten(ordered):
        first = replace(first, title=msg("Find two that make ten"))
    return Count(made, (first, *rest))


def _picture_of(step: Sum, most_to_count: int) -> Picture:
    match step.signs[0]:
        case Sign.TIMES | Sign.DIVIDE if step.total == 0:
            nothing = Stage(msg("There are no counters."), [])
            return Picture(step, "", Mat.ROWS, [nothing, all_together([], step)])
        case Sign.PLUS:
            return way_to_add(step, most_to_count)
        case Sign.MINUS:
            return way_to_take_away(step, most_to_count)
        case Sign.TIMES:
            return way_to_multiply(step)
    return way_to_divide(step)


def looks_of_dice(count: Count) -> dict[int, Look]:
    """By their place in the sum, the look of the counters that its dice have become."""
    made, ordered, picture = count.sum, in_working_order(count.sum), count.picture
    if picture.sum.signs[0].scales:
        return {}
    places = list(range(len(made.terms)))
    *earlier, latest = (
        places.pop([made.terms[place] for place in places].index(term))
        for term in ordered.terms[: count.step + 2]
    )
    is_turned = picture.sum != steps_of(ordered)[count.step]
    looks = (Look.SECOND, Look.FIRST) if is_turned else (Look.FIRST, Look.SECOND)
    return dict.fromkeys(earlier, looks[0]) | {latest: looks[1]}
