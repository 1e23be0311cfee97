"""Play by scanning, with one key, one button or one click."""

import pygame
import pytest

from game.people.settings import AccessScene
from game.rules.sums import SumKind
from game.rules.territory import TerritoryOptions
from game.shell.scanning.scanner import WAY_OUT
from tests.access.looking import change
from tests.play.positions import open_game, territory
from tools.drive.robot import key_event
from tools.drive.switch import SwitchPlayer

FIRST = ("territory", 1)
DICE = ("group", ("die", 0), ("die", 3))


@pytest.fixture
def player(robot):
    change(robot, one_switch=True, scan_seconds=1)
    robot.frame()
    robot.settle()
    return SwitchPlayer(robot)


PRESSES = {
    "enter": lambda robot: robot.strike("enter"),
    "click": lambda robot: robot.tap_at((4, 4)),
    "pad": lambda robot: robot.frame(
        pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_B)
    ),
    "joystick": lambda robot: robot.frame(
        pygame.Event(pygame.JOYBUTTONDOWN, button=9, instance_id=0)
    ),
}


@pytest.mark.parametrize("kind", PRESSES)
def test_any_kind_of_switch_can_turn_it_off_again(robot, player, kind):
    SwitchPlayer(robot, lambda: PRESSES[kind](robot)).choose("settings", "access", "one_switch")
    assert not robot.scene.settings.one_switch
    assert not robot.scene.settings.muted


def test_a_helper_turns_it_off_with_the_ordinary_keys(robot, player):
    robot.strike("tab")
    robot.choose_by_keys("settings", "access")
    assert isinstance(robot.scene, AccessScene)
    robot.choose_by_keys("one_switch")
    assert not robot.scene.settings.one_switch


def test_a_notice_names_the_key_that_turns_it_off(robot, player):
    assert "F8 turns it off" in robot.words
    robot.press("f8")
    assert not robot.scene.settings.one_switch
    assert "F8" not in robot.words


def test_the_scan_goes_on_once_the_helper_has_left(robot, player):
    robot.strike("down")
    held = player.marked
    robot.wait(6)
    assert player.marked == held
    player.choose("settings")
    assert "Reduced motion" in robot.words


@pytest.mark.parametrize("seconds", [1, 5])
def test_the_mark_keeps_the_chosen_pace(robot, player, seconds):
    change(robot, scan_seconds=seconds)
    robot.wait_until(lambda: player.marked != FIRST)
    marked = player.marked
    robot.wait(seconds - 0.5)
    assert player.marked == marked
    robot.wait(0.75)
    assert player.marked != marked


def test_it_waits_for_the_dice_and_starts_at_the_next_thing(robot, player):
    territory(robot)
    player.wait_for("roll")
    robot.wait(0.5)
    robot.strike("space")
    while robot.scene.motion.busy:
        assert player.marked is None or not robot.scene.motion.busy
        robot.wait(0.1)
    robot.wait(0.1)
    assert player.marked == ("die", 0)


def test_a_group_can_be_left_with_nothing_chosen(robot, player):
    territory(robot, "roll 6 2 3 5")
    robot.wait_until(lambda: player.marked == DICE)
    player.press()
    robot.wait_until(lambda: player.marked == WAY_OUT.id)
    player.press()
    assert player.marked == ("sign", 0)
    assert not robot.scene.area.desk.draft.picked


def test_a_tremor_or_a_held_switch_is_one_press(robot, player):
    territory(robot, "roll 6 2 3 5")
    player.wait_for(("die", 0))
    robot.wait(0.5)
    for _ in range(3):
        robot.strike("space")
        robot.wait(0.1)
    robot.frame(key_event(pygame.KEYDOWN, "enter"))
    robot.wait(0.5)
    robot.frame(key_event(pygame.KEYDOWN, "enter"))
    assert robot.scene.area.desk.draft.picked == (0,)


def test_left_alone_it_rests_until_the_next_press(robot, player):
    robot.wait_until(lambda: player.marked is None)
    robot.wait(5)
    assert player.marked is None
    player.press()
    assert player.marked == FIRST


def test_any_square_of_a_typed_board_can_be_filled(robot, player):
    player.choose(("territory", 1), "more", "own", "grid", "grid", ("number", 7))
    assert robot.scene._draft.entries[:4] == ("", "", "7", "")


def test_a_row_of_buttons_is_scanned_from_the_right_in_arabic(robot, player):
    change(robot, language="ar")
    robot.press("escape")  # so that the scan starts again
    player.wait_for("tutorials")
    start = robot.target("tutorials").box
    robot.wait_until(lambda: player.marked != "tutorials")
    assert robot.target(player.marked).box.right < start.left


def test_each_stop_is_spoken(robot, player):
    change(robot, read_aloud=True)
    territory(robot, "roll 6 2 3 5")
    player.wait_for(("die", 2))
    robot.wait_until(lambda: player.marked == WAY_OUT.id)
    robot.wait(0.25)
    heard = robot.ears.take()
    for words in ("From Die 1 shows 6 to Die 4 shows 5", "Die 3 shows 3", "Not these"):
        assert words in heard


def test_any_of_four_signs_can_be_chosen(robot, player):
    open_game(robot, TerritoryOptions(first=1, sums=(SumKind.TIMES,)), ["roll 6 2 3 5"])
    player.choose(("die", 0), ("die", 1), (("sign", 0), "÷"))
    assert "pick the 3" in robot.words
