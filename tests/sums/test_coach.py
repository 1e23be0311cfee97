"""A child who is stuck, through real events."""

import re
from dataclasses import replace

import pytest

from game.engine import review_words
from game.engine.setup import Seat, SumHelp
from game.games import GAMES
from game.players.progress import Progress
from game.rules.grid import parse_square
from game.rules.snake import SnakeOptions
from game.rules.sums import Sum, SumKind
from game.rules.terragon import TerragonOptions
from game.rules.territory import Claim, Pass, TerritoryOptions
from game.saves.records import parse_record, record_bytes
from game.sums.marks.counting import counted_sums
from game.sums.notes import sum_on
from tests.play.positions import COMPUTER, DAD, open_game, played, territory
from tools.drive.screens.cards import options_with
from tools.drive.screens.games import game_where, hungry_move

ROLL = "roll 5 3 6 2"
HAS_A_SQUARE = ("roll 6 1 1 1", "claim a2", "roll 1 1 1 1", "pass")  # the 7, worth 10
MIA = Seat("Mia", sum_help=SumHelp.WORK_IT_OUT)
FIVE_AND_THREE = (("die", 0), ("die", 1))


def square(name):
    return ("square", parse_square(name))


EIGHT, EIGHTEEN, NINE, SEVEN = map(square, ("a1", "b2", "c2", "a2"))


def working(robot, *events, rival=DAD):
    return territory(robot, *events, help=SumHelp.WORK_IT_OUT, rival=rival)


def snake(robot, _):
    return open_game(robot, SnakeOptions(players=1), ["roll 5 3 6"], (MIA,))


def marks(match, player=1):
    return [(str(c.sum), c.is_right_first_time, c.is_helped) for c in counted_sums(match)[player]]


def labels(robot):
    return robot.words.split(" | ")


def switch_to(robot, level):
    robot.click("menu", "sum help", (("sum help", 1), level), "done", "resume")


def finish(robot):
    while robot.match.state.outcome is None:
        robot.click(*robot.steps_for(Pass()) if robot.match.state.dice else ["roll"])


@pytest.mark.parametrize("start", [working, snake])
def test_each_miss_brings_the_next_smallest_help(robot, start):
    match = start(robot, ROLL)
    eights, area = labels(robot).count("8"), robot.scene.area
    robot.click(*FIVE_AND_THREE, EIGHTEEN)
    assert "Not 18. Try again." in labels(robot)
    robot.click(NINE)
    assert "Let’s count together" in labels(robot)
    assert labels(robot).count("8") == eights
    assert not re.search(r"(=|makes) 8", robot.words)
    robot.click(area.pointed_at(), area.pointed_at())
    assert "5 … 6, 7 …" in labels(robot)
    robot.tap(SEVEN)
    assert "Watch me count" in labels(robot)
    robot.settle()
    assert "So 5 + 3 = 8." in labels(robot)
    robot.click(area.pointed_at())
    assert "You kept going, and you got it! Mia made 5 + 3 = 8." in robot.words
    assert marks(match) == [("5 + 3", False, False)]


@pytest.mark.parametrize("kind", SumKind)
def test_a_child_who_only_taps_what_is_pointed_at_is_shown_and_claims(robot, kind):
    options = TerritoryOptions(first=1, sums=(kind,))
    match = open_game(robot, options, [ROLL], (MIA, DAD))
    area, move = robot.scene.area, match.state.legal_moves()[0]
    robot.click(("die", 2), ("die", 3), *[("die", 1)] * (kind is SumKind.THREE), "show me")
    while len(taps := area.taps_for(move)) > 1:
        robot.click(taps[0])
    robot.press("s")
    while area.desk.wants_a_tap:
        robot.wait_until(area.pointed_at)
        robot.press("enter")
    assert re.search(f"{options.board[move.square]}. How many", robot.words)
    robot.click(*area.taps_for(move))
    assert match.events[-1] == move
    assert [mark[1:] for mark in marks(match)] == [(False, True)]


def test_a_quick_way_goes_by_its_button_or_its_picture_and_the_hand_waits(robot):
    match = working(robot, "roll 6 5 5 1")
    robot.press("6", "+", "5", "s")
    assert {"A double and one more", "See the double: 5 + 5."} <= set(labels(robot))
    assert not robot.app.page.pointed
    robot.wait_until(lambda: robot.app.page.pointed)
    robot.follow_hand()
    assert "5 + 5 = 10. Now add 1 more." in labels(robot)
    robot.click("picture")
    assert "10 + 1 = 11." in labels(robot)
    robot.press("1", "1", "enter")
    assert marks(match) == [("6 + 5", False, True)]


@pytest.mark.parametrize("taps", [0, 1])
@pytest.mark.parametrize(
    ("card", "dice", "shown", "answered"),
    [(None, "6 5 5 1", "6+5", "5+5=10"), ("x7", "6 3 4 1", "6+3", "6+4=70")],
)
def test_a_fact_on_the_way_is_helped_once_it_has_been_seen(
    robot, card, dice, shown, answered, taps
):
    options = options_with(card) if card else TerritoryOptions(first=1)
    match = open_game(robot, options, [f"roll {dice}"], (MIA, DAD))
    robot.press(*shown, "s", *"s" * taps, "delete", *answered, "enter")
    reopened = parse_record(record_bytes(match, GAMES), GAMES)
    assert [mark[1:] for mark in marks(reopened)] == [(not taps, bool(taps))]


def test_after_a_third_miss_a_quick_way_shows_itself_slowly_enough_to_follow(robot):
    open_game(robot, options_with("x7"), ["roll 6 3 1 1"], (MIA, DAD))
    robot.press("6", "+", "3", "1", "enter", "2", "enter", "3")
    robot.strike("enter")
    robot.wait(4)
    assert "10 × 7 = 70. Now take away 1 row." in labels(robot)
    robot.settle()
    assert "70 − 7 = 63. So 9 × 7 = 63." in labels(robot)


def test_a_hint_keeps_the_sum_until_the_child_gives_it_up(robot):
    match = working(robot, *HAS_A_SQUARE, "roll 5 1 6 2")
    robot.press("5", "-", "1", "h")
    assert "For help with 5 − 1, press Show me." in robot.words
    hinted = ("square", robot.scene.turns.hint.move.square)
    robot.click(hinted)
    robot.press("h", "h")
    assert robot.scene.area.desk.sum == Sum((5, -1))
    assert marks(match) == [], "following a hint is no miss"
    robot.click("note", hinted)
    assert [mark[1:] for mark in marks(match)] == [(False, True)]


def test_a_right_answer_on_a_taken_square_or_on_no_square_counts(robot):
    match = working(robot, "roll 6 6 6 1", "claim b2", "roll 1 1 1 1", "pass", "roll 6 6 6 1")
    robot.click(("die", 0), ("die", 1), ("die", 2), EIGHTEEN)
    assert "Right! That one is taken. Try another sum." in labels(robot)
    assert marks(match) == [("6 + 6 + 6", True, False)]
    match = open_game(robot, TerritoryOptions(first=1, sums=(SumKind.TIMES,)), [ROLL], (MIA, DAD))
    robot.press(*"5*6")
    robot.choose_by_keys("answer", ("digit", 3), ("digit", 1), "erase", ("digit", 0), "enter")
    assert "Right! No free square shows 30. Try another sum." in labels(robot)
    assert marks(match) == [("5 × 6", True, False)]


@pytest.mark.parametrize("level", SumHelp)
def test_a_claim_that_lowers_the_score_is_shown_first_and_told_afterwards(robot, level):
    match = territory(robot, *HAS_A_SQUARE, "roll 6 3 1 1", help=level)
    robot.click(("die", 0), ("die", 1), NINE)
    assert "your score would fall from 10 to 0" in robot.words
    assert {"Not joined", "−10"} <= set(labels(robot))
    assert match.state.points[0] == 10
    robot.press("delete")
    assert "Not joined" not in labels(robot)
    robot.click(*robot.steps_for(Claim(NINE[1])))
    assert "That square is not joined on, so the score fell from 10 to 0." in robot.words
    assert robot.app.services.progress.count("stray warnings") == 1


def test_a_child_who_has_met_a_stray_three_times_is_not_asked(robot):
    store = robot.app.services.store
    mia = store.players.add("Mia", sum_help=SumHelp.SHOW_TOTAL)
    store.players.add_progress(mia.id, Progress(counts={"stray warnings": {"a": 3}}))
    events = (*HAS_A_SQUARE, "roll 6 3 1 1")
    match = open_game(robot, TerritoryOptions(first=1), events, (mia.seat, DAD))
    robot.click(("die", 0), ("die", 1), NINE)
    assert played(match)[-1] == "claim c2"


@pytest.mark.parametrize("level", [SumHelp.SHOW_TOTAL, SumHelp.QUICK])
@pytest.mark.parametrize("switches_back", [True, False])
def test_peeking_counts_as_help(robot, level, switches_back):
    match = working(robot, ROLL)
    robot.click(*FIVE_AND_THREE)
    switch_to(robot, level)
    if switches_back:
        switch_to(robot, SumHelp.WORK_IT_OUT)
    robot.click(EIGHT)
    assert marks(match) == [("5 + 3", False, True)]


def test_a_game_with_the_total_shown_measures_nothing(robot):
    match = territory(robot, ROLL)
    robot.click(*FIVE_AND_THREE, EIGHT)
    assert marks(match) == []


def test_undo_past_the_roll_takes_no_miss_back(robot):
    match = working(robot, *HAS_A_SQUARE, ROLL)
    robot.click(*FIVE_AND_THREE, EIGHTEEN, "menu", "undo", "pass", "roll", *FIVE_AND_THREE, EIGHT)
    assert marks(match) == [("5 + 3", False, False)]


def test_two_dice_are_drawn_with_no_third_place(robot):
    territory(robot, ROLL)
    robot.press("6", "+", "2")
    assert labels(robot).count("+") == 1
    assert robot.app.page.find(("sign", 1)) is None


def test_enter_adds_no_third_die(robot):
    working(robot, ROLL)
    robot.press("6", "-", "2", "enter")
    assert "What is 6 − 2?" in labels(robot)
    territory(robot, "roll 6 6 1 1")
    robot.press("6", "-", "6", "enter")
    assert robot.scene.area.desk.sum == Sum((6, -6))


@pytest.mark.parametrize("between", [(), ("enter",), ("=",)])
def test_the_keyboard_builds_answers_and_claims(robot, between):
    match = working(robot, "roll 6 5 1 1")
    robot.press("6", "-", "5", *between, "1", "enter")
    assert sum_on(match.steps[-1]) == Sum((6, -5))


def test_where_two_squares_show_the_answer_the_player_chooses(robot):
    match = working(robot, ROLL)
    robot.press("6", "+", "3", "9", "enter")
    assert "Right! Which 9 do you want?" in labels(robot)
    assert robot.app.page.attention.focused == NINE
    robot.press("tab", "enter")
    assert played(match)[-1] == "claim b5"


def test_the_results_praise_first_and_count_by_the_one_rule(robot, monkeypatch):
    monkeypatch.setattr(review_words, "_is_slip", lambda *_: True)
    match = working(robot, "roll 1 6 6 6")
    robot.press("1", "-", "6")
    robot.click(square("e2"))
    robot.press("delete")
    robot.press(*"6+6+6", "1", "8", "enter")
    match.reseat(2, COMPUTER)
    while not match.state.outcome:
        match.play(Pass() if match.state.dice else match.next_dice())
    robot.app.services.play(match)
    robot.wait_for_review()
    assert "stronger move" not in robot.words
    robot.click("look back", "sums")
    marks = "Mia: 1 of 1 sum right at the first try. Brilliant!"
    assert f"Well done! Mia worked out 6 + 6 + 6 = 18. {marks}" in labels(robot)


def test_no_childs_marks_stand_beside_a_partners(robot):
    working(robot, ROLL, rival=replace(MIA, name="Sam"))
    robot.click(*FIVE_AND_THREE, EIGHTEEN, EIGHT, "roll", ("die", 0), ("die", 1), EIGHTEEN)
    finish(robot)
    robot.settle()
    assert "Sam kept going to the very end." in labels(robot)
    robot.click("look back", "sums")
    assert "first try" not in robot.words
    robot.click(("sums", 1))
    assert "Mia kept going, and worked out 5 + 3 = 8." in robot.words
    robot.click(("sums", 2))
    assert robot.words.count("first try") == 1
    assert "Sam: 0 of 1" in robot.words


def test_a_game_of_terragon_is_praised_for_its_captures(robot):
    match = game_where(lambda state: state.outcome, TerragonOptions(), decide=hungry_move)
    robot.app.services.play(match)
    robot.settle()
    loser = match.setup.name(3 - match.state.outcome.winner)
    assert re.search(rf"{loser} (captured \d tiles in one move|closed a ring)", robot.words)
