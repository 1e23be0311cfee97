"""The order in which a sum is best worked: the coach shows it, and the marks know that it did."""

from itertools import permutations

from game.rules.sums import Sign, Sum, fact


def begins_with_ten(made: Sum) -> bool:
    """Whether it adds three dice, of which the first two make ten."""
    return made.signs == (Sign.PLUS, Sign.PLUS) and made.steps[1] == 10


def in_working_order(made: Sum) -> Sum:
    """Two that make ten come first, and no step goes below zero or leaves a part, if that helps."""
    if made.signs == (Sign.PLUS, Sign.PLUS):
        return next(filter(begins_with_ten, map(Sum, permutations(made.terms))), made)
    return made.swap or made


def steps_of(made: Sum) -> list[Sum]:
    """From left to right, each as a sum of two numbers. None starts from part of a number."""
    steps = zip(made.steps, made.signs, made.faces[1:], strict=False)
    return [fact(int(left), sign, face) for left, sign, face in steps if left % 1 == 0]
