"""Continue, undo, past games, files from outside and faults, as a player meets them."""

import json

import pygame

from game.app import App
from game.engine.computer import Level
from game.engine.setup import Seat
from game.games import GAMES
from game.games.territory.play import TerritoryArea
from game.platform.desktop.parts import desktop
from game.platform.desktop.storage import DiskStorage
from game.play.review.results import ResultsScene
from game.rules.territory import TerritoryOptions
from game.saves.store import Store
from tests.play.positions import COMPUTER, TRIANGLE, open_game, played, terragon, territory
from tools.drive.robot import Robot

ROLL = "roll 6 2 3 5"
FINISHED = (ROLL, "claim c2", ROLL, "pass", ROLL, "pass", ROLL, "pass")


def test_continue_names_its_players_and_resumes_mid_turn(launch):
    robot = launch()
    match = terragon(robot, TRIANGLE, "roll 3", rival=COMPUTER)
    robot.click(("space", (1, 1)))
    robot = launch()
    assert "Mia and Computer" in robot.words
    robot.click("continue")
    assert (robot.match.state, robot.match.seed) == (match.state, match.seed)
    assert "place 2 more tiles" in robot.words


def test_the_last_setup_and_the_settings_are_remembered(launch):
    robot = launch()
    robot.click("settings", "numerals", "done")
    robot.click(("territory", 1), "more", ("board", 3), ("scoring", 2), "done")
    robot.click(("seat", 1), ("dice", 3), "done", "start")
    chosen = robot.match.setup
    robot = launch()
    robot.click(("territory", 1), "start")
    assert robot.match.setup == chosen
    assert chosen.options.dice == (3, 4)
    assert robot.app.services.store.settings.numerals


def test_undo_takes_back_the_computers_reply_and_the_same_dice_come_again(robot):
    match = territory(robot, ROLL, rival=COMPUTER)
    robot.press("6", "3", "enter", "space")
    line = played(match)
    robot.press("ctrl+z")
    assert played(match) == [ROLL]
    robot.click("menu", "redo")
    assert played(match) == line
    robot.press("u", "6", "2", "enter", "space")
    assert played(match)[2::2] == line[2::2]


def test_undo_and_pause_answer_while_expert_thinks(robot):
    match = territory(robot, ROLL, "claim c2", ROLL, rival=Seat(level=Level.EXPERT))
    robot.app.work(until=0)
    assert robot.scene.tasks.busy
    robot.strike("escape")
    robot.wait(10)
    assert "Paused" in robot.words
    robot.strike("escape")
    robot.strike("u")
    robot.wait(10)
    assert played(match) == [ROLL]


def test_undo_works_from_a_look_back(robot):
    match = territory(robot, *FINISHED)
    robot.settle()
    robot.click("look back")
    robot.tap("undo")
    assert isinstance(robot.scene.area, TerritoryArea)
    assert played(match) == list(FINISHED[:-1])


def test_past_games_are_listed_tallied_replayed_and_deleted(robot):
    territory(robot, *FINISHED)
    robot.settle()
    robot.click("menu")
    robot.open("past games")
    assert "Mia won, 10 to 0" in robot.words
    assert "1 | Mia | 0 | Dad" in robot.words
    robot.click(("replay", 0))
    while "Mia made 6 + 3 = 9." not in robot.words:
        robot.click("next")
    robot.click("last")
    assert "Turn 4 of 4" in robot.words
    robot.click("back", ("delete", 0), "keep", ("delete", 0), "confirm")
    assert "No games yet" in robot.words


def test_the_graph_scrubs_and_a_turn_can_be_tried_again_as_a_new_game(robot, data_folder):
    finished = territory(robot, *FINISHED)
    robot.wait_for_review()
    robot.click("look back")
    assert "turning point" in robot.words.lower()
    graph = robot.target("graph").box
    robot.tap_at((graph.centerx, graph.centery))
    assert "Turn 2 of 4" in robot.words
    robot.press("right")
    assert "Turn 3 of 4" in robot.words
    robot.click("try again")
    assert played(robot.match) == list(FINISHED[:5])
    robot.click("pass", "play on")
    assert played(robot.match) == list(FINISHED[:6])
    assert played(finished) == list(FINISHED)
    assert len(list(data_folder.glob("territory*.json"))) == 2


def test_erasing_asks_and_then_removes_games_and_names(robot, data_folder):
    territory(robot, ROLL)
    robot.click("menu", "home", "grown-ups", "computer")
    robot.pass_gate()
    robot.click("erase", "keep")
    assert list(data_folder.glob("territory*.json"))
    robot.click("erase", "confirm", "ok", "done", "back")
    assert "Continue" not in robot.words
    assert not any(b"Mia" in file.read_bytes() for file in data_folder.rglob("*") if file.is_file())


def test_a_dropped_record_opens_and_is_never_changed(robot, tmp_path):
    path = tmp_path / "from a friend.txt"
    text = json.dumps({"format": 1, "game": "territory", "events": ["rolloff 5 3", ROLL]})
    path.write_text(text, encoding="utf-16")
    robot.drop(path)
    robot.click("pass")
    assert played(robot.match)[-1] == "pass"
    assert path.read_text(encoding="utf-16") == text


def test_a_bad_file_is_explained_and_the_game_goes_on(robot, tmp_path):
    territory(robot, ROLL)
    record, photo = tmp_path / "bad.json", tmp_path / "cat.png"
    record.write_text('{"format": 1, "game": "territory", "events": ["rolloff 5 3", "roll 7"]}')
    photo.write_bytes(b"\x89PNG\0\0\0\1\2")
    robot.drop(record)
    assert 'Event 2: A die shows 1 to 6, not "7".' in robot.words.split(" | ")
    robot.click("ok")
    robot.drop(photo)
    assert "Cannot open cat.png" in robot.words
    robot.click("ok")
    assert isinstance(robot.scene.area, TerritoryArea)


def test_a_name_that_the_font_lacks_shows_as_question_marks_and_is_kept(launch):
    name = "猫\0\ud800 Bo"
    open_game(launch(), TerritoryOptions(first=1), FINISHED[:-1], (Seat(name), Seat("x" * 5000)))
    robot = launch()
    robot.click("continue", "pass", "end")
    assert isinstance(robot.scene, ResultsScene)
    assert robot.match.setup.seat(1).name == name


def test_a_full_disk_raises_a_sign_and_play_goes_on(robot, monkeypatch):
    def no_room(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(DiskStorage, "write", no_room)
    match = territory(robot, ROLL)
    assert "cannot save" in robot.words
    robot.click("pass", "roll")
    assert "cannot save" in robot.words
    assert len(match.steps) == 3
    robot.click("menu")
    assert "could not be saved" in robot.words


def test_an_unexpected_error_is_logged_and_the_game_resumes(window, data_folder, monkeypatch):
    robot = Robot(App(desktop(window), Store(GAMES, DiskStorage())))
    match = territory(robot, ROLL)
    with monkeypatch.context() as broken:
        broken.setattr(TerritoryArea, "draw", lambda *_: 1 / 0)
        robot.press("p")
    assert "A die fell off the table" in robot.words
    assert any("ZeroDivisionError" in log.read_text() for log in data_folder.glob("*.log"))
    robot.click("resume")
    assert robot.match is match
    assert "Dad, roll the dice" in robot.words


def test_quit_is_on_the_menu_the_pause_screen_and_the_window(launch):
    robot = launch()
    robot.tap("quit")
    assert not robot.app.running
    robot = launch()
    territory(robot)
    robot.click("menu", "quit")
    assert not robot.app.running
    robot = launch()
    robot.frame(pygame.Event(pygame.QUIT))
    assert not robot.app.running


def test_trying_the_computers_turn_again_starts_from_the_persons_before_it(robot):
    territory(robot, *FINISHED, rival=COMPUTER)
    robot.wait_for_review()
    robot.click("look back")
    robot.press("end")
    assert "Turn 3, with the same roll" in robot.words
    robot.click("try again")
    assert played(robot.match) == list(FINISHED[:5])
