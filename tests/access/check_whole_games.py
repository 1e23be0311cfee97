"""Each game with one switch alone. Slow, so pytest runs it only by name."""

import pytest

from game.games import GAMES
from game.screens.lessons.won import LessonWonScene
from game.screens.menu import MenuScene
from game.screens.review.results import ResultsScene
from tests.access.looking import change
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
    player.choose((game, 1), "start")
    robot.play_on(sensible_move, player.choose)
    assert isinstance(robot.scene, ResultsScene)
    player.choose("look back", "back", "menu")
    assert isinstance(robot.scene, MenuScene)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_tutorial(robot, player, game):
    player.choose("tutorials", game)
    while not isinstance(robot.scene, LessonWonScene):
        player.choose(robot.app.page.pointed.id)
    assert robot.app.services.has_learned(game)
