"""What a wrong answer shows of how it came about, for the coach and for the report."""

from enum import Enum, auto
from functools import lru_cache

from game.rules.sums import Sign, Sum


class Cause(Enum):
    ADDED_FOR_MINUS = auto()
    MINUS_FOR_PLUS = auto()
    ADDED_FOR_TIMES = auto()
    TIMES_FOR_PLUS = auto()
    TIMES_FOR_DIVIDE = auto()
    MINUS_FOR_DIVIDE = auto()
    ONE_OF_THREE_LEFT_OUT = auto()
    ONE_OF_TWO_LEFT_OUT = auto()
    BRACKETS = auto()
    ONE_OUT = auto()
    ROW_OUT = auto()


# By the sum's sign, and the one that the answer would be right for.
_MIXED_UP = {
    (Sign.MINUS, Sign.PLUS): Cause.ADDED_FOR_MINUS,
    (Sign.PLUS, Sign.MINUS): Cause.MINUS_FOR_PLUS,
    (Sign.TIMES, Sign.PLUS): Cause.ADDED_FOR_TIMES,
    (Sign.PLUS, Sign.TIMES): Cause.TIMES_FOR_PLUS,
    (Sign.DIVIDE, Sign.TIMES): Cause.TIMES_FOR_DIVIDE,
    (Sign.DIVIDE, Sign.MINUS): Cause.MINUS_FOR_DIVIDE,
}


@lru_cache(4096)
def cause_of(made: Sum, answer: int) -> Cause | None:
    faces, signs = made.faces, made.signs
    for gap, sign in enumerate(signs):
        for (meant, used), cause in _MIXED_UP.items():
            mixed_up = (*signs[:gap], used, *signs[gap + 1 :])
            if sign is meant and Sum.of(faces, mixed_up).value == answer:
                return cause
    if len(faces) == 3:
        pairs = ((faces[:2], signs[:1]), (faces[::2], signs[1:]), (faces[1:], signs[1:]))
        if any(Sum.of(*pair).value == answer for pair in pairs):
            return Cause.ONE_OF_THREE_LEFT_OUT
    if made.has_brackets and signs[0].work(faces[0], Sum.of(faces[1:], signs[1:]).total) == answer:
        return Cause.BRACKETS
    if abs(answer - made.total) == 1:
        return Cause.ONE_OUT
    if signs[-1] is Sign.TIMES and abs(answer - made.total) in (made.steps[-2], faces[-1]):
        return Cause.ROW_OUT
    return Cause.ONE_OF_TWO_LEFT_OUT if len(faces) == 2 and answer in faces else None
