"""A map or rocks stay with a setup that is saved, linked or printed."""

import pytest

from game.engine.computer import Level
from game.engine.setup import Setup
from game.games import GAMES
from game.games.terragon.rock_lesson import RockLesson
from game.links.following import follow_link
from game.links.parts import parts_of
from game.links.wrapping import wrapped
from game.saves.records import setup_bytes
from tests.paper.reading import words_of

CATS = {name: GAMES[name].kit.in_land(GAMES[name].options(), Level.CAT) for name in GAMES}
each_game = pytest.mark.parametrize("game", ["territory", "terragon"])


def options_in_play(robot):
    """Under the lesson about rocks, which has a table of its own."""
    robot.settle()
    if isinstance(robot.activity, RockLesson):
        robot.click("skip")
    return robot.match.setup.options


@each_game
def test_a_saved_setup_keeps_them(robot, tmp_path, game):
    (tmp_path / "cat.rollclaim").write_bytes(setup_bytes(Setup(CATS[game])))
    robot.drop(tmp_path / "cat.rollclaim")
    assert options_in_play(robot) == CATS[game]


@each_game
def test_a_link_keeps_them(robot, game):
    follow_link(robot.app.services, wrapped(parts_of(Setup(CATS[game]))))
    assert options_in_play(robot) == CATS[game]


@pytest.mark.parametrize(("game", "told"), [("territory", "a bridge"), ("terragon", "a rock")])
def test_print_this_prints_them(robot, monkeypatch, game, told):
    opened, services = [], robot.app.services
    monkeypatch.setattr("game.platform.desktop.viewer.open_in_viewer", opened.append)
    services.stack.push(GAMES[game].print_scene(services, CATS[game]))
    robot.settle()
    robot.click("make")
    assert told in words_of(opened[0].read_bytes())[0]
