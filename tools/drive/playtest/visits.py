"""The parts that a build loads late, and what the checkout itself shows on the way to each."""

import json
import os
import shutil
from collections.abc import Callable, Hashable
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from game.app import App
from game.engine.computer import Level
from game.games import GAMES
from game.journey.plan import Stop, Tug, WholeGame
from game.journey.progress import JourneyProgress
from game.journey.sheets import UnlockedScene
from game.platform.desktop.parts import desktop
from game.platform.desktop.storage import DiskStorage
from game.platform.desktop.window import USUAL_SIZE, Window
from game.players.progress import Progress
from game.saves.data_folder import SETTINGS_FILE
from game.saves.store import Store
from game.ui.geometry import Point
from tools.drive.robot import Robot, way_to
from tools.drive.traveller import enter, open_journey, play_turns

PIN = "2468"
LIKENESS = 0.97  # the share of pixels that must match; the rest allows for the pointing hand
NEARLY = (12, 12, 12)


class Visit(NamedTuple):
    name: str
    taps: tuple[Hashable, ...]  # from the menu
    has_music: bool = False


VISITS = (
    Visit("menu", (), has_music=True),
    Visit("puzzle", (*way_to("puzzles"), "daily")),
    Visit("rivals", (("territory", 1), ("face", 2))),
    Visit("rush", way_to("rush")),
    Visit("report", ("grown-ups", "report", *(("digit", digit) for digit in PIN))),
)


class Sight(NamedTuple):
    picture: pygame.Surface
    tap: Point | None  # which leads to the next

    def is_like(self, seen: pygame.Surface) -> bool:
        same = pygame.mask.from_threshold(seen, "black", NEARLY, self.picture).count()
        return same >= LIKENESS * seen.width * seen.height


def prepare(home: Path) -> None:
    """No effects, so that any sound is the music, and no question before the map."""
    settings = {"volume": 0, "pin": PIN, "reduced_motion": True, "speed": "fast"}
    (home / SETTINGS_FILE).write_text(json.dumps({"format": 1, "settings": settings}))
    journey_in(home).see("table")


def journey_in(home: Path) -> JourneyProgress:
    return JourneyProgress(Store(GAMES, DiskStorage(home)))


def progress_in(home: Path) -> Progress:
    """The guest's."""
    return Store(GAMES, DiskStorage(home)).players.progress(None)


def rehearse_stop(home: Path, stop: Stop) -> list[Sight]:
    """A whole game has a board and dice of its own, so only the way into it can be rehearsed."""
    sights = rehearse(home, partial(_way_through, stop))
    return sights[:-1] if isinstance(stop, WholeGame) else sights


def rehearse_duel(home: Path) -> list[Sight]:
    """Against the quickest rival. Its dice are its own, so only the way in can be rehearsed."""
    taps = (*way_to("duel"), "rival", ("rival", Level.DRAGON), "solo")
    return rehearse(home, lambda robot: robot.click(*taps))[:-1]


def _way_through(stop: Stop, robot: Robot) -> None:
    open_journey(robot)
    if isinstance(robot.scene, UnlockedScene):
        robot.click("back")
    if isinstance(stop, Tug):  # a race cannot be rehearsed
        robot.click(stop.id, "pass by")
        return
    enter(robot, stop.id)
    if not isinstance(stop, WholeGame):
        play_turns(robot)


@cache
def _unseen_window() -> Window:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    return Window(USUAL_SIZE)


class _Understudy(Robot):
    """It notes what it sees before each tap."""

    def __init__(self, home: Path) -> None:
        self.sights: list[Sight] = []
        super().__init__(App(desktop(_unseen_window()), Store(GAMES, DiskStorage(home))))

    def look(self, id: Hashable = None) -> None:
        self.settle()
        tap = None if id is None else self.target(id).box.center
        self.sights.append(Sight(_unseen_window().surface.convert(24), tap))

    def tap(self, id: Hashable) -> None:
        self.look(id)
        super().tap(id)


def rehearse(home: Path, script: Callable[[Robot], None]) -> list[Sight]:
    """In the checkout, with a copy of the build's data."""
    with TemporaryDirectory() as copy:
        shutil.copytree(home, copy, dirs_exist_ok=True)
        understudy = _Understudy(Path(copy))
        script(understudy)
        understudy.look()
    return understudy.sights
