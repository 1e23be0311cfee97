import re

import pygame

from game.engine.setup import SumHelp
from game.play.review.results import ResultsScene
from game.rules.grid import parse_square
from game.rules.sums import Sum
from game.rules.territory import TerritoryOptions
from game.sums.board_codes import board_for
from game.sums.marks.counting import counted_sums
from game.sums.notes import sum_on
from tests.play.positions import COMPUTER, open_game, played, territory

ROLL = "roll 6 2 3 5"
MIA_LEADS = ("roll 6 6 1 1", "claim c1", "roll 1 1 1 1", "pass")
MIA_TRAILS = ("roll 1 1 1 1", "pass", "roll 6 6 1 1", "claim c1")


def square(name):
    return ("square", parse_square(name))


def test_nothing_rolls_for_a_person(robot):
    match = territory(robot)
    robot.wait(30)
    assert played(match) == []
    assert robot.target("roll").primary


def test_the_players_own_sum_is_kept(robot):
    match = territory(robot, ROLL)
    robot.click(("die", 0), ("die", 3), ("die", 1), ("sign", 1))
    assert "Mia, pick the 9" in robot.words.split(" | ")
    assert robot.words.count("+10") == 2
    robot.click(square("c2"))
    assert sum_on(match.steps[-1]) == Sum((6, 5, -2))


def test_a_held_square_tells_its_worth_when_it_is_pointed_at_or_tapped(robot):
    territory(robot, ROLL, "claim c2", ROLL)
    assert "worth 10" not in robot.words
    robot.hover(square("c2"))
    assert "worth 10" in robot.words
    robot.click(square("c2"))
    robot.hover("pass")
    assert "worth 10" in robot.words


def test_a_sum_can_be_typed(robot):
    match = territory(robot, ROLL)
    robot.press("6", "+", "3", "backspace", "5", "-", "2", "enter")
    assert sum_on(match.steps[-1]) == Sum((6, 5, -2))


def test_typing_a_face_that_was_not_rolled_says_so(robot):
    territory(robot, ROLL)
    robot.press("4")
    assert "There is no 4" in robot.words
    robot.press("6", "6")
    assert "There is no other 6" in robot.words


def test_the_square_can_come_before_the_dice(robot):
    match = territory(robot, ROLL)
    robot.click(square("a1"))
    assert "make 8 with two or three dice" in robot.words
    robot.click(("die", 0), ("die", 1))
    assert "Mia, pick the 8" in robot.words
    robot.click(square("a1"))
    assert played(match)[-1] == "claim a1"


def test_a_sum_below_zero_is_offered_the_other_way_round(robot):
    match = territory(robot, ROLL)
    robot.press("2", "-", "6")
    assert "2 − 6 goes below zero. Try 6 − 2." in robot.words
    robot.click("note", square("e5"))
    assert sum_on(match.steps[-1]) == Sum((6, -2))


def test_a_sum_that_dips_on_the_way_is_offered_in_a_better_order(robot):
    territory(robot, ROLL)
    robot.press("2", "-", "6", "+", "5")
    assert "Try 2 + 5 − 6." in robot.words


def test_refusals_say_why_and_cost_nothing(robot):
    match = territory(robot, *MIA_LEADS, ROLL)
    robot.click(square("c1"))
    assert "taken" in robot.words
    robot.click(square("b2"))
    assert "No two or three of these dice make 18" in robot.words
    robot.click(*(("die", place) for place in range(4)))
    assert "A sum has two or three dice" in robot.words
    assert played(match)[-1] == ROLL


def test_a_lit_square_shows_the_cost_of_a_stray(robot):
    territory(robot, *MIA_LEADS, ROLL)
    robot.press("6", "3")
    assert "+10" in robot.words
    assert "−10" in robot.words


def test_quick_help_claims_in_one_click_and_shows_the_sum(robot):
    territory(robot, ROLL, help=SumHelp.QUICK)
    robot.click(square("a4"))
    assert "Mia made 6 + 5 + 3 = 14." in robot.words


def test_working_it_out_hides_the_total_and_is_reported_at_the_end(robot):
    territory(robot, ROLL, help=SumHelp.WORK_IT_OUT)
    robot.press("6", "5", "-", "2")
    assert "?" in robot.words.split(" | ")
    assert "+10" not in robot.words
    robot.click(square("a1"))
    assert "Not 8." in robot.words
    robot.click(square("c2"), "roll", "pass", "roll", "pass", "roll", "pass", "end")
    robot.click("look back", "sums")
    words = robot.words
    assert "Mia: 0 of 1 sum right at the first try. Look again at 6 + 5 − 2 = 9." in words


def test_help_can_be_changed_during_play(robot):
    territory(robot, ROLL)
    robot.click("menu", "sum help")
    assert "Every square that you can make lights up." in robot.words
    robot.click((("sum help", 1), SumHelp.QUICK), "done", "resume")
    assert "pick a lit square" in robot.words


def test_with_nothing_to_make_the_screen_says_so_and_pass_is_next(robot):
    taken = ("roll 1 1 1 1", "claim c5", "roll 1 1 1 1", "claim a3")
    territory(robot, *taken, "roll 1 1 1 1", "claim b1", "roll 1 1 1 1")
    assert "no square can be made" in robot.words
    assert robot.target("pass").primary


def test_a_starter_who_is_behind_is_asked_before_passing(robot):
    match = territory(robot, *MIA_TRAILS, ROLL)
    robot.click("pass")
    assert "If you pass, Dad can end the game and win." in robot.words
    robot.click("end")
    assert played(match)[-1] == "pass"


def test_pass_does_not_come_up_where_roll_was(robot):
    territory(robot)
    roll = robot.target("roll").box
    robot.click("roll")
    assert not robot.target("pass").box.overlaps(roll)


def test_roll_waits_for_the_last_move_to_be_shown_but_its_key_does_not(robot):
    match = territory(robot, ROLL, help=SumHelp.QUICK)
    robot.tap(square("a4"))
    robot.wait(0.6)
    assert not robot.app.page.find("roll")
    robot.press("space")
    assert played(match)[-1].startswith("roll")


def test_the_tray_is_cleared_when_it_changes_hands(robot):
    territory(robot, ROLL, help=SumHelp.QUICK)
    robot.click(square("a4"))
    assert "Dad, roll the dice" in robot.words
    assert "?" in robot.words.split(" | ")


def test_the_pass_that_ends_the_game_asks(robot):
    match = territory(robot, *MIA_LEADS, ROLL, "pass", ROLL)
    robot.press("p")
    assert "Mia would win, 12 to 0." in robot.words
    robot.press("enter")
    assert match.state.outcome is None
    robot.click("pass", "end")
    assert isinstance(robot.scene, ResultsScene)


def test_hints_come_in_three_steps(robot):
    match = territory(robot, *MIA_LEADS, ROLL)
    robot.press("h")
    assert "Try the" in robot.words
    assert "?" in robot.words.split(" | ")
    robot.press("h")
    assert "The gold dice can make" in robot.words
    robot.press("h")
    assert "Yes! " in robot.words
    assert not robot.app.page.find("note"), "no gold button leads to a stray"
    robot.click(("square", robot.scene.turns.hint.move.square))
    assert "your score would fall" in robot.words, "the best square here is a stray"
    robot.click("note")
    assert played(match)[-1].startswith("claim")


def test_the_computer_shows_its_roll_then_its_sum_then_its_square(robot):
    match = territory(robot, ROLL, "claim c2", rival=COMPUTER)
    robot.wait_until(lambda: match.state.dice)
    seconds = 0
    while "?" in robot.words.split(" | "):
        robot.wait(0.25)
        seconds += 0.25
    assert seconds >= 1.5
    assert match.state.turn == 2
    robot.settle()
    assert "Computer made" in robot.words


def test_real_dice_are_tapped_in_and_can_be_corrected(robot):
    match = territory(robot, rival=COMPUTER, real_dice=True)
    robot.click(("face", 6), ("face", 1), ("face", 3), ("slot", 1))
    assert robot.app.page.find("roll") is None
    robot.press("2", "5", "enter")
    assert played(match) == [ROLL]
    robot.click("undo")
    robot.press(*["backspace"] * 4, "1", "1", "1", "1", "enter", "p")
    assert played(match)[:2] == ["roll 1 1 1 1", "pass"]
    assert played(match)[2].startswith("roll"), "the computer rolls its own"


def test_a_pass_that_wins_does_not_ask(robot):
    match = territory(robot, *MIA_TRAILS, ROLL, "pass", ROLL)
    robot.press("p")
    assert match.state.outcome.winner == 2


def test_the_offer_to_swap_outlasts_a_refusal(robot):
    match = territory(robot, ROLL)
    robot.press("2", "-", "6")
    robot.click(square("e5"))
    assert "2 − 6 makes −4, not 4" in robot.words
    robot.click("note", square("e5"))
    assert sum_on(match.steps[-1]) == Sum((6, -2))


def test_a_sum_that_a_hint_gave_away_counts_as_helped(robot):
    match = territory(robot, *MIA_LEADS, ROLL, help=SumHelp.WORK_IT_OUT)
    robot.press("h", "h", "h")
    robot.click(("square", robot.scene.turns.hint.move.square), "note")
    assert played(match)[-1].startswith("claim")
    assert [(each.is_helped, each.is_right_first_time) for each in counted_sums(match)[1]] == [
        (True, False)
    ]


def test_the_computer_lights_only_the_square_that_it_claims(robot):
    match = territory(robot, "roll 6 6 1 1", "claim c1", "roll 6 6 6 6", rival=COMPUTER)
    lit = set()
    while match.state.turn == 2:
        lit.update(re.findall(r"\+\d+", robot.words))
        robot.wait(0.25)
    assert lit == {"+18"}, "and no 12, on the way to 6 + 6 + 6"


def drag(robot, id, point):
    robot.frame(robot.mouse(pygame.MOUSEBUTTONDOWN, robot.target(id).box.center))
    robot.frame(robot.mouse(pygame.MOUSEMOTION, point))
    robot.frame(robot.mouse(pygame.MOUSEBUTTONUP, point))
    robot.settle()


def test_a_die_can_be_dragged_into_the_sum_and_nowhere_else(robot):
    territory(robot, ROLL)
    well = robot.target(("die", 0)).carry_to.center
    drag(robot, ("die", 0), well)
    drag(robot, ("die", 2), robot.target(square("a1")).box.center)
    drag(robot, ("die", 1), well)
    assert "pick the 8" in robot.words


def test_a_coded_board_shows_its_code_until_the_first_claim(robot):
    open_game(robot, TerritoryOptions(first=1, board=board_for("4821-7322")), [ROLL])
    assert "Board code 4821-7322" in robot.words
    robot.click(*robot.steps_for(robot.match.state.legal_moves()[0]))
    assert "Board code" not in robot.words


def test_undo_brings_back_the_faces_of_real_dice(robot):
    match = territory(robot, real_dice=True)
    robot.press("6", "2", "3", "4", "enter", "u")
    robot.click(("slot", 3), ("face", 5), "roll")
    assert played(match) == [ROLL]


def test_undo_brings_back_the_faces_of_a_real_roll_off(robot):
    match = open_game(robot, TerritoryOptions(), [], real_dice=True)
    robot.click(("face", 5), ("face", 2), "roll", "undo", ("slot", 1), ("face", 6), "roll")
    assert played(match) == ["rolloff 5 6"]
