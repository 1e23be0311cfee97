"""Between people, nobody can take back another's move with one tap."""

from tests.play.positions import COMPUTER, TRIANGLE, played, terragon, territory

ROLL = "roll 6 2 3 5"


def test_undo_takes_back_ones_own_move_until_the_next_roll(robot):
    match = territory(robot, ROLL, "claim c2", ROLL, "claim a1")
    robot.click("undo")
    assert played(match) == [ROLL, "claim c2", ROLL]
    assert not robot.app.page.find("undo")
    robot.press("u", "ctrl+z")
    assert len(match.steps) == 3


def test_going_further_back_is_in_the_pause_menu(robot):
    match = territory(robot, ROLL, "claim c2", ROLL, "claim a1", ROLL)
    assert not robot.app.page.find("undo")
    robot.click("menu", "undo")
    robot.press("escape", "u")
    assert played(match) == [ROLL] and robot.activity


def test_taking_back_real_dice_does_not_open_the_move_before_them(robot):
    match = territory(robot, ROLL, "claim c2", ROLL, real_dice=True)
    robot.click("undo")
    assert played(match) == [ROLL, "claim c2"] and not robot.app.page.find("undo")


def test_in_terragon_it_takes_back_the_tiles_of_this_turn_only(robot):
    match = terragon(robot, TRIANGLE, "roll 3")
    for _ in range(2):
        robot.click(*robot.steps_for(match.state.legal_moves()[0]))
    robot.click("undo", "undo")
    assert played(match) == [TRIANGLE, "roll 3"] and not robot.app.page.find("undo")


def test_against_the_computer_the_button_goes_all_the_way_back(robot):
    match = territory(robot, ROLL, "claim c2", ROLL, "claim a1", ROLL, rival=COMPUTER)
    robot.click("undo")
    assert played(match) == [ROLL]
    robot.click("menu")
    assert not robot.app.page.find("undo")
