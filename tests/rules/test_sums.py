from itertools import combinations_with_replacement, permutations, product

import pytest

from game.rules.core import FACES, UnreadableError
from game.rules.grid import NUMBERS
from game.rules.sums import Sum, chance_to_make, reachable, roll_kinds, simplest_sum

ROLLS = [dice for count in (3, 4) for dice in combinations_with_replacement(FACES, count)]
ROLLS_THAT_MAKE = {
    4: "1191 1234 1146 1180 1119 1157 1110 1113 975 939 738 602 390 282 187 116 58 21",
    3: "160 155 146 140 124 120 132 115 100 82 60 41 21 15 10 6 3 1",
}


def every_sum(dice):
    for count in (2, 3):
        for first, *rest in permutations(dice, count):
            for terms in product(*((face, -face) for face in rest)):
                yield Sum((first, *terms))


@pytest.mark.parametrize(
    ("dice", "numbers"),
    [
        ((1, 1, 1, 1), {1, 2, 3}),
        ((6, 6, 6, 6), {6, 12, 18}),
        ((2, 3, 5, 6), {*range(1, 12), 13, 14}),
        ((6, 5, 1), {1, 2, 4, 5, 6, 7, 10, 11, 12}),
    ],
)
def test_what_some_rolls_make(dice, numbers):
    assert reachable(dice) == numbers


@pytest.mark.parametrize(("count", "kinds"), [(4, 88), (3, 56)])
def test_how_many_of_all_the_rolls_make_each_number(count, kinds):
    rolls = [round(chance_to_make(number, count) * 6**count) for number in NUMBERS]
    assert rolls == list(map(int, ROLLS_THAT_MAKE[count].split()))
    assert len(roll_kinds(count)) == kinds


def test_the_simplest_sum_is_right_short_and_never_below_zero():
    for dice in ROLLS:
        sums = [made for made in set(every_sum(dice)) if made.total > 0]
        assert reachable(dice) == {made.total for made in sums}
        for made in sums:
            simplest = simplest_sum(dice, made.total)
            assert simplest.total == made.total
            assert simplest.is_made_from(dice)
            assert not simplest.dips
            assert effort(simplest) <= effort(made)


def effort(made):
    return len(made.terms), sum(term < 0 for term in made.terms)


def test_any_sum_can_be_written_read_and_untangled():
    for made in every_sum((1, 3, 3, 6)):
        assert Sum.parse(str(made)) == made
        untangled = made.untangled()
        assert (untangled.total, sorted(untangled.faces)) == (abs(made.total), sorted(made.faces))
        assert not untangled.dips


@pytest.mark.parametrize(
    ("typed", "dips", "untangled"),
    [
        ("2-6+5", True, "2 + 5 − 6 = 1"),
        ("2 − 6", True, "6 − 2 = 4"),
        ("3-3+1", False, "3 + 1 − 3 = 1"),
    ],
)
def test_a_sum_that_dips_below_zero_is_put_in_another_order(typed, dips, untangled):
    made = Sum.parse(typed)
    assert (made.dips, made.untangled().equation) == (dips, untangled)


def test_each_die_counts_once():
    assert Sum((5, 5)).is_made_from((5, 1, 5))
    assert not Sum((5, -5)).is_made_from((5, 1, 2))


@pytest.mark.parametrize("text", ["", "6", "1+2+3+4", "7+1", "-1+2", "2*3"])
def test_what_is_no_sum(text):
    with pytest.raises(UnreadableError, match="two or three dice"):
        Sum.parse(text)
