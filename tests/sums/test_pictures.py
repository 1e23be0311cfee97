"""The coach's pictures and words, for every sum that the dice can make."""

import math
import re
from collections import Counter
from itertools import combinations, product

import pytest

from game.rules.sums import Sign, Sum, SumKind
from game.sums.coach.picture_view import lay_out
from game.sums.coach.pictures import Count, Role, pictures_of
from game.sums.coach.words import cause_of_miss, tell_count, tell_first_miss
from game.ui.geometry import Box, around

EVERY_SUM = [
    Sum.of(faces, signs)
    for count in (2, 3)
    for faces in product(range(1, 7), repeat=count)
    for signs in product(Sign, repeat=count - 1)
]
PICTURED = [made for made in EVERY_SUM if pictures_of(made)]
EVERY_PICTURE = {picture for made in PICTURED for picture in pictures_of(made)}
ROOM = Box(0, 0, 562, 170)


def test_every_sum_that_can_take_a_square_has_a_picture_and_none_below_zero_does():
    assert {made.total for made in PICTURED} == {0, *SumKind.TIMES.numbers}
    assert all(pictures_of(made) for made in EVERY_SUM if made.total > 0)
    assert not any(made.value < 0 for made in PICTURED)


def test_the_steps_use_each_die_once_and_end_at_the_total_in_a_few_taps():
    for made in PICTURED:
        pictures = pictures_of(made)
        counts = Count(pictures).to_the_end()
        assert counts[-1].number == made.value
        assert sorted([pictures[0].left, *(p.right for p in pictures)]) == sorted(made.faces)
        assert pictures[-1].left == pictures[0].counts[-1] or len(pictures) == 1
        assert len(counts) <= 18


def test_after_every_tap_the_number_said_is_the_number_of_counters():
    for picture in EVERY_PICTURE:
        left, sign, right = picture.left, picture.sign, picture.right
        assert picture.counts[-1] == sign.work(left, right)
        for taps, said in enumerate(picture.counts):
            counters = picture.counters(taps)
            roles = Counter(counter.role for counter in counters)
            heaps = Counter(counter.heap for counter in counters)
            assert len({counter[:2] for counter in counters}) == len(counters)
            if sign is Sign.PLUS:
                assert (len(counters), said) == (left + right, left + roles[Role.COUNTED])
                assert roles[Role.GIVEN] == left
            elif sign is Sign.MINUS:
                assert (len(counters), said) == (left, left - roles[Role.GONE])
                assert roles[Role.GONE] + roles[Role.WAITING] == right
            elif sign is Sign.TIMES:
                assert [heaps[row] for row in range(right)] == [left] * right
                assert said == roles[Role.COUNTED]
            else:
                assert len(counters) == left
                assert [heaps[plate] for plate in range(1, right + 1)] == [said] * right


def test_every_counter_has_a_place_of_its_own_in_the_picture():
    for picture in EVERY_PICTURE:
        heaps, pitch, _ = lay_out(ROOM, picture)
        used = {c[:2] for taps in range(len(picture.counts)) for c in picture.counters(taps)}
        places = [heaps[heap][place] for heap, place in used]
        assert pitch >= 12, picture
        assert all(ROOM.contains(around(place, pitch * 0.84)) for place in places), picture
        assert all(math.dist(*pair) > pitch * 0.99 for pair in combinations(places, 2)), picture


def test_a_first_miss_names_no_number_but_the_wrong_one():
    for made in PICTURED[::7]:
        for answer in {1, made.total + 1, made.faces[0], sum(made.faces)} - {made.total}:
            assert re.findall(r"\d+", str(tell_first_miss(made, answer, SumKind.TIMES))) == [
                str(answer)
            ]


@pytest.mark.parametrize(
    ("text", "answer", "cause"),
    [
        ("6-2", 8, "Did you add? The − means take away."),
        ("6+2", 4, "Did you take away? The + means add."),
        ("3*4", 7, "Did you add? The × means times."),
        ("6/2", 4, "Did you take away? The ÷ means share out."),
        ("6+5-2", 11, "Did you leave out a die? Use all three."),
        ("5+3", 5, "Did you leave out a die? Use both."),
        ("5+3", 7, "So close! You are just one out."),
        ("4*6", 20, "So close! You are one row out."),
        ("2+4*5", 22, "Work out the brackets first."),
        ("5+3", 18, ""),
    ],
)
def test_the_cause_of_a_miss_is_named(text, answer, cause):
    assert str(cause_of_miss(Sum.parse(text, SumKind.TIMES), answer, SumKind.TIMES)) == cause


def test_the_coach_names_no_sign_that_the_table_lacks():
    assert "times" in str(cause_of_miss(Sum((3, 4)), 12, SumKind.TIMES))
    assert not cause_of_miss(Sum((3, 4)), 12, SumKind.PUBLISHED)
    assert not cause_of_miss(Sum((6, 2)), 4, SumKind.ADD_TWO)
    assert "one out" in str(cause_of_miss(Sum((1, 3)), 3, SumKind.PUBLISHED))


def test_three_dice_go_a_step_at_a_time():
    counts = Count(pictures_of(Sum.parse("6+2-1"))).to_the_end()
    assert [str(tell_count(count)) for count in counts] == [
        "First 6 + 2. Start at 6. Tap each new counter, and count on.",
        "6 … 7 …",
        "So 6 + 2 = 8.",
        "Now 8 − 1. Start with 8. Tap to take away 1.",
        "8 … 7. How many are left?",
    ]
