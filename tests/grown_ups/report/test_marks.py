from datetime import UTC, datetime, timedelta
from random import Random

import pytest

from game.grown_ups.report.home_sheet import sums_for_home
from game.grown_ups.report.marks import Marks, Pupil, Verdict
from game.grown_ups.report.words import tell_pattern, tell_standing
from game.players.profile import Profile
from game.rules.sums import Skill, SumKind
from game.sums.marks.causes import Cause
from game.sums.marks.counting import skill_of
from game.sums.marks.rounds import sums_from_text


def pupil_with(*rounds):
    """They are added last first, as files come in any order."""
    pupil = Pupil("Mia")
    for day, text in reversed(list(enumerate(rounds))):
        pupil.add(datetime(2026, 3, 9, 12, tzinfo=UTC) + timedelta(day), text)
    return pupil


@pytest.mark.parametrize(
    ("marks", "verdict"),
    [
        (Marks(), Verdict.UNTRIED),
        (Marks(20, 0, 20), Verdict.UNMEASURED),
        (Marks(4, 0, 0), Verdict.TOO_FEW),
        (Marks(24, 0, 20), Verdict.TOO_FEW),
        (Marks(5, 2, 0), Verdict.WEAK),
        (Marks(6, 3, 0), Verdict.LEARNING),
        (Marks(25, 4, 20), Verdict.SECURE),
    ],
)
def test_only_enough_sums_without_help_are_judged(marks, verdict):
    assert marks.verdict is verdict


def test_a_pattern_needs_three_misses_and_half_of_them():
    assert pupil_with("6-2=8 5-3=8").pattern(Skill.SUBTRACT) is None
    pupil = pupil_with("6-2=8 5-3=8 4-1=5 6-1=4 6-3=9h")
    assert pupil.pattern(Skill.SUBTRACT) == (Cause.ADDED_FOR_MINUS, 3, 4)
    assert str(tell_pattern(pupil, Skill.SUBTRACT)) == "In 3 of 4 misses, the dice were added."
    assert pupil_with("6-2=8 " * 3 + "6-1=17 " * 4).pattern(Skill.SUBTRACT) is None


@pytest.mark.parametrize("cause", Cause)
def test_every_cause_has_words(cause, monkeypatch):
    monkeypatch.setattr("game.grown_ups.report.marks.cause_of", lambda *_: cause)
    assert "3 of 3 misses" in str(tell_pattern(pupil_with("1+1=3 " * 3), Skill.ADD))


def test_a_sum_is_looked_at_again_until_it_is_right_without_help():
    pupil = pupil_with("6-2=8 5-3=8 5-3=1 4-1=5 2+2=5", "6-2=4 4-1=3h")
    assert list(map(str, pupil.to_look_at(Skill.SUBTRACT))) == ["5 − 3", "4 − 1", "2 + 2"]
    assert str(tell_standing(pupil)) == "Subtracting is the thing to practise."


@pytest.mark.parametrize("miss", ["1+1=3", "6-2=8", "1+2+3=5", "6-2+1=9", "3*4=7"])
def test_the_sums_for_home_hold_the_misses_and_more_of_their_kind(miss):
    [missed] = sums_from_text(miss)
    sums = sums_for_home(pupil_with(f"{miss} " * 5), Random(1))
    assert missed.sum in sums and len(set(sums)) == 16
    assert sum(skill_of(made) is missed.skill for made in sums) >= 15
    assert all(made.total > 0 and not made.dips for made in sums)


def test_with_nothing_measured_the_sums_for_home_are_of_the_kind_set_for_the_child():
    sheets = {
        kind: sums_for_home(Pupil("Mia", "1", Profile("1", "Mia", sums=kind)), Random(1))
        for kind in SumKind
    }
    assert set(map(skill_of, sheets[SumKind.TIMES])) == {Skill.TIMES}
    assert set(map(skill_of, sheets[SumKind.ADD_TWO])) == {Skill.ADD}
