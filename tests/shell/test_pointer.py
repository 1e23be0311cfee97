"""A press that is interrupted, or that only brings the window to the front, plays nothing."""

import pygame
import pytest

from game.rules.terragon import Colour
from tests.play.positions import TRIANGLE, played, terragon

ROLLED = [TRIANGLE, "roll 2"]
SPACE = ("space", (1, 1))
LOST, GAINED = pygame.Event(pygame.WINDOWFOCUSLOST), pygame.Event(pygame.WINDOWFOCUSGAINED)


def other_click(robot, button):
    pos = robot.pixel_of(robot.target(SPACE).box.center)
    kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [pygame.Event(kind, pos=pos, button=button) for kind in kinds]


INTERRUPTIONS = {
    "right click": lambda robot: other_click(robot, pygame.BUTTON_RIGHT),
    "middle click": lambda robot: other_click(robot, pygame.BUTTON_MIDDLE),
    "side button": lambda robot: other_click(robot, pygame.BUTTON_X1),
    "another window": lambda _: [LOST, GAINED],
    "leaving": lambda _: [pygame.Event(pygame.WINDOWLEAVE)],
    "a new size": lambda _: [pygame.Event(pygame.WINDOWSIZECHANGED)],
}


@pytest.mark.parametrize("pressed", [("colour", Colour.PINK), SPACE], ids=["drag", "click"])
@pytest.mark.parametrize("interruption", INTERRUPTIONS)
def test_an_interrupted_press_plays_nothing(robot, pressed, interruption):
    match = terragon(robot, *ROLLED)
    start, end = (robot.target(id).box.center for id in (pressed, SPACE))
    robot.frame(robot.mouse(pygame.MOUSEBUTTONDOWN, start))
    robot.frame(robot.mouse(pygame.MOUSEMOTION, end))
    robot.frame(*INTERRUPTIONS[interruption](robot))
    assert not robot.app.page.attention.dragged_to
    robot.frame(robot.mouse(pygame.MOUSEBUTTONUP, end))
    assert played(match) == ROLLED


@pytest.mark.parametrize("order", ["focus click", "click focus", "focus click click"])
def test_the_click_that_brings_the_window_back_plays_nothing(robot, order):
    match = terragon(robot, *ROLLED)
    robot.frame(LOST)
    robot.wait(1)
    for step in order.split():
        robot.tap(SPACE) if step == "click" else robot.frame(GAINED)
    robot.settle()
    assert played(match) == ROLLED
    robot.tap(SPACE)
    assert len(match.steps) == 3


def test_after_coming_back_by_the_keyboard_the_first_click_counts(robot):
    match = terragon(robot, *ROLLED)
    robot.frame(LOST, GAINED)
    robot.wait(0.25)
    robot.tap(SPACE)
    assert len(match.steps) == 3
