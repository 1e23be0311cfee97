"""A game that is only put on the list gets every shared screen, a computer player and saving."""

import json
from pathlib import Path

import pytest

from game.cli import main
from game.engine import sampler
from game.engine.computer import Care
from game.games import GAMES
from game.play.review.results import ResultsScene
from tests.games import pig
from tests.play.positions import played


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(GAMES, "pig", pig.PIG)
    monkeypatch.setitem(sampler.EVENTS, Care.SENSIBLE, 200)
    monkeypatch.setattr(sampler, "REVIEW_EVENTS", 200)
    monkeypatch.setattr("game.engine.match.new_seed", lambda: 4)


def careful(match):
    return pig.HOLD if match.state.pot >= 8 else pig.AGAIN


def test_it_takes_under_200_lines():
    assert len(Path(pig.__file__).read_text(encoding="utf-8").splitlines()) < 200


def test_it_is_played_against_the_general_computer_saved_and_replayed(launch, data_folder, capsys):
    robot = launch()
    robot.click("more games")
    assert "Know when to stop" in robot.words
    robot.click(("pig", 1), "start")
    robot.play_on(careful, robot.click)
    match = robot.match
    assert isinstance(robot.scene, ResultsScene)
    assert max(match.state.kept) >= pig.GOAL
    moves = zip(match.states, match.events, strict=False)
    assert any(before.turn == 2 and event == pig.HOLD for before, event in moves)

    [record] = data_folder.glob("pig*.json")
    assert main(["check", str(record)]) == 0
    assert json.loads(capsys.readouterr().out)["scores"] == list(match.state.kept)

    robot = launch()
    robot.open("past games", ("replay", 0), "last")
    assert f"{match.setup.name(match.state.outcome.winner)} held." in robot.words


def test_it_is_undone_and_continued(launch):
    robot = launch()
    robot.open(("pig", 1), "more", ("first", 1), "done", "start", "roll")
    rolled = played(robot.match)
    robot.click("hold")
    assert len(robot.match.steps) > len(rolled) + 1, "the computer has had its turn"
    robot.click("undo")
    assert played(robot.match) == rolled
    robot = launch()
    robot.click("continue")
    assert played(robot.match) == rolled
    assert "roll again or hold" in robot.words
