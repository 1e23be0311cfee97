"""Whole games with one switch alone, and random input. Slow, so pytest runs it only by name."""

from random import Random

import pytest

from game.games import GAMES
from game.menu.screen import MenuScene
from game.play.review.results import ResultsScene
from game.play.tutorial.lesson import TutorialAward
from tests.access.looking import change
from tests.every_screen.monkey import Monkey
from tools.drive.robot import way_to
from tools.drive.screens.games import sensible_move
from tools.drive.switch import SwitchPlayer


@pytest.fixture
def player(robot, monkeypatch):
    monkeypatch.setattr("game.engine.match.new_seed", lambda: 5)
    change(robot, one_switch=True, scan_seconds=1)
    robot.settle()
    return SwitchPlayer(robot)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game(robot, player, game):
    player.choose(*way_to((game, 1)), "start")
    robot.play_on(sensible_move, player.choose)
    assert isinstance(robot.scene, ResultsScene)
    player.choose("look back", "back", "menu")
    assert isinstance(robot.scene, MenuScene)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_tutorial(robot, player, game):
    player.choose("tutorials", game)
    while not isinstance(robot.award, TutorialAward):
        player.choose(robot.app.page.pointed.id)
    assert robot.app.services.has_learned(game)


WAYS_IN = {
    "menu": (),
    "journey": ("journey",),
    "editor": (("territory", 1), "more", "own"),
    "rush": (*way_to("rush"), ("table", "classic"), "clock"),
    "territory": (("territory", 1), "more", ("first", 1), "done", "start"),
    "terragon": (("terragon", 1), "more", ("first", 1), "done", "start"),
}


@pytest.mark.parametrize("screen", WAYS_IN)
def test_random_input_leaves_a_way_to_turn_it_off(robot, screen):
    robot.click(*WAYS_IN[screen])
    change(robot, one_switch=True, scan_seconds=1, high_contrast=True, larger_text=True)
    for burst in range(10):
        Monkey(robot, Random(f"{screen} {burst}")).play(25)
        change(robot, one_switch=True)  # it may have pressed F8 itself
    robot.settle()
    robot.press("f8")
    assert not robot.scene.settings.one_switch
