"""The seven kinds of sum, and sums with times and divide."""

from fractions import Fraction
from itertools import combinations, combinations_with_replacement, permutations, product

import pytest

from game.rules.core import FACES, UnreadableError
from game.rules.sums import Sign, Sum, SumKind, chance_to_make, reachable, roll_kinds, simplest_sum
from game.rules.tables import harder_table

EVERY_SUM = [
    Sum.of(faces, signs)
    for count in (2, 3)
    for faces in product(FACES, repeat=count)
    for signs in product(Sign, repeat=count - 1)
]
WITH_TIMES = [made for made in EVERY_SUM if {"×", "÷"} & set(made.signs)]


def read(text):
    return Sum.parse(text, SumKind.TIMES)


def in_school_order(text):
    """As Python works it: times and divide first, unless there are brackets."""
    names = {str(face): f"Fraction({face})" for face in FACES} | {"−": "-", "×": "*", "÷": "/"}
    return eval(text.translate(str.maketrans(names)), {"Fraction": Fraction})


@pytest.mark.parametrize(
    ("kind", "signs", "dice", "numbers", "rolls_for_1_7_12"),
    [
        ("add-two", "+", (2, 2), (2, 12, 11), [0, 834, 171]),
        ("add", "+", (2, 3), (2, 18, 17), [0, 972, 602]),
        ("two", "+−", (2, 2), (1, 12, 12), [1006, 834, 171]),
        ("published", "+−", (2, 3), (1, 18, 18), [1191, 1110, 602]),
        ("subtract", "+−", (2, 3), (1, 11, 11), [1191, 702, 0]),
        ("three", "+−", (3, 3), (1, 18, 18), [1001, 888, 461]),
        ("times", "+−×÷", (2, 3), (1, 216, 64), [1296, 1221, 1179]),
    ],
)
def test_what_each_kind_uses_and_makes(kind, signs, dice, numbers, rolls_for_1_7_12):
    kind = SumKind(kind)
    assert ("".join(kind.signs), (kind.fewest_dice, kind.most_dice)) == (signs, dice)
    assert (min(kind.numbers), max(kind.numbers), len(kind.numbers)) == numbers
    assert [round(chance_to_make(n, 4, kind) * 1296) for n in (1, 7, 12)] == rolls_for_1_7_12


def test_five_dice():
    assert sum(count for _, count in roll_kinds(5, SumKind.ADD_TWO)) == 6**5
    at_least_two_sixes = 6**5 - 5**5 - 5 * 5**4
    assert chance_to_make(12, 5, SumKind.ADD_TWO) == at_least_two_sixes / 6**5


@pytest.mark.parametrize("kind", SumKind)
def test_a_roll_makes_what_any_sum_of_its_kind_does_however_it_dips_or_divides(kind):
    totals = {}
    for made in EVERY_SUM:
        if not kind.refusal(made) and made.total > 0:
            totals.setdefault(tuple(sorted(made.faces)), set()).add(made.total)
    for dice in [*combinations_with_replacement(FACES, 3), (1, 2, 4, 6), (2, 3, 3, 5, 6)]:
        fewest = {
            total: count
            for count in (3, 2)
            for faces in combinations(dice, count)
            for total in totals.get(faces, ())
        }
        assert reachable(dice, kind) == set(fewest)
        for total, count in fewest.items():
            made = simplest_sum(dice, total, kind)
            assert (made.total, len(made.faces), kind.refusal(made)) == (total, count, None)
            assert (made.is_made_from(dice), made.is_whole, made.dips) == (True, True, False)


def test_a_sum_is_written_so_that_school_order_agrees_and_is_read_back():
    for made in EVERY_SUM[::5]:
        assert in_school_order(str(made)) == made.value
        assert read(str(made)) == made


@pytest.mark.parametrize(
    ("typed", "equation", "total"),
    [
        ("2+4*5", "(2 + 4) × 5 = 30", 30),
        (" ( 6 - 2 ) / 4", "(6 − 2) ÷ 4 = 1", 1),
        ("(2x4)+5", "2 × 4 + 5 = 13", 13),
        ("6:2X3", "6 ÷ 2 × 3 = 9", 9),
        ("3÷2×4", "3 ÷ 2 × 4 = 6", 6),
        ("3/2", "3 ÷ 2 = 3/2", 0),
    ],
)
def test_a_typed_sum_is_worked_from_left_to_right(typed, equation, total):
    assert (read(typed).equation, read(typed).total) == (equation, total)


@pytest.mark.parametrize("text", ["2+(4×5)", "(2+4×5", "2××3", "2×3×4×5", "7×1", "2÷0", "23"])
def test_what_is_no_sum_even_with_times(text):
    with pytest.raises(UnreadableError, match="two or three dice"):
        read(text)


def test_a_sum_is_the_same_however_it_was_made():
    assert Sum.of((6, 5, 2), (Sign.PLUS, Sign.MINUS)) == Sum((6, 5, -2)) == read("6+5-2")
    assert len({read("2+2"), read("2×2"), Sum((2, 2))}) == 2


@pytest.mark.parametrize(
    ("typed", "offer"),
    [
        ("2-5", "5 − 2"),
        ("3/2*4", "3 × 4 ÷ 2"),
        ("2/6", "6 ÷ 2"),
        ("2-5*3", "(5 − 2) × 3"),
        ("1/2+3", "2 ÷ 1 + 3"),
        ("3/2", None),
        ("2*1-5", None),
        ("6/2", None),
        ("3-3+1", None),
    ],
)
def test_the_other_order_is_offered_where_it_is_needed_and_helps(typed, offer):
    swap = read(typed).swap
    assert (swap and str(swap)) == offer


def test_a_right_total_is_always_offered_again_in_whole_steps():
    rough = [made for made in WITH_TIMES if made.dips or not made.is_whole]
    for made in rough:
        swap = made.swap
        if made.total > 0:
            assert swap.total == made.total
        if swap:
            assert (swap.is_whole, swap.dips) == (True, False)
            assert swap.faces in set(permutations(made.faces))
            assert sorted(swap.signs) == sorted(made.signs)
    assert any(made.total > 0 for made in rough)


@pytest.mark.parametrize(
    ("kind", "typed", "why"),
    [
        ("add-two", "1+2+3", "Use just two dice."),
        ("add-two", "3-2", "Your sums do not use −."),
        ("published", "3*2", "Your sums do not use ×."),
        ("three", "1+2", "Use three dice."),
        ("subtract", "1+2+3", "Take away at least one die."),
    ],
)
def test_why_a_sum_is_of_another_kind(kind, typed, why):
    assert str(SumKind(kind).refusal(read(typed))) == why
    assert SumKind.TIMES.refusal(read(typed)) is None


@pytest.mark.parametrize("kind", SumKind)
def test_a_kinds_example_is_a_sum_of_that_kind(kind):
    assert kind.refusal(Sum.parse(kind.facts.example, kind)) is None


def test_every_kind_but_the_hardest_leads_to_a_ready_made_table():
    assert [kind for kind in SumKind if not harder_table(kind)] == [SumKind.TIMES]
