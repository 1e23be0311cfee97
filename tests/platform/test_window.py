"""Sizes, redrawing, time and sound."""

import os
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest

from game.platform.desktop.window import Window, size_that_fits
from game.platform.input import Pointer, Touch
from game.platform.ticks import TICK, Ticker
from game.play.faces import LAST_BLINK
from game.saves.settings import Speed
from game.scene.base import FIRST_GAMES, GAMES_FINISHED
from game.sums.board_view import LIT
from tests.play.positions import COMPUTER, TRIANGLE, played, terragon, territory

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
def test_clicks_land_true_at_any_shape(robot, window, size):
    match = territory(robot, ROLL)
    resize(robot, size)
    robot.press("6", "3")
    cell = robot.target(("square", 7)).box
    corner = robot.pixel_of((cell.right - 12, cell.top + 12))
    assert window.surface.get_at(corner) == pygame.Color(LIT)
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


def quit_and_relaunch(robot, window, launch):
    robot.frame(pygame.Event(pygame.QUIT))
    window.resize((1024, 600))
    window._is_maximised, window._maximised_size = False, None
    return launch()


@pytest.fixture
def maximised(monkeypatch):
    """Notes each request to maximise, which SDL's dummy driver would ignore."""
    requests = []

    class Noting(pygame.Window):
        def maximize(self):
            requests.append(self.size)

    monkeypatch.setattr(pygame, "Window", Noting)
    return requests


@pytest.mark.parametrize(
    ("left", "opened"), [((800, 500), (800, 500)), ((1920, 1080), (1024, 600))]
)
def test_the_size_is_remembered_if_it_still_fits(robot, window, launch, left, opened):
    resize(robot, left)
    quit_and_relaunch(robot, window, launch)
    assert window.size == opened


@pytest.mark.parametrize("then", [(), (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)])
def test_a_maximised_window_stays_so_past_full_screen_and_a_new_launch(
    maximised, robot, window, launch, then
):
    resize(robot, (1024, 740))
    robot.frame(*map(pygame.Event, (pygame.WINDOWMAXIMIZED, *then)))
    robot.press("f11", "f11")
    assert len(maximised) == 1
    quit_and_relaunch(robot, window, launch)
    assert maximised[1:] == [(1024, 600)]


def test_on_a_dense_screen_every_pixel_is_drawn_and_clicks_land_true(monkeypatch):
    class Retina(pygame.Window):
        def __init__(self, *given, allow_high_dpi=False, **options):
            super().__init__(*given, **options)
            self.pixels = pygame.Surface([side * (1 + allow_high_dpi) for side in self.size])

        def get_surface(self):
            super().get_surface()
            return self.pixels

    monkeypatch.setattr(pygame, "Window", Retina)
    with closing(Window((640, 360))) as window:
        assert window.size == (1280, 720)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(300, 100), button=1))
        assert Pointer(Touch.DOWN, (600, 200)) in window.inputs()


@pytest.mark.parametrize(("driver", "hint"), [("x11", "0"), ("wayland", None), ("cocoa", None)])
def test_only_x11_is_told_to_do_without_opengl(monkeypatch, driver, hint):
    environment = {"SDL_VIDEODRIVER": "dummy"}
    monkeypatch.setattr(os, "environ", environment)
    monkeypatch.setattr("pygame.display.get_driver", lambda: driver)
    Window((640, 360)).close()
    assert environment.get("SDL_FRAMEBUFFER_ACCELERATION") == hint


def test_no_tool_gives_the_game_a_framebuffer_that_a_player_lacks():
    tools = (Path(__file__).parents[2] / "tools").rglob("*.py")
    setting = [path.name for path in tools if b"FRAMEBUFFER_ACCELERATION" in path.read_bytes()]
    assert setting == ["floor.py"]  # the yardstick, which does not run the game


@pytest.mark.parametrize("games_finished", [0, FIRST_GAMES])
def test_nothing_is_drawn_while_nothing_changes(robot, flips, games_finished):
    for _ in range(games_finished):
        robot.app.services.store.players.count(None, GAMES_FINISHED)
    territory(robot, ROLL)
    robot.settle()
    robot.wait(LAST_BLINK + 1)  # any hand has come, tapped and rested, and the blinks have ended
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
    sounds, heard = robot.app.services.platform.sounds, []
    list(sounds.load())
    play = sounds.play
    monkeypatch.setattr(
        sounds, "play", lambda *heard_now: (heard.append(heard_now), play(*heard_now))
    )
    match = territory(robot)
    robot.click("roll", ("die", 0))
    pygame.mixer.quit()
    robot.press("m")
    robot.click("pass")
    assert played(match)[-1] == "pass"
    is_heard = {name: volume > 0 for name, volume in heard}
    assert [is_heard[name] for name in ("roll", "pick", "pass")] == [True, True, False]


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


def test_an_input_methods_candidates_are_asked_for_before_sdl_starts(monkeypatch):
    seen = []
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "dummy"})
    monkeypatch.setattr("pygame.display.init", lambda: seen.append(os.environ["SDL_IME_SHOW_UI"]))
    Window((640, 360)).close()
    assert seen[0] == "1"
