import json

import pytest

from game.engine.match import Match
from game.engine.setup import Setup
from game.games import GAMES
from game.rules.core import Roll
from game.rules.sums import Sum, SumKind
from game.rules.territory import Pass, TerritoryOptions
from game.saves.records import OWN_KEY, parse_record, record_bytes
from game.saves.text_files import FileError
from game.sums.marks.counting import counted_in, counted_sums
from game.sums.working import Attempt, Shown, working_on

A, B, TURNED = Sum((5, 3)), Sum((6, -1)), Sum((3, 5))
ROLL = Roll((5, 3, 6, 1))


@pytest.mark.parametrize(
    ("working", "right_and_helped"),
    [
        ((Attempt(A, 8), Attempt(A, 8)), [(True, False)]),
        ((Attempt(A, 7), Attempt(A, 9), Shown(A), Attempt(A, 8)), [(False, False)]),
        ((Attempt(A, 7), Attempt(B, 5)), [(False, False), (True, False)]),
        ((Shown(A), Attempt(A, 8)), [(False, True)]),
        ((Shown(A), Attempt(TURNED, 8)), [(False, True)]),
        ((Shown(None), Attempt(A, 8)), [(False, True)]),
        ((Shown(B), Attempt(A, 8)), [(True, False)]),
        ((Shown(A),), []),
        ((Attempt(Sum((1, -6)), 5), Attempt(Sum((3, -3)), 0)), []),
    ],
)
def test_what_counts(working, right_and_helped):
    assert [(c.is_right_first_time, c.is_helped) for c in counted_in(working)] == right_and_helped


def sum_(text):
    return Sum.parse(text, SumKind.TIMES)


@pytest.mark.parametrize(
    ("one", "other"), [("1+6", "6+1"), ("6*5", "5*6"), ("6-2+1", "6+1-2"), ("6*5+4", "5*6+4")]
)
def test_a_miss_that_is_mended_in_another_order_is_one_sum_and_not_right_first_time(one, other):
    [counted] = counted_in((Attempt(sum_(one), 99), Attempt(sum_(other), sum_(other).total)))
    assert counted.is_missed and counted.is_solved and counted.sum == sum_(one)


def test_an_order_with_another_total_is_another_sum():
    counted = counted_in((Attempt(sum_("6-2+1"), 9), Attempt(sum_("6-1+2"), 7)))
    assert [each.is_right_first_time for each in counted] == [False, True]


@pytest.mark.parametrize(
    ("shown", "answered", "is_helped"),
    [
        ("6*5+4", "6*5", True),
        ("6*5+4", "5*6", True),
        ("1+2+4", "4+3", True),
        ("6*5", "5*6+4", True),
        ("6*5+4", "5+4", False),
        ("6*5+4", "6+5", False),
        ("3/2*4", "1*4", False),
        ("3/2*4", "3*4", True),
        ("4+5+6", "6+4", True),
        ("4+5+6", "4+5", False),
        ("6+4", "4+5+6", True),
        ("4+5", "4+5+6", True),
        ("2-6+5", "2+5", True),
    ],
)
def test_a_step_that_was_shown_is_helped(shown, answered, is_helped):
    [counted] = counted_in((Shown(sum_(shown)), Attempt(sum_(answered), sum_(answered).total)))
    assert (counted.is_helped, counted.is_right_first_time) == (is_helped, not is_helped)


def test_each_sum_has_its_skill():
    texts = ("5+3", "5-3", "1+2+3", "6-2-1", "6+2-1", "6/2", "2+4*5", "6*2/3")
    counted = counted_in(tuple(Attempt(Sum.parse(text, SumKind.TIMES), 1) for text in texts))
    skills = ["add", "subtract", "add-three", "mixed", "mixed", "divide", "times", "divide"]
    assert [each.skill for each in counted] == skills


def two_turns(working, real_dice=False):
    match = Match(Setup(TerritoryOptions(first=1), real_dice=real_dice))
    for event in (ROLL, Pass(), ROLL):
        match.play(event)
    match.annotate(working)
    return match


def reopened(match):
    return parse_record(record_bytes(match, GAMES), GAMES)


def test_a_turn_that_is_undone_counts_once_through_saving_and_playing_it_again():
    working = (Attempt(A, 7), Shown(A), Shown(None), Attempt(TURNED, 8))
    match = two_turns(working)
    counted = {1: [], 2: counted_in(working)}
    for change in (Match.undo, lambda m: m.play(m.state.legal_moves()[0]), lambda m: m.play(ROLL)):
        change(match)
        match = reopened(match)
        assert counted_sums(match) == counted
    assert working_on(match.steps[-1]) == working


def test_real_dice_that_are_changed_leave_the_old_sums_counted():
    match = two_turns((Attempt(A, 7),), real_dice=True)
    match.undo()
    match.play(Roll((2, 2, 2, 2)))
    assert working_on(match.steps[-1]) == ()
    assert [each.sum for each in counted_sums(reopened(match))[2]] == [A]


def test_a_game_played_on_from_a_replay_does_not_count_the_same_sums_again():
    assert counted_sums(two_turns((Attempt(A, 8),)).branch(3)) == {1: [], 2: []}


@pytest.mark.parametrize("answer", [0, 18, 19, 999])
def test_any_answer_that_can_be_typed_is_kept(answer):
    match = two_turns((Shown(A), Attempt(A, answer)))
    assert parse_record(record_bytes(match, GAMES), GAMES).steps == match.steps


@pytest.mark.parametrize(
    ("own", "cause"),
    [
        ({"shown": {"1": [{"sum": "5+3", "after": 1}]}}, '"after" must be from 0'),
        ({"shown": {"1": [{"sum": "2+2", "after": 0}]}}, "cannot be made from the dice"),
        ({"shown": {"2": [{"after": 0}]}}, "Only a roll"),
        ({"dropped": [{"number": 3, "seat": 3, "roll": "roll 1 1 1 1"}]}, "no seat 3"),
        ({"dropped": [{"number": 3, "seat": 1, "roll": "pass"}]}, "is not a roll"),
    ],
)
def test_notes_that_do_not_fit_are_refused_with_their_cause(own, cause):
    record = json.loads(record_bytes(two_turns(None), GAMES))
    record[OWN_KEY] |= own
    with pytest.raises(FileError, match=cause):
        parse_record(json.dumps(record).encode(), GAMES)
