"""The ways to multiply. 4 × 3 is four rows of three."""

from game.language.messages import msg, plural, sentences
from game.rules.sums import Sign, Sum, fact
from game.sums.coach.pictures import (
    COUNTING,
    HANDFUL,
    HOW_MANY_IN_ALL,
    QUICK_TO_COUNT,
    TEN,
    Counter,
    Look,
    Mat,
    Picture,
    Stage,
    Tag,
    counted_aloud,
    run,
    told,
    told_in_parts,
)

# For a number of rows, the known one to start from. The easiest come first.
KNOWN_ROWS = {11: 10, 9: 10, 4: 2, 12: 10, 6: 5, 7: 5, 8: 10, 10: 5}
LARGEST_TABLE = 12


def way_to_multiply(step: Sum) -> Picture:
    smaller, larger = sorted(step.faces)
    if smaller <= HANDFUL and (smaller == 1 or larger <= HANDFUL or larger % TEN == 0):
        return _count_rows(smaller, larger)
    if larger > LARGEST_TABLE:
        return _split_rows(smaller, larger)
    if smaller <= QUICK_TO_COUNT:
        return _count_rows(smaller, larger)
    if larger == TEN:
        return _from_a_known_row(smaller, TEN)
    rows = next(rows for rows in KNOWN_ROWS if rows in step.faces)
    return _from_a_known_row(rows, step.total // rows)


def _count_rows(rows: int, length: int) -> Picture:
    facts = [fact(n, Sign.TIMES, length) for n in range(1, rows + 1)]
    how = msg("Each row has {left}. Tap the rows, and count on.", left=length)
    tags = [Tag(each.equation, range(each.total)) for each in facts]
    said = counted_aloud(how, [each.total for each in facts], HOW_MANY_IN_ALL)
    stages = []
    for counted, words in enumerate(said):
        counters = _array([Look.FIRST] * counted + [Look.WAITING] * (rows - counted), length)
        to_tap = _in_rows(counted, min(rows, counted + 1), length)
        stages.append(Stage(words, counters, to_tap, tags[:counted][-1:], facts[:counted][-1:]))
    mat = Mat.STRIPS if length > LARGEST_TABLE else Mat.ROWS  # which leaves no room beside it
    return Picture(facts[-1], COUNTING, mat, stages, is_counted=True)


def _from_a_known_row(rows: int, length: int) -> Picture:
    known_rows = KNOWN_ROWS[rows]
    both, odd = min(rows, known_rows), abs(rows - known_rows)
    made, known, others = (fact(n, Sign.TIMES, length) for n in (rows, known_rows, odd))
    in_known, in_others = _in_rows(0, known_rows, length), _in_rows(both, both + odd, length)
    if rows > known_rows:
        sign, at_first, at_last = Sign.PLUS, Look.SECOND, Look.SECOND
        then = plural("Now add {count} more row.", "Now add {count} more rows.", odd)
    else:
        sign, at_first, at_last = Sign.MINUS, Look.WAITING, Look.GONE
        then = plural("Now take away {count} row.", "Now take away {count} rows.", odd)
    before, halfway, after = (
        _array([Look.FIRST] * both + [look] * odd, length)
        for look in (at_first, Look.SECOND, at_last)
    )
    shape = plural("That is {count} row of {each}.", "That is {count} rows of {each}.", rows)
    how = sentences(shape.filled(each=length), msg("Start with {sum}.", sum=known))
    known_tag, others_tag = Tag(known.equation, in_known), Tag(f"{sign} {others.total}", in_others)
    facts = [*[others] * (odd > 1), fact(known.total, sign, others.total)]
    stages = [
        Stage(how, before, in_known, [Tag(str(made), range(made.total))]),
        Stage(sentences(told(known), then), halfway, in_others, [known_tag], [known]),
        Stage(told(*facts), after, (), [known_tag, others_tag], facts),
    ]
    return Picture(made, msg("Start from one you know"), Mat.ROWS, stages)


def _split_rows(rows: int, length: int) -> Picture:
    """Each long row is cut before its ones, or else before its last ten."""
    made, end = fact(rows, Sign.TIMES, length), length % TEN or TEN
    tens = length - end
    of_tens, of_ends = fact(rows, Sign.TIMES, tens), fact(rows, Sign.TIMES, end)
    in_tens, in_ends = range(of_tens.total), range(of_tens.total, made.total)
    counters = _array([Look.FIRST] * rows, tens)
    counters += [each for row in range(rows) for each in run(end, Look.SECOND, tens, row)]
    tags = [Tag(of_tens.equation, in_tens), Tag(of_ends.equation, in_ends)]
    how = sentences(told_in_parts(length, tens), msg("Start with {sum}.", sum=of_tens))
    then = sentences(told(of_tens), msg("Now {sum}.", sum=of_ends))
    facts = [of_ends, fact(of_tens.total, Sign.PLUS, of_ends.total)]
    stages = [
        Stage(how, counters, in_tens),
        Stage(then, counters, in_ends, tags[:1], [of_tens]),
        Stage(told(*facts), counters, (), tags, facts),
    ]
    return Picture(made, msg("Split it up"), Mat.STRIPS, stages)


def _array(looks: list[Look], length: int) -> list[Counter]:
    """A row for each look."""
    return [each for row, look in enumerate(looks) for each in run(length, look, heap=row)]


def _in_rows(first: int, beyond: int, length: int) -> range:
    return range(first * length, beyond * length)
