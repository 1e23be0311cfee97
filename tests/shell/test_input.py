"""One gesture makes one move, from any keyboard, mouse or gamepad."""

import pygame
import pytest

from game.engine.setup import SumHelp
from game.play.prize import WAYS_ON
from game.play.review.results import ResultsScene
from game.play.rules_pages import RulesScene
from game.play.setup.scene import SetupScene
from tests.play.positions import COMPUTER, TRIANGLE, played, terragon, territory
from tools.drive.robot import key_event

ROLL = "roll 6 2 3 5"


def double_click(robot, name, gap):
    point = robot.target(name).box.center
    robot.tap_at(point)
    robot.frame(elapsed=gap)
    robot.tap_at(point)
    robot.frame()


def hold(robot, key, seconds):
    for _ in range(int(seconds * 10)):
        robot.frame(key_event(pygame.KEYDOWN, key))
        robot.wait(0.1)


@pytest.mark.parametrize("gap", [0, 0.1, 0.25])
def test_a_double_click_passes_once(robot, gap):
    match = territory(robot, ROLL)
    double_click(robot, "pass", gap)
    assert played(match) == [ROLL, "pass"]


def test_two_clicks_in_one_frame_are_one(robot):
    match = terragon(robot, TRIANGLE, "roll 4")
    point = robot.target(("space", (1, 1))).box.center
    click = [robot.mouse(kind, point) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    robot.frame(*click, *click)
    robot.settle()
    assert played(match)[2:] == ["place red 1,1"]
    assert "a tile there" not in robot.words


def test_a_double_click_flips_a_sign_and_undoes_once(robot):
    turns = (ROLL, "pass", ROLL, "claim c2", ROLL, "claim a1", ROLL, "pass", ROLL)
    match = territory(robot, *turns, rival=COMPUTER)
    robot.press("6", "2")
    double_click(robot, ("sign", 0), 0.1)
    assert "pick the 4" in robot.words
    double_click(robot, "undo", 0.1)
    assert played(match) == [ROLL, "pass", ROLL, "claim c2", ROLL]


def test_a_double_click_does_not_reach_the_next_screen(robot):
    robot.click(("territory", 2))
    double_click(robot, "start", 0.1)
    assert played(robot.match) == []


def test_a_held_key_rolls_once_and_plays_for_nobody(robot):
    match = territory(robot, help=SumHelp.QUICK)
    hold(robot, "enter", 3)
    assert len(match.steps) == 1


def test_a_held_key_does_not_skip_the_results(robot):
    territory(robot, ROLL, "pass", ROLL)
    robot.press("p", "right", "right")
    hold(robot, "enter", 4)
    assert isinstance(robot.scene, ResultsScene)


def test_enter_during_the_computers_turn_or_a_tumble_only_hurries(robot):
    match = terragon(robot, TRIANGLE, rival=COMPUTER)
    robot.strike("space")
    robot.strike("enter")
    assert len(match.steps) == 2
    assert not robot.scene.motion.busy
    territory(robot, ROLL, "pass", rival=COMPUTER)
    robot.strike("enter")
    assert "Paused" not in robot.words


def test_a_press_that_slides_off_a_button_does_nothing(robot):
    match = territory(robot, ROLL)
    robot.frame(robot.mouse(pygame.MOUSEBUTTONDOWN, robot.target("pass").box.center))
    robot.frame(robot.mouse(pygame.MOUSEBUTTONUP, (5, 5)))
    assert played(match) == [ROLL]


def test_keys_typed_within_one_frame_all_count(robot):
    match = territory(robot, ROLL)
    kinds = (pygame.KEYDOWN, pygame.KEYUP)
    robot.frame(*(key_event(kind, key) for key in ("6", "-", "2", "enter") for kind in kinds))
    robot.wait(1)
    assert played(match)[-1] == "claim e5"


def test_a_gamepad_drives_the_focus(robot):
    robot.frame(pygame.Event(pygame.JOYDEVICEADDED, device_index=9))  # and gone again at once
    robot.frame(
        pygame.Event(
            pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_DPAD_UP
        )
    )
    robot.frame(pygame.Event(pygame.JOYHATMOTION, instance_id=3, value=(1, 0)))
    assert robot.app.page.attention.focused == ("territory", 2)
    for lean in (0.9, 0.7, 0.95):
        robot.frame(pygame.Event(pygame.JOYAXISMOTION, instance_id=3, axis=0, value=lean))
    assert robot.app.page.attention.focused == ("terragon", 1)
    robot.frame(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=3, button=0))
    assert isinstance(robot.scene, SetupScene)


def test_f1_opens_the_rules_of_the_game_in_play_and_m_mutes(robot):
    terragon(robot)
    robot.press("f1", "m")
    assert isinstance(robot.scene, RulesScene)
    assert "Take your tiles" in robot.words
    assert robot.app.services.store.settings.muted


def test_names_are_typed_without_setting_off_shortcuts(robot):
    robot.click(("territory", 2), ("seat", 1), "name")
    robot.press("m", "backspace")
    robot.write("Zoe\N{COMBINING DIAERESIS}")
    robot.write("猫")
    assert "Zoë猫" in robot.words
    robot.press("backspace")
    robot.click("done", ("seat", 2), "name")
    robot.write("zoë")
    robot.click("done", "more", ("first", 2), "done", "start")
    assert "zoë 2, roll the dice" in robot.words
    assert robot.match.setup.seat(1).name == "Zoë"
    assert not robot.app.services.store.settings.muted


@pytest.mark.parametrize("by", ["mouse", "enter", "space"])
def test_taps_that_hurry_the_end_along_do_not_skip_the_results(robot, by):
    def tap():
        robot.tap_at(spot) if by == "mouse" else robot.strike(by)

    match = territory(robot, ROLL, "pass", ROLL)
    spot = WAYS_ON.center  # where Play again comes up
    robot.click("pass")
    robot.tap("end")
    for _ in range(6):
        robot.wait(0.7)
        tap()
    assert isinstance(robot.scene, ResultsScene)
    robot.wait(1.5)
    tap()
    assert (robot.match is match) is (by == "space"), "a fresh press plays again"
