"""Resident memory at 1920 by 1080, each program in a process of its own."""

import re
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import pygame

from game.app import App
from game.games import GAMES
from game.journey.plan import LANDS
from game.journey.progress import JourneyProgress
from game.platform.desktop.parts import desktop
from game.platform.desktop.storage import DiskStorage
from game.platform.desktop.window import Window
from game.saves.store import Store
from tools.bench import Figure
from tools.drive.robot import Robot
from tools.drive.screens.games import game_where
from tools.drive.traveller import open_journey

SIZE = (1920, 1080)
GAME_COUNT, TOUR_COUNT, RESIZE_COUNT, WARM_UP = 100, 3, 200, 10
BUDGET = 3.5  # times the floor
FLAT = 5  # megabytes of growth that still count as none


def megabytes(process: int | str = "self") -> float:
    found = re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{process}/status").read_text())
    assert found
    return int(found[1]) * 1024 / 1_000_000


def _play(robot: Robot, seed: int) -> None:
    """A game's every fifth position, then its results and the start of its review."""
    options = list(GAMES.values())[seed % len(GAMES)].options()
    whole = game_where(lambda state: state.outcome, options, first_seed=seed)
    match = whole.branch(0)
    for start in range(0, len(whole.steps), 5):
        match.extend(whole.steps[start : start + 5])
        robot.app.services.play(match)
        robot.frame()
    robot.app.work(until=time.perf_counter() + (10 if seed <= 2 else 0.2))
    robot.wait(2)


def _travel(robot: Robot) -> None:
    open_journey(robot)
    for land in LANDS:
        robot.click(("land", land.rival))
    robot.click("back")


def _resize(robot: Robot, window: Window, size: tuple[int, int]) -> None:
    window.resize(size)
    robot.frame(pygame.Event(pygame.WINDOWSIZECHANGED))


def report_own_memory() -> None:
    window = Window(SIZE)
    app = App(desktop(window), Store(GAMES, DiskStorage()))
    app.finish_starting()
    robot, rng = Robot(app), Random(1)
    for seed in range(1, WARM_UP + GAME_COUNT + 1):
        _play(robot, seed)
        if seed in (WARM_UP, WARM_UP + GAME_COUNT):
            print(megabytes())
    app.stack.go_home()
    robot.settle()
    JourneyProgress(app.services.store).see("table")
    for tour in range(1 + TOUR_COUNT):
        _travel(robot)
        if tour in (0, TOUR_COUNT):
            print(megabytes())
    open_journey(robot)
    for _ in range(RESIZE_COUNT):
        _resize(robot, window, (rng.randint(640, SIZE[0]), rng.randint(360, SIZE[1])))
    _resize(robot, window, SIZE)
    print(megabytes())


def measure() -> Iterator[Figure]:
    with subprocess.Popen(
        [sys.executable, "tools/bench/floor.py", *map(str, SIZE)], stdout=subprocess.DEVNULL
    ) as process:
        time.sleep(3)
        floor = megabytes(process.pid)
        process.terminate()
    output = subprocess.check_output([sys.executable, "-m", __name__], text=True)
    warm, played, journey, again, resized = map(float, output.splitlines()[-5:])
    most = BUDGET * floor
    for what, value, limit in (
        (f"{WARM_UP} games", warm, most),
        (f"{GAME_COUNT} more games", played, warm + FLAT),
        ("the eight lands too", journey, most),
        (f"the lands {TOUR_COUNT} times more", again, journey + FLAT),
        (f"{RESIZE_COUNT} resizes too", resized, again + FLAT),
    ):
        yield Figure(f"Memory after {what}", value, "MB", min(most, limit), floor)


if __name__ == "__main__":
    report_own_memory()
