"""What a wrong answer shows of how it came about, for the coach and for the report."""

from enum import Enum, auto
from functools import lru_cache

from game.rules.sums import Sign, Sum


class Cause(Enum):
    """The simplest first."""

    ONE_TOO_FEW = auto()
    ONE_TOO_MANY = auto()
    ONE_OUT = auto()
    ONE_OF_TWO_LEFT_OUT = auto()
    ONE_OF_THREE_LEFT_OUT = auto()
    ROW_OUT = auto()
    ADDED_FOR_MINUS = auto()
    MINUS_FOR_PLUS = auto()
    ADDED_FOR_TIMES = auto()
    TIMES_FOR_PLUS = auto()
    TIMES_FOR_DIVIDE = auto()
    MINUS_FOR_DIVIDE = auto()
    BRACKETS = auto()
    ONES_BACKWARDS = auto()  # 13 − 5 as 10 + 5 − 3
    TEN_OUT = auto()


# The sum's sign, and the one that the answer would be right for.
MIXED_UP = {
    Cause.ADDED_FOR_MINUS: (Sign.MINUS, Sign.PLUS),
    Cause.MINUS_FOR_PLUS: (Sign.PLUS, Sign.MINUS),
    Cause.ADDED_FOR_TIMES: (Sign.TIMES, Sign.PLUS),
    Cause.TIMES_FOR_PLUS: (Sign.PLUS, Sign.TIMES),
    Cause.TIMES_FOR_DIVIDE: (Sign.DIVIDE, Sign.TIMES),
    Cause.MINUS_FOR_DIVIDE: (Sign.DIVIDE, Sign.MINUS),
}


@lru_cache(4096)
def causes_of(made: Sum, answer: int, signs_met: frozenset[Sign]) -> frozenset[Cause]:
    """All that would give this answer. Nobody takes a sign for one that they have not met."""
    faces, signs, out_by = made.faces, made.signs, answer - made.total
    fits = {
        Cause.ONE_TOO_FEW: out_by == -1,
        Cause.ONE_TOO_MANY: out_by == 1,
        Cause.ONE_OUT: abs(out_by) == 1,
        Cause.ROW_OUT: signs[-1] is Sign.TIMES and abs(out_by) in (made.steps[-2], faces[-1]),
    }
    if len(faces) == 2:
        fits[Cause.ONE_OF_TWO_LEFT_OUT] = answer in faces
        fits[Cause.TEN_OUT] = not signs[0].scales and max(made.steps) > 10 and abs(out_by) == 10
        crosses_ten = signs[0] is Sign.MINUS and max(faces[1], made.total) < 10 < faces[0]
        fits[Cause.ONES_BACKWARDS] = crosses_ten and answer == 10 + faces[1] - faces[0] % 10
    else:
        pairs = ((faces[:2], signs[:1]), (faces[::2], signs[1:]), (faces[1:], signs[1:]))
        fits[Cause.ONE_OF_THREE_LEFT_OUT] = any(Sum.of(*pair).value == answer for pair in pairs)
    if made.has_brackets:
        fits[Cause.BRACKETS] = signs[0].work(faces[0], Sum.of(faces[1:], signs[1:]).total) == answer
    for cause, (meant, used) in MIXED_UP.items():
        fits[cause] = used in signs_met and any(
            Sum.of(faces, (*signs[:gap], used, *signs[gap + 1 :])).value == answer
            for gap, sign in enumerate(signs)
            if sign is meant
        )
    return frozenset(cause for cause, does_fit in fits.items() if does_fit)
