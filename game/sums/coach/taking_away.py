"""The ways to take away."""

from collections.abc import Collection

from game.language.messages import Text, msg, sentences
from game.rules.sums import Sign, Sum, fact
from game.sums.coach.pictures import (
    COUNTING,
    HANDFUL,
    MOST_TO_COUNT_IN,
    TEN,
    Counter,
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
    told_in_parts,
)
from game.sums.coach.place_value import TENS_AND_ONES, read_tens_and_ones

WIDEST_GAP = 4


def way_to_take_away(made: Sum, most_to_count: int) -> Picture:
    start, less = made.faces
    ones, can_count = start % TEN, start <= MOST_TO_COUNT_IN
    if made.total == 0 or less == TEN:
        return _at_once(made)
    if can_count and made.total < less and made.total <= WIDEST_GAP:
        return _gap(made)
    if (can_count and less <= most_to_count) or (start <= TEN and less <= HANDFUL):
        return _count_back(made)
    if less > TEN:
        return _in_two_parts(made, range(TEN), msg("Take the ten first"))
    if less == ones:
        return _at_once(made)
    if 0 < ones < less:
        return _in_two_parts(made, range(start - ones, start), msg("Go back to a ten"))
    return _from_the_ones(made)


def _count_back(made: Sum) -> Picture:
    start, total = made.faces[0], made.total
    question = msg("{numbers}. How many are left?")
    stages = []
    for gone, words in enumerate(
        counted_aloud(_take(made), range(total, start)[::-1], question, start)
    ):
        left = start - gone
        counters = numbered(
            _counters(start, range(total, left), range(left, start)), {left - 1: left}
        )
        stages.append(Stage(words, counters, range(total, left)[-1:]))
    return Picture(made, COUNTING, Mat.FRAMES, stages, is_counted=True)


def _gap(made: Sum) -> Picture:
    """The smaller number is counted up to the larger, which lies above it if there is room."""
    larger, smaller = made.faces
    how = msg("How far is it from {right} up to {left}? Tap to count.", left=larger, right=smaller)
    said = counted_aloud(how, range(1, made.total + 1), msg("{numbers}. The gap is the answer."))
    above = numbered(run(larger, Look.FIRST), {larger - 1: larger}) if larger <= TEN else []
    heap, tags = (1, []) if above else (0, [size_tag(range(larger))])
    stages = []
    for filled, words in enumerate(said):
        reached = smaller + filled
        row = run(smaller, Look.SECOND, 0, heap) + run(filled, Look.GAP, smaller, heap)
        row += run(larger - reached, Look.WAITING, reached, heap)
        numbers = {smaller - 1: smaller} | {smaller + n: n + 1 for n in range(filled)}
        stages.append(
            Stage(words, numbered(row, numbers) + above, range(reached, larger)[:1], tags)
        )
    mat = Mat.STRIPS if above else Mat.FRAMES
    return Picture(made, msg("Count the gap"), mat, stages, is_counted=True)


def _at_once(made: Sum) -> Picture:
    """For all of the counters, all of the ones, or a full frame."""
    start, less = made.faces
    going = range(TEN) if less == TEN else range(made.total, start)
    opening = Stage(_take(made), _counters(start, going), going, [size_tag(range(start))])
    return Picture(made, "", Mat.FRAMES, [opening, all_together(_counters(start, (), going), made)])


def _in_two_parts(made: Sum, first: range, title: Text) -> Picture:
    """Those that go `first` are a full frame, or all of the ones."""
    start, less = made.faces
    part, rest = len(first), less - len(first)
    others = [n for n in range(start) if n not in first]
    second, halfway = others[-rest:], fact(start, Sign.MINUS, part)
    words = sentences(told_in_parts(less, part), msg("Take away {part} first.", part=part))
    then = sentences(told(halfway), msg("Now take away {rest} more.", rest=rest))
    stages = [
        Stage(words, _counters(start, [*first, *second]), first, [size_tag(range(start))]),
        Stage(then, _counters(start, second, first), second, [size_tag(others)], [halfway]),
        all_together(
            _counters(start, (), [*first, *second]), fact(halfway.total, Sign.MINUS, rest)
        ),
    ]
    return Picture(made, title, Mat.FRAMES, stages)


def _from_the_ones(made: Sum) -> Picture:
    """Only the last frame changes."""
    start, less = made.faces
    going = range(made.total, start)
    opening = Stage(_take(made), _counters(start, going), going, [size_tag(range(start))])
    last_frame = fact(start % TEN or TEN, Sign.MINUS, less)
    stages = [opening, *read_tens_and_ones(_counters(start, (), going), last_frame)]
    return Picture(made, TENS_AND_ONES, Mat.FRAMES, stages)


def _take(made: Sum) -> Text:
    start, less = made.faces
    return msg("Start with {left}. Tap to take away {right}.", left=start, right=less)


def _counters(count: int, going: Collection[int], gone: Collection[int] = ()) -> list[Counter]:
    looks = dict.fromkeys(going, Look.SECOND) | dict.fromkeys(gone, Look.GONE)
    return [Counter(0, place, looks.get(place, Look.FIRST)) for place in range(count)]
