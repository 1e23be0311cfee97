"""When the music plays, and how loud."""

from itertools import product

import pygame
import pytest

from game.app import SILENCE_SECONDS
from game.engine.computer import RIVALS, Level
from game.engine.reactions import Mood
from game.engine.setup import Seat, SumHelp
from game.scene.audio import BOUNCES
from tests.play.positions import territory
from tools.assets.arranging import PIECES
from tools.assets.sounds import BABBLES, SOUNDS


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


@pytest.fixture
def started_pieces(monkeypatch):
    """Each piece that the mixer is given, with the second at which it is to begin."""
    pieces, music = [], pygame.mixer.music
    load, play = music.load, music.play
    monkeypatch.setattr(music, "load", lambda path: (pieces.append([path.stem]), load(path)))
    monkeypatch.setattr(music, "play", lambda **how: (pieces[-1].append(how["start"]), play(**how)))
    return pieces


def test_a_lands_theme_tightens_and_relaxes_without_losing_its_place(
    started, started_pieces, monkeypatch
):
    calm, tense = PIECES["owl"].seconds, PIECES["owl-tense"].seconds
    territory(started, rival=Seat(level=Level.OWL))
    for is_end_near, played in ((True, 2.25 * calm), (False, 0.5 * tense)):
        monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda played=played: 1000 * played)
        monkeypatch.setattr(type(started.scene.area), "is_end_near", is_end_near)
        started.frame()
    assert started_pieces == [
        ["owl", 0],
        ["owl-tense", pytest.approx(0.25 * tense, abs=0.01)],
        ["owl", pytest.approx(0.75 * calm, abs=0.01)],
    ]
    assert pygame.mixer.music.get_busy()


def test_the_menus_theme_goes_on_through_the_screens_before_a_game(started, started_pieces):
    started.open("puzzles", ("table", "classic"), "back", "player", "back")
    started.open("rules", "back", "back", ("territory", 1), ("face", 2))
    assert started_pieces == []
    assert pygame.mixer.music.get_busy()


def test_every_rival_has_a_voice_for_three_moods_and_dice_do_not_all_knock_alike(
    robot, monkeypatch
):
    heard, services = [], robot.app.services
    monkeypatch.setattr(services.platform.sounds, "play", lambda name, _: heard.append(name))
    for rival, mood in product(RIVALS, Mood):
        services.audio.voice(rival, mood)
    assert sorted(heard) == sorted(BABBLES)
    heard.clear()
    territory(robot)
    robot.tap("roll")
    for _ in range(120):
        robot.frame()
    assert {"roll", *BOUNCES} <= set(heard) <= set(SOUNDS)
