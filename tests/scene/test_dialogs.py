"""No tapping on one spot, and no one key or button, gets through a question that destroys."""

import ast
import re
from pathlib import Path

import pygame
import pytest

import game
from game.scene.dialog import Answer, Dialog
from game.ui.geometry import Box, grid
from tests.play.positions import territory
from tools.drive.robot import key_event

KEYS = ["enter", "space", "tab", "shift+tab", "left", "right", "up", "down", "delete", "y", "2"]
BUTTONS = range(pygame.CONTROLLER_BUTTON_MAX)
DESTROYING_WORDS = re.compile(
    r"\b(delete|erase|remove|replace|overwrite|discard|forget|clear|reset|leave|quit)\b", re.I
)


def ask(robot, given, order="safe harmful", **options):
    """A question whose answers note themselves in `given`."""
    answers = {
        id: Answer(id, id, lambda id=id: given.append(id), destroys=id == "harmful")
        for id in order.split()
    }
    usual = answers.get(options.get("usual"))
    robot.app.stack.push(Dialog(robot.app.services, "Sure?", "", [*answers.values()], usual))
    robot.frame()


@pytest.mark.parametrize("order", ["safe harmful", "harmful safe", "safe harmful unmarked"])
def test_only_the_safe_answer_ever_opens_near_the_last_tap(robot, order):
    robot.app.stack.push(Dialog(robot.app.services, "Under it", ""))
    under = robot.app.stack.scenes[:]
    for cell in grid(Box(260, 230, 760, 330), 6, 9, 0):
        robot.app.stack.scenes[:] = under
        robot.frame(elapsed=1)
        robot.frame(robot.mouse(pygame.MOUSEBUTTONDOWN, cell.center), elapsed=1)
        ask(robot, [], order)
        for id in set(order.split()) - {"safe"}:
            assert not robot.target(id).box.inflate(70, 70).collidepoint(cell.center)


@pytest.mark.parametrize("order", ["safe harmful", "harmful safe"])
def test_no_one_key_or_button_gives_a_destroying_answer(robot, order):
    presses = [[key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key)] for key in KEYS]
    presses += [
        [pygame.Event(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)]
        for button in BUTTONS
    ]
    given = []
    for events in presses:
        robot.app.stack.go_home()
        robot.frame(elapsed=1)
        ask(robot, given, order, usual="harmful")
        question = robot.scene
        for _ in range(4):
            if robot.scene is question:
                robot.frame(*events, elapsed=1)
    assert set(given) == {"safe"}


def test_a_key_that_is_still_held_gives_no_answer_but_a_change_of_mind_does(robot):
    given = []
    ask(robot, given)
    robot.press("right", "right")
    robot.frame(key_event(pygame.KEYDOWN, "enter"))
    ask(robot, given)
    robot.press("right", "right")
    robot.frame(key_event(pygame.KEYDOWN, "enter"))
    assert given == ["harmful"]


def test_every_answer_in_the_game_that_sounds_destroying_is_marked():
    answers = [
        ast.unparse(node)
        for path in Path(game.__file__).parent.rglob("*.py")
        if "Answer(" in (source := path.read_text("utf-8"))
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Answer"
    ]
    destroying = [answer for answer in answers if DESTROYING_WORDS.search(answer)]
    assert len(destroying) >= 5
    assert [answer for answer in destroying if "destroys=True" not in answer] == []


@pytest.mark.parametrize("gap", [0.3, 0.6, 2])
def test_tapping_on_a_bin_deletes_no_game(robot, gap):
    for _ in range(4):
        territory(robot, "roll 6 2 3 5", "pass")
    robot.app.stack.go_home()
    robot.settle()
    robot.open("past games")
    bin = robot.target(("delete", 2)).box
    for _ in range(8):
        robot.tap_at((bin.centerx, bin.bottom - 4))
        robot.wait(gap)
    if isinstance(robot.scene, Dialog):
        robot.click("keep")
    assert robot.app.page.find(("delete", 3))
