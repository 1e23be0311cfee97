"""From the menu to the results, by real events through the real frame function."""

import pytest

from game.games import GAMES
from game.play.review.results import ResultsScene
from game.saves.records import read_record
from tools.drive.robot import way_to
from tools.drive.screens.games import sensible_move


@pytest.fixture(autouse=True)
def fixed_dice(monkeypatch):
    monkeypatch.setattr("game.engine.match.new_seed", lambda: 5)


@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_mouse(robot, data_folder, game, people):
    robot.set_up(game, people)
    robot.click("start")
    robot.play_on(sensible_move, robot.click)

    finished = robot.match
    assert isinstance(robot.scene, ResultsScene)
    options = finished.setup.options
    won = "wins round 1!" if people > 1 else "wins!"
    assert ("You did it!" if options.is_team else won) in robot.words
    [saved] = data_folder.glob(f"{game}*.json")
    assert read_record(saved, GAMES).state == finished.state

    robot.tap("rematch")
    assert robot.match.state.starter == finished.state.starter % options.players + 1
    assert robot.match.setup.seats == finished.setup.seats


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_by_keyboard(robot, game):
    robot.choose_by_keys(*way_to((game, 1)), "start")
    robot.play_on(sensible_move, robot.choose_by_keys)
    assert isinstance(robot.scene, ResultsScene)
    robot.choose_by_keys("look back", "back", "menu")
    assert "Roll & Claim" in robot.words
