"""When the music plays, and how loud."""

import pygame
import pytest

from game.app import SILENCE_SECONDS
from game.engine.setup import SumHelp
from tests.play.positions import territory


@pytest.fixture
def started(robot):
    robot.app.finish_starting()
    robot.settle()
    yield robot
    pygame.mixer.music.stop()


def test_it_sinks_while_a_child_works_out_a_sum(started):
    before = pygame.mixer.music.get_volume()
    territory(started, "roll 6 2 3 5", help=SumHelp.WORK_IT_OUT)
    started.click(("die", 0), ("die", 1))
    assert 0 < pygame.mixer.music.get_volume() < before / 2


def test_it_has_a_volume_of_its_own_and_obeys_the_mute_button(started):
    before = pygame.mixer.music.get_volume()
    started.click("settings", ("music", 1), ("volume", -1))
    assert pygame.mixer.music.get_volume() > before
    started.press("m")
    assert not pygame.mixer.music.get_busy()


def test_it_stops_when_the_game_is_left_alone(started, monkeypatch):
    monkeypatch.setattr("game.shell.display.Display.seconds_still", SILENCE_SECONDS + 1)
    started.frame()
    assert not pygame.mixer.music.get_busy()
