from datetime import UTC, date, datetime, timedelta
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from game.players.progress import Entry, Progress
from game.rules.sums import Sum, SumKind
from game.solo.practice.history import REMEMBERED, tutor_for
from game.solo.practice.screen import numbers_for
from game.solo.practice.syllabus import random_sums
from game.solo.practice.tutor import Tutor
from game.solo.ratings import Ratings
from game.solo.round_over import proudest
from game.sums.marks.counting import CountedSum

MONDAY = date(2026, 3, 2)
HARD = Sum.parse("6+5-4")


def asked(tutor, count, day=MONDAY, is_right=lambda made: True):
    sums = []
    for _ in range(count):
        sums.append(tutor.next_sum(day))
        tutor.note(sums[-1], is_right(sums[-1]), day)
    return sums


def after_a_miss(kind=SumKind.PUBLISHED):
    tutor = Tutor(kind, Random(1))
    tutor.note(HARD, False, MONDAY)
    return tutor


def rounds(*texts, first_day=0):
    start = datetime(2026, 3, 2, 12, tzinfo=UTC)
    days = enumerate(texts, first_day)
    entries = (Entry(str(n), "practice", start + timedelta(n), {"sums": t}) for n, t in days)
    return Progress(entries={entry.id: entry for entry in entries})


@pytest.mark.parametrize("kind", SumKind)
def test_every_sum_is_of_the_childs_kind_and_has_its_total_on_the_board(kind):
    for made in islice(random_sums(kind, Random(1)), 200):
        assert not kind.refusal(made) and made.is_whole and not made.dips
        assert made.total in numbers_for(kind, made.total)


def test_a_miss_counts_most_against_sums_like_it():
    ratings = Ratings()
    alike, other = Sum.parse("6-4"), Sum.parse("3+3")
    ratings.update(Sum.parse("5-4"), False)
    assert ratings.chance(alike) < Ratings().chance(alike)
    assert ratings.weakness(alike) > Ratings().weakness(alike)
    assert ratings.chance(other) / Ratings().chance(other) > (
        ratings.chance(alike) / Ratings().chance(alike)
    )


def test_sums_follow_the_child_up_and_down():
    def size(is_right):
        sums = asked(Tutor(SumKind.ADD, Random(1)), 30, is_right=lambda _: is_right)
        return fmean(made.total for made in sums[10:])

    assert size(False) < 7 and size(True) > 12


def test_a_missed_sum_comes_back_soon_and_again_days_later_and_then_rests():
    tutor = after_a_miss()
    assert asked(tutor, 10).index(HARD) == 3
    assert tutor.next_sum(MONDAY + timedelta(1)) != HARD
    assert HARD in asked(tutor, 2, MONDAY + timedelta(2))
    assert tutor.misses == {}


def test_a_sum_that_is_missed_twice_waits_for_another_day():
    tutor = after_a_miss()
    asked(tutor, 4, is_right=lambda made: made != HARD)
    assert tutor.misses[HARD].has_been_back
    assert HARD not in asked(tutor, 3)


def test_a_missed_sum_of_another_kind_is_not_asked():
    assert HARD not in asked(after_a_miss(SumKind.TWO), 10)


def test_a_weak_spot_is_practised_more_than_chance_would():
    def halves(made):
        return "÷ 2" in str(made)

    tutor, luck = Tutor(SumKind.TIMES, Random(1)), Random(2)
    sums = asked(tutor, 70, is_right=lambda made: luck.random() < (0.3 if halves(made) else 0.9))
    by_chance = fmean(map(halves, islice(random_sums(SumKind.TIMES, luck), 500)))
    assert fmean(map(halves, sums[30:])) > 2 * by_chance


def test_two_computers_give_the_same_tutor_in_either_order():
    home, school = rounds("6+5-4=8 1+1=2", "2+2=4h"), rounds("6-2=4 junk 9+9=18", first_day=2)
    one, other = (
        tutor_for(p, SumKind.PUBLISHED, Random(1)) for p in (home | school, school | home)
    )
    assert list(one.misses) == [HARD, Sum.parse("2+2")]
    assert asked(one, 5) == asked(other, 5)


def test_only_the_latest_sums_are_read():
    progress = rounds("6+5-4=8", " ".join(["1+1=2"] * REMEMBERED))
    assert tutor_for(progress, SumKind.PUBLISHED, Random(1)).misses == {}


def test_praise_is_only_ever_true():
    easy = Sum.parse("1+1")
    at_once, mended = CountedSum(HARD, 7, False, True), CountedSum(HARD, 8, False, True)
    for counted, before, words, made in (
        ([CountedSum(easy, 2, False, True), at_once], [], "first time", HARD),
        ([CountedSum(easy, 2, False, True), mended], [], "kept going", HARD),
        ([mended, at_once], [], "Now you know it", HARD),
        ([at_once], [HARD], "Now you know it", HARD),
        ([CountedSum(HARD, 7, True, True)], [HARD], "worked this one out", HARD),
        ([CountedSum(HARD, 8, False, False)], [], "Show me", None),
    ):
        told, proud_of = proudest(counted, before)
        assert words in str(told) and proud_of == made
