"""Sizes, redrawing, time and sound."""

import time
from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from game.platform.desktop.window import size_that_fits
from game.platform.ticks import TICK, Ticker
from game.saves.settings import Speed
from tests.screens.positions import COMPUTER, TRIANGLE, played, terragon, territory

ROLL = "roll 6 2 3 5"


def resize(robot, size):
    robot.app.services.window.resize(size)
    robot.frame(pygame.Event(pygame.WINDOWSIZECHANGED))


@pytest.fixture
def flips(window, monkeypatch):
    shown = []
    monkeypatch.setattr(window, "show_frame", lambda: shown.append(True))
    return shown


@pytest.mark.parametrize(
    "desktop", [(800, 600), (1024, 600), (1366, 768), (1920, 1080), (3840, 2160)]
)
def test_the_window_opens_at_a_size_that_fits(desktop):
    width, height = size_that_fits(desktop)
    assert desktop[0] * 0.6 < width < desktop[0]
    assert height <= desktop[1] - 80


@pytest.mark.parametrize("size", [(1024, 768), (700, 1000), (2560, 1080)])
def test_clicks_land_true_at_any_shape(robot, size):
    match = territory(robot, ROLL)
    resize(robot, size)
    robot.press("6", "3")
    cell = robot.target(("square", 7)).box
    corner = robot.pixel_of((cell.right - 12, cell.top + 12))
    assert robot.app.services.window.surface.get_at(corner) == pygame.Color("#ffefad")
    robot.tap_at((cell.right - 2, cell.top + 2))
    assert played(match)[-1] == "claim c2"


@pytest.mark.parametrize("size", [(1, 1), (3, 500), (90, 40)])
def test_a_window_below_its_minimum_is_survived(robot, size):
    robot.app.services.window._window.minimum_size = (1, 1)
    resize(robot, size)
    assert robot.app.services.window.surface.size == size
    terragon(robot, TRIANGLE)
    robot.press("space", "enter", "f1", "escape", "escape")
    territory(robot, ROLL, "pass", ROLL, "pass")
    robot.settle()
    resize(robot, (1024, 600))
    assert "It’s a draw!" in robot.words


def test_full_screen_returns_to_the_former_size(robot, window):
    robot.press("f11")
    assert robot.app.services.store.settings.fullscreen
    robot.press("f11")
    assert window.surface.size == (1024, 600)


def test_nothing_is_drawn_while_nothing_changes(robot, flips):
    territory(robot, ROLL)
    robot.settle()
    flips.clear()
    robot.wait(5)
    robot.frame(robot.mouse(pygame.MOUSEMOTION, (640, 715)))
    assert not flips
    robot.frame(robot.mouse(pygame.MOUSEBUTTONDOWN, robot.target("pass").box.center))
    assert len(flips) == 1, "a press shows in the very next frame"


def test_a_minimised_game_waits(robot, flips):
    match = territory(robot, ROLL, "pass", rival=COMPUTER)
    flips.clear()
    robot.frame(pygame.Event(pygame.WINDOWMINIMIZED))
    robot.wait(10)
    assert (flips, len(match.steps)) == ([], 2)
    robot.frame(pygame.Event(pygame.WINDOWRESTORED))
    assert flips


@pytest.mark.parametrize("frames_a_second", [15, 59, 60, 144])
def test_game_time_does_not_depend_on_the_frame_rate(frames_a_second):
    ticker = Ticker()
    ticks = sum(ticker.ticks_in(1 / frames_a_second) for _ in range(10 * frames_a_second))
    assert ticks == round(10 / TICK)


def test_speed_and_reduced_motion(robot):
    def ticks_of_a_roll(**settings):
        store = robot.app.services.store
        store.settings = replace(store.settings, **settings)
        territory(robot)
        robot.strike("space")
        ticks = 0
        while robot.scene.motion.busy:
            robot.frame(elapsed=4 * TICK)
            ticks += 4
        return ticks

    slow, normal, fast = (ticks_of_a_roll(speed=speed) for speed in Speed)
    assert 1.5 / TICK >= slow > normal > fast > ticks_of_a_roll(reduced_motion=True) == 0


def test_moves_sound_until_muted_and_losing_the_device_is_harmless(robot, monkeypatch):
    sounds, heard = robot.app.services.sounds, []
    list(sounds.load())
    play = sounds.play
    monkeypatch.setattr(
        sounds, "play", lambda *heard_now: (heard.append(heard_now), play(*heard_now))
    )
    match = territory(robot)
    robot.click("roll", ("die", 0))
    pygame.mixer.quit()
    robot.click("mute", "pass")
    assert played(match)[-1] == "pass"
    assert [(name, volume > 0) for name, volume in heard] == [
        ("roll", True),
        ("pick", True),
        ("click", False),
        ("pass", False),
    ]


def test_with_no_sound_device_the_game_plays_silently(robot, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    robot.app.finish_starting()
    match = territory(robot)
    robot.wait(1)
    robot.click("roll")
    assert pygame.mixer.get_init() is None
    assert len(match.steps) == 1


def test_the_loop_rests_only_while_nothing_happens(robot, monkeypatch):
    now = [time.perf_counter()]
    monkeypatch.setattr("game.shell.display.time", SimpleNamespace(perf_counter=lambda: now[0]))

    def rests_later():
        now[0] += 60
        return robot.app.is_resting

    territory(robot, ROLL, rival=COMPUTER)
    assert rests_later()
    robot.hover("pass")
    assert not robot.app.is_resting
    robot.tap("pass")
    assert not rests_later(), "the computer is about to roll"
