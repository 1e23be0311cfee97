from datetime import date
from random import Random

import pytest

from game.engine.tasks import finish
from game.grown_ups.report.class_sheet import class_sheet
from game.grown_ups.report.home_sheet import home_sheets
from game.grown_ups.report.home_sums import homework_for
from game.grown_ups.report.marks import Pupil
from game.paper.page import PAPERS, Paper
from game.players.profile import Profile
from game.rules.sums import Skill, SumKind
from game.sums.marks.counting import skill_of
from game.sums.marks.rounds import sums_from_text
from tests.grown_ups.report.test_marks import NOON, pupil_with
from tests.paper.proofing import faults_in
from tests.paper.reading import words_of

TODAY = date(2026, 3, 10)
RIGHT = ["1+1=2 ", "6-2=4 ", "1+2+3=6 ", "6-2+1=5 ", "3*4=12 ", "6/2=3 "]
MISSED = ["1+1=3 ", "6-2=8 ", "1+2+3=5 ", "6-2+1=9 ", "3*4=7 ", "6/2=12 "]


def sums_for(pupil, seed=1):
    return homework_for(pupil, Random(seed)).sums


def sheet_of(pupil):
    data = finish(home_sheets([pupil], Paper("letter"), TODAY)).data
    assert list(faults_in(data)) == []
    return words_of(data)[0]


@pytest.mark.parametrize("miss", MISSED)
def test_a_weak_child_gets_the_misses_and_small_sums_of_their_kind(miss):
    [missed] = sums_from_text(miss)
    sums = sums_for(pupil_with(miss * 5))
    assert missed.sum in sums and len(set(sums)) == 16
    assert {skill_of(made) for made in sums} == {missed.skill}
    assert all(0 < step <= 24 and step % 1 == 0 for made in sums for step in made.steps)


@pytest.mark.parametrize("right", [*RIGHT, "".join(RIGHT)])
def test_a_strong_child_gets_no_sum_with_a_one_even_after_a_slip(right):
    for seed in range(10):
        sums = sums_for(pupil_with(right * 20 + "4*1=5 5/1=4 4+1=6"), seed)
        assert len(set(sums)) == 16 and not any(1 in made.faces for made in sums)
        assert all(made.total > 1 and made.is_whole and not made.dips for made in sums)


def test_a_helped_child_gets_what_they_asked_about_and_not_what_they_know():
    pupil = pupil_with("1+1=2 1+2=3 2+2=4 " * 3 + "5+6=11h 4+5=9h 6+3=9h " * 7)
    sums = set(map(str, sums_for(pupil)))
    assert {"5 + 6", "4 + 5", "6 + 3"} < sums and not {"1 + 1", "2 + 1", "2 + 2"} & sums
    sheet = sheet_of(pupil)
    assert "Help was asked for in 21 of 30 sums." in sheet and "have a guess" in sheet
    assert "9 of 30 right at the first try, 21 with help" in sheet


@pytest.mark.parametrize(
    ("miss", "advice"),
    list(
        zip(
            MISSED, ["count on", "what is left", "double", "add some", "rows", "Share"], strict=True
        )
    ),
)
def test_advice_fits_the_operation(miss, advice):
    sheet = sheet_of(pupil_with("".join(RIGHT) * 5, miss * 9))
    assert advice in sheet and "spots" not in sheet


def test_a_child_who_adds_for_subtracting_is_told_to_look_at_the_sign():
    assert "point to its sign" in sheet_of(pupil_with("6-2=8 5-3=8 4-1=5 " * 2))


def test_a_sheet_judges_and_names_its_period():
    sheet = sheet_of(pupil_with("6-2=8 " * 50, "6-2=4 " * 9).since(TODAY))
    assert "Most sums are right" in sheet and "Sums from 10 Mar to 10 Mar" in sheet


def test_a_child_who_was_away_gets_sums_by_their_earlier_work():
    pupil = pupil_with("3*4=7 " * 9).since(TODAY)
    assert set(map(skill_of, sums_for(pupil))) == {Skill.TIMES}


@pytest.mark.parametrize("kind", SumKind)
def test_with_nothing_measured_the_sums_are_of_the_kind_set_for_the_child(kind):
    sums = sums_for(Pupil("Mia", "1", Profile("1", "Mia", sums=kind)))
    assert len(sums) == 16 and set(map(skill_of, sums)) == {kind.facts.skill}


@pytest.mark.parametrize("miss", MISSED)
def test_a_child_with_too_few_sums_to_judge_still_gets_their_miss(miss):
    [missed] = sums_from_text(miss)
    sums = sums_for(pupil_with("2+2=4 " + miss))
    assert missed.sum in sums and set(map(skill_of, sums)) == {missed.skill}


def test_a_few_right_sums_do_not_send_a_child_below_their_level():
    pupil = Pupil("Mia", "1", Profile("1", "Mia", sums=SumKind.TIMES))
    pupil.add(NOON, "2+2=4 3*4=12")
    assert set(map(skill_of, sums_for(pupil))) == {Skill.TIMES}


@pytest.mark.parametrize("size", PAPERS)
def test_a_page_holds_a_class_of_36(size):
    pupils = [Pupil(f"Child {n}", str(n), Profile(str(n), f"Child {n}")) for n in range(37)]
    for pupil in pupils[1:]:
        pupil.add(NOON, "".join(RIGHT) * 5 + "5+6=11h " * 110 + "6-2=8 " * 9)
    data = finish(class_sheet(pupils, "Year 2", Paper(size), TODAY)).data
    first, second = words_of(data)
    assert list(faults_in(data)) == []
    assert "Child 35" in first and "5/115 (110)" in first and "Child 36" in second
