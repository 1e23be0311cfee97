"""The ways to add. Each starts at the larger number."""

import math

from game.language.messages import msg, sentences
from game.rules.sums import Sum
from game.sums.coach.pictures import (
    COUNTING,
    HOW_MANY_IN_ALL,
    MOST_TO_COUNT_IN,
    TEN,
    Look,
    Mat,
    Picture,
    Stage,
    all_together,
    counted_aloud,
    numbered,
    run,
    size_tag,
    told,
)
from game.sums.coach.place_value import TENS_AND_ONES, read_tens_and_ones

NEAR_DOUBLES = {(5, 4), (6, 5), (7, 6)}


def way_to_add(step: Sum, most_to_count: int) -> Picture:
    smaller, larger = sorted(step.faces)
    made, ones = Sum((larger, smaller)), larger % TEN + smaller % TEN
    if smaller == 0:
        return _at_once(made)
    if smaller <= most_to_count and larger < MOST_TO_COUNT_IN and larger != TEN:
        return _count_on(step)
    if made.faces in NEAR_DOUBLES:
        return _double_and_one(made)
    if made.total < TEN:
        return _count_on(step)
    if made.total % TEN == 0:
        return _at_once(made)
    return _fill_the_ten(made) if ones > TEN else _tens_and_ones(made)


def _count_on(step: Sum) -> Picture:
    start, total = max(step.faces), step.total
    how = msg("Start at {left}. Tap each new counter, and count on.", left=start)
    said = counted_aloud(how, range(start + 1, total + 1), HOW_MANY_IN_ALL, start)
    stages = []
    for reached, words in enumerate(said, start):
        counters = run(start, Look.FIRST) + run(reached - start, Look.SECOND, start)
        counters += run(total - reached, Look.WAITING, reached)
        numbers = {number - 1: number for number in range(start, reached + 1)}
        stages.append(Stage(words, numbered(counters, numbers), range(reached, total)[:1]))
    title = COUNTING if start == step.faces[0] else msg("Start at the larger number")
    return Picture(Sum((start, total - start)), title, Mat.FRAMES, stages, is_counted=True)


def _double_and_one(made: Sum) -> Picture:
    larger, half = made.faces
    double, extra = range(2 * half), range(2 * half, made.total)
    counters = run(half, Look.FIRST) + run(half, Look.SECOND, heap=1) + run(1, Look.FIRST, half)
    doubled = Sum((half, half))
    look = msg("See the double: {sum}.", sum=doubled)
    then = sentences(told(doubled), msg("Now add {rest} more.", rest=1))
    stages = [
        Stage(look, numbered(counters, {double[-1]: half, extra[0]: larger}), double),
        Stage(then, counters, extra, [size_tag(double), size_tag(extra)], [doubled]),
        all_together(counters, Sum((doubled.total, 1))),
    ]
    return Picture(made, msg("A double and one more"), Mat.STRIPS, stages)


def _at_once(made: Sum) -> Picture:
    """For two numbers that just fill their frames, or of which one is nothing."""
    larger, smaller = made.faces
    words = msg("Put them together.")
    opening = _apart(made)._replace(words=words, to_tap=range(larger, made.total))
    together = run(larger, Look.FIRST) + run(smaller, Look.SECOND, larger)
    return Picture(made, "", Mat.FRAMES, [opening, all_together(together, made)])


def _fill_the_ten(made: Sum) -> Picture:
    larger = made.faces[0]
    ten = _next_frame(larger)
    needed, rest = ten - larger, made.total - ten
    filled = Sum((larger, needed))
    counters = run(larger, Look.FIRST) + run(rest, Look.SECOND, ten)
    counters += run(needed, Look.SECOND, larger)
    left_over, moving = range(larger, larger + rest), range(larger + rest, made.total)
    in_tens = [*range(larger), *moving]
    words = msg("Move {more} across to make {ten}.", more=needed, ten=ten)
    then = sentences(told(filled), msg("Now add {rest} more.", rest=rest))
    stages = [
        _apart(made)._replace(words=words, to_tap=moving),
        Stage(then, counters, left_over, [size_tag(in_tens), size_tag(left_over)], [filled]),
        all_together(counters, Sum((ten, rest))),
    ]
    return Picture(made, msg("Fill the ten"), Mat.FRAMES, stages)


def _tens_and_ones(made: Sum) -> Picture:
    """The full frames go first, and the ones of both numbers share the next."""
    larger, smaller = made.faces
    ones = (larger % TEN, smaller % TEN)
    tens = (larger - ones[0], smaller - ones[1])
    counters = run(tens[0], Look.FIRST) + run(ones[0], Look.FIRST, sum(tens))
    counters += run(tens[1], Look.SECOND, tens[0]) + run(ones[1], Look.SECOND, sum(tens) + ones[0])
    stages = read_tens_and_ones(counters, *(Sum(pair) for pair in (tens, ones) if all(pair)))
    if stages[0].facts:  # or else they are sorted already, as 30 + 4 is
        stages.insert(0, _apart(made)._replace(words=msg("Sort them into tens and ones.")))
    return Picture(made, TENS_AND_ONES, Mat.FRAMES, stages)


def _apart(made: Sum) -> Stage:
    """Each number in frames of its own."""
    larger, smaller = made.faces
    counters = run(larger, Look.FIRST) + run(smaller, Look.SECOND, _next_frame(larger))
    parts = filter(None, (range(larger), range(larger, made.total)))
    return Stage("", counters, tags=list(map(size_tag, parts)))


def _next_frame(count: int) -> int:
    return math.ceil(count / TEN) * TEN
