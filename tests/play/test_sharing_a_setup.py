"""The two buttons at the foot of "More options"."""

import json
import os
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from game.app import start
from game.engine.setup import Seat
from game.games import GAMES
from game.platform.desktop.parts import desktop
from game.play.ordinary_game import OrdinaryGame
from tests.paper.reading import words_of
from tools.drive.robot import Robot


def set_up(robot, *ids):
    """Opens "More options" on a setup, which it returns."""
    if ids:
        robot.open(*ids)
    scene = robot.scene
    robot.click("more")
    return scene


def saved_file(robot, folder):
    before = set(folder.glob("*"))
    robot.click("save file")
    (path,) = set(folder.glob("*.rollclaim")) - before
    assert str(path) in robot.words
    robot.click("ok")
    return path


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_setup_opens_ready_to_play_with_new_dice_each_time(robot, data_folder, game):
    scene = set_up(robot, (game, 1))
    robot.click(("first", 1), "real dice")
    path = saved_file(robot, data_folder)
    os.utime(path, (10**9, 10**9))
    seeds = set()
    for _ in range(3):
        robot.drop(path)
        assert isinstance(robot.activity, OrdinaryGame)
        assert robot.match.setup == scene.setup
        assert datetime.now(UTC) - robot.match.started < timedelta(hours=1)
        seeds.add(robot.match.seed)
    assert len(seeds) == 3


def test_a_board_of_ones_own_travels_in_the_file(robot, window, data_folder, tmp_path):
    (tmp_path / "own.txt").write_text("1 2 3 4\n" * 4)
    robot.drop(tmp_path / "own.txt")
    set_up(robot)
    path = saved_file(robot, data_folder)
    assert json.loads(path.read_bytes())["format"] == 3
    pupil = Robot(start(desktop(window), record=path))
    assert isinstance(pupil.activity, OrdinaryGame)
    assert pupil.match.setup.options.board == (1, 2, 3, 4) * 4


def test_in_the_data_folder_it_is_no_saved_game_and_never_changes(robot, launch, data_folder):
    set_up(robot, ("territory", 2))
    robot.click(("first", 1))
    path, again = saved_file(robot, data_folder), saved_file(robot, data_folder)
    assert (path.name, again.name) == ("Territory setup.rollclaim", "Territory setup 2.rollclaim")
    written = path.read_bytes()
    robot = launch()
    assert not robot.app.page.find("continue")
    robot.drop(path)
    robot.click("roll", "pass")
    played = robot.match
    assert path.read_bytes() == written
    robot = launch()
    robot.click("continue")
    assert (robot.match.events, robot.match.seed) == (played.events, played.seed)
    assert len(list(data_folder.glob("territory-*.json"))) == 1


@pytest.mark.parametrize("way", ["save file", "print"])
def test_a_setup_that_cannot_start_is_not_handed_out(robot, data_folder, way):
    robot.click(("territory", 1))
    robot.scene.change(board=(48,) * 16)
    robot.click("more", way)
    assert "This cannot be played yet" in robot.words
    assert not list(data_folder.glob("*.rollclaim"))


@pytest.mark.parametrize(
    ("ids", "printed"),
    [
        ((("territory", 2), "add", ("table", "times")), ["Player 3", "multiply", "Board code"]),
        ((("snake", 1), ("table", "first-sums")), ["How to play Snake", "Add two of them."]),
        ((("terragon", 2),), ["Never run out."]),
    ],
)
def test_print_this_prints_what_is_set_up_and_comes_back(robot, monkeypatch, ids, printed):
    opened = []
    monkeypatch.setattr("game.platform.desktop.viewer.open_in_viewer", opened.append)
    scene = set_up(robot, *ids)
    robot.click("print", "make", "ok", "back", "done")
    assert robot.scene is scene
    words = words_of(opened[0].read_bytes())[0]
    assert [text for text in printed if text not in words] == []
    assert " ".join(map(str, getattr(scene.options, "board", ()))) in words


def test_the_file_names_nobody_and_is_played_by_whoever_opens_it(robot, data_folder):
    store = robot.app.services.store
    store.player, leo = store.players.add("Ms Khan"), store.players.add("Leo")
    scene = set_up(robot, ("territory", 2), ("table", "times"))
    assert scene.setup.names[0] == "Ms Khan"
    path = saved_file(robot, data_folder)
    assert b"Khan" not in path.read_bytes()
    robot.drop(path)
    robot.click(("player", leo.id))
    assert not robot.app.page.find(("player", leo.id))
    robot.click("guest")
    assert robot.match.setup == replace(scene.setup, seats=(leo.seat, Seat()), keeps_board=True)
    assert robot.match.rounds.number == 1
