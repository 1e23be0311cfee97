"""The sign that something is unsaved, the question at quitting, the bin and notices."""

import shutil
from contextlib import contextmanager

import pygame
import pytest

from game.play.review.results import ResultsScene
from game.saves.store import RETRY_SECONDS
from game.scene.quitting import QuitQuestion
from game.shell.errors import ErrorScene
from tests.play.positions import played, territory
from tests.saves.games import FIXTURES, finished, put, record, saved_files, saved_lines

ROLL = "roll 6 2 3 5"
SIGN = "Not saved!"


@contextmanager
def taken_away(folder):
    """A file stands in its place, so that it cannot just be made again."""
    away = folder.rename(folder.with_name("away"))
    folder.touch()
    yield
    folder.unlink()
    away.rename(folder)


def close_window(robot):
    robot.frame(pygame.Event(pygame.QUIT))


def quit_from_pause(robot):
    robot.click("menu", "quit")


def quit_from_menu(robot):
    robot.click("menu", "home", "quit")


def quit_from_trouble(robot):
    robot.app.stack.push(ErrorScene(robot.app.services))
    robot.settle()
    robot.click("quit")


def close_over_another_question(robot):
    robot.click("menu", "home", "grown-ups", "computer")
    robot.pass_gate()
    robot.click("erase")
    close_window(robot)


WAYS_OUT = [
    close_window,
    quit_from_pause,
    quit_from_menu,
    quit_from_trouble,
    close_over_another_question,
]


def test_a_move_is_on_the_disk_when_its_frame_is_shown(robot, window, data_folder, monkeypatch):
    territory(robot, ROLL)
    on_disk = []
    monkeypatch.setattr(window, "paint", lambda *_: on_disk.extend(saved_lines(data_folder)))
    robot.tap("pass")
    assert on_disk == [[ROLL, "pass"]]


def test_quitting_saves_what_was_played_while_the_folder_was_away(robot, data_folder):
    match = territory(robot, ROLL)
    with taken_away(data_folder):
        robot.click("pass", "roll")
    close_window(robot)
    assert (robot.app.running, saved_lines(data_folder)) == (False, [played(match)])
    assert len(match.steps) == 3


@pytest.mark.parametrize("leave", WAYS_OUT)
def test_every_way_out_asks_first_and_goes_once_the_game_is_saved(robot, data_folder, leave):
    territory(robot, ROLL)
    with taken_away(data_folder):
        robot.click("pass")
        leave(robot)
        robot.wait(3)
        assert robot.app.running
        assert "could not be saved, and would be lost" in robot.words
    robot.wait(RETRY_SECONDS)
    assert (robot.app.running, saved_lines(data_folder)) == (False, [[ROLL, "pass"]])


def test_the_player_may_stay_or_quit_anyway_but_not_by_a_held_key(robot, data_folder):
    data_folder.mkdir()
    with taken_away(data_folder):
        robot.press("m")
        robot.click("quit", "keep")
        for _ in range(12):
            close_window(robot)
            robot.wait(0.3)
        assert robot.app.running and isinstance(robot.scene, QuitQuestion)
        robot.wait(2)
        robot.click("confirm")
        assert not robot.app.running


def test_the_sign_stays_on_every_screen_for_each_outage(robot, data_folder):
    territory(robot, ROLL, "claim c2", ROLL, "pass", ROLL, "pass", ROLL)
    with taken_away(data_folder):
        robot.click("menu", "undo")
        robot.wait(60)
        assert SIGN in robot.words
    robot.wait(RETRY_SECONDS)
    assert SIGN not in robot.words
    with taken_away(data_folder):
        robot.click("menu", "redo", "pass", "end")
        assert isinstance(robot.scene, ResultsScene) and SIGN in robot.words
        for step in ("menu", "settings", "done", "player", "past games"):
            robot.click(step)
            assert SIGN in robot.words
        assert "Mia won" in robot.words


def test_the_pause_menu_says_saved_only_if_it_is(robot, data_folder):
    territory(robot, ROLL)
    shutil.rmtree(data_folder)
    robot.tap("menu")
    assert "Your game is saved" in robot.words
    assert saved_lines(data_folder) == [[ROLL]]
    robot.settle()
    robot.click("resume")
    with taken_away(data_folder):
        robot.tap("menu")
        assert "Your game is saved" not in robot.words
        assert SIGN in robot.words


def test_a_record_from_outside_is_not_called_saved_before_its_first_move(robot, tmp_path):
    robot.drop(put(tmp_path, "theirs.json", record(events=[ROLL], options={"first": 1})))
    robot.click("menu")
    assert "Your game is saved" not in robot.words
    robot.click("resume", "pass", "menu")
    assert "Your game is saved" in robot.words


def test_a_deleted_game_is_brought_back_from_the_bin(robot, data_folder):
    put(data_folder, "territory.json", finished(1, "Mia"))
    robot.open("past games", ("delete", 0))
    assert "30 days" in robot.words
    robot.wait(2)
    robot.click("confirm")
    assert "Mia" not in robot.words
    robot.click("bin")
    assert "Mia won" in robot.words and "30 days" in robot.words
    robot.click(("bring back", 0))
    assert "The bin is empty" in robot.words
    robot.press("escape")
    assert "Mia won" in robot.words and "1 | Mia | 0 | Bo" in robot.words
    assert len(saved_files(data_folder)) == 1


def test_a_notice_names_its_file_and_leaves_the_top_line_in_view(launch, data_folder):
    put(data_folder, "settings.json", b"{")
    robot = launch()
    territory(robot, ROLL)
    assert "The file settings.json was damaged" in robot.words
    notice, page = robot.target("notice"), robot.app.page
    assert all(other.box.bottom <= notice.box.top for other in page.targets if other is not notice)
    robot.click("notice")
    assert "damaged" not in robot.words


def test_past_games_shows_a_team_and_a_table_of_three(launch, data_folder):
    shutil.copytree(FIXTURES.with_name("format-2"), data_folder)
    robot = launch()
    robot.open("past games")
    assert "Ann | Bo | Cy | Di | The team won" in robot.words
    assert "Wilhelmina Anna-Mar… | Computer | 李 | Not finished" in robot.words
    assert "Snake | 1 | Ann | 1 | Bo | 1 | Cy | 1 | Di" in robot.words
