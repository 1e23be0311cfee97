from datetime import UTC, date, datetime, timedelta

import pytest

from game.grown_ups.report.marks import Marks, Pupil, Verdict, first_of_last
from game.grown_ups.report.words import Flag, flag_of, tell_standing, tell_trouble
from game.rules.sums import Skill
from game.sums.marks.causes import Cause

NOON = datetime(2026, 3, 9, 12).astimezone(UTC)


def pupil_with(*rounds):
    """They are added last first, as files come in any order."""
    pupil = Pupil("Mia")
    for day, text in reversed(list(enumerate(rounds))):
        pupil.add(NOON + timedelta(day), text)
    return pupil


@pytest.mark.parametrize(
    ("marks", "verdict"),
    [
        (Marks(), Verdict.UNTRIED),
        (Marks(20, shown=20), Verdict.UNMEASURED),
        (Marks(4, 0, 0), Verdict.TOO_FEW),
        (Marks(24, shown=20), Verdict.TOO_FEW),
        (Marks(5, 2, 0), Verdict.WEAK),
        (Marks(6, 3, 0), Verdict.LEARNING),
        (Marks(25, 4, shown=20), Verdict.SECURE),
        (Marks(25, 5, asked=20), Verdict.WEAK),
    ],
)
def test_only_enough_measured_sums_are_judged(marks, verdict):
    assert marks.verdict is verdict


def test_a_pattern_needs_three_misses_and_half_of_them():
    assert pupil_with("6-2=8 5-3=8").pattern(Skill.SUBTRACT) is None
    pupil = pupil_with("6-2=8 5-3=8 4-1=5 6-1=4 6-3=9h")
    assert pupil.pattern(Skill.SUBTRACT) == (Cause.ADDED_FOR_MINUS, 3, 4)
    assert str(tell_trouble(pupil, Skill.SUBTRACT)) == "In 3 of 4 misses, the numbers were added."
    assert pupil_with("6-2=8 " * 3 + "6-1=17 " * 4).pattern(Skill.SUBTRACT) is None


@pytest.mark.parametrize("cause", Cause)
def test_every_cause_has_words(cause, monkeypatch):
    monkeypatch.setattr("game.grown_ups.report.marks.causes_of", lambda *_: {cause})
    assert "3 of 3 misses" in str(tell_trouble(pupil_with("1+1=3 " * 3), Skill.ADD))


def test_a_sum_is_looked_at_again_until_it_is_right_without_help():
    pupil = pupil_with("6-2=8 5-3=8 5-3=1 4-1=5 2+2=5", "6-2=4 4-1=3h")
    assert list(map(str, pupil.to_look_at(Skill.SUBTRACT))) == ["5 − 3", "4 − 1", "2 + 2"]
    assert str(tell_standing(pupil)) == "Subtracting is the thing to practise."


def test_a_sum_that_is_right_in_another_order_is_not_looked_at_again():
    assert pupil_with("1+6=8", "6+1=7").to_look_at(Skill.ADD) == []


def test_a_period_ends_today_and_holds_whole_days():
    pupil, today = pupil_with(*["1+1=2"] * 20), date(2026, 3, 28)
    assert first_of_last(2, today) == date(2026, 3, 15)
    assert [pupil.since(first_of_last(n, today)).overall.sums for n in (1, 2, None)] == [7, 14, 20]


def test_patterns_and_sums_to_look_at_keep_to_the_period():
    pupil = pupil_with("6-2=8 5-3=8 4-1=5", "6-1=5").since(date(2026, 3, 10))
    assert pupil.pattern(Skill.SUBTRACT) is None and pupil.to_look_at(Skill.SUBTRACT) == []


def test_asking_for_help_is_a_sign_of_need():
    pupil = pupil_with("1+1=2 " * 9 + "5+6=11h 4+5=9h 6+3=9h " * 7)
    marks = pupil.marks[Skill.ADD]
    assert (marks.verdict, flag_of(marks)) == (Verdict.WEAK, Flag.ASKS)
    assert str(tell_trouble(pupil, Skill.ADD)) == "Help was asked for in 21 of 30 sums."
    assert set(map(str, pupil.to_look_at(Skill.ADD))) == {"5 + 6", "4 + 5", "6 + 3"}


def test_need_that_is_spread_thinly_over_skills_is_still_seen():
    pupil = pupil_with("1+1=2 " * 9 + "6-2=4h " * 4 + "4+5+6=15h 6+5-2=9h " * 3)
    assert str(tell_standing(pupil)) == "Subtracting is the thing to practise."


def test_playing_with_the_total_shown_is_no_sign_of_need():
    pupil = pupil_with("1+1=2 " * 9)
    pupil.add(NOON, "5+6=11h " * 21, shows_totals=True)
    assert pupil.marks[Skill.ADD] == Marks(30, 9, shown=21)
    assert flag_of(pupil.marks[Skill.ADD]) is Flag.SECURE and not pupil.to_look_at(Skill.ADD)


def test_help_asked_for_still_counts_when_the_total_is_shown_later_in_the_game():
    pupil = Pupil("Mia")
    pupil.add(NOON, "1+1=2 5+6=11h 4+5=9h", shows_totals=True)
    assert pupil.overall == Marks(3, 1, asked=2)


def test_missed_divisions_are_not_hidden_by_good_multiplying():
    pupil = pupil_with("3*4=12 " * 60 + "6/2=12 6*2/3=9 " * 7)
    assert pupil.marks[Skill.DIVIDE] == Marks(14) and pupil.marks[Skill.TIMES] == Marks(60, 60)
    assert str(tell_standing(pupil)) == "Dividing is the thing to practise."


@pytest.mark.parametrize(
    ("sums", "cause"),
    [
        ("1+3=3 1+5=5 5+1=5", Cause.ONE_TOO_FEW),
        ("1+3=3 1+5=5 5+1=5 2*2=4", Cause.ONE_TOO_FEW),
        ("1+3=3 2+3=6 5+1=5 2*2=4", Cause.ONE_OUT),
        ("2+3=6 4+4=9 5+1=7", Cause.ONE_TOO_MANY),
        ("3+4=12 2+5=10 1+5=5 2*2=4", Cause.TIMES_FOR_PLUS),
        ("3+4=12 2+5=10 4+4=16", None),
        ("6+2=4 5+3=2 4+1=3", None),
        ("6+2=4 5+3=2 4+1=3 2-1=1", Cause.MINUS_FOR_PLUS),
        ("1+3=3 4+5=5 6+2=6", Cause.ONE_OF_TWO_LEFT_OUT),
    ],
)
def test_a_cause_must_fit_better_than_simpler_ones_and_its_sign_must_have_been_met(sums, cause):
    pattern = pupil_with(sums).pattern(Skill.ADD)
    assert (pattern and pattern.cause) is cause
