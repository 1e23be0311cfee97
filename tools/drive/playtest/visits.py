"""The parts that a build loads late, and what the checkout itself shows on the way to each."""

import json
import os
from collections.abc import Hashable
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pygame

from game.app import App
from game.games import GAMES
from game.journey.diary import Diary
from game.platform.desktop.parts import desktop
from game.platform.desktop.storage import DiskStorage
from game.platform.desktop.window import USUAL_SIZE, Window
from game.saves.data_folder import SETTINGS_FILE
from game.saves.store import Store
from game.ui.theme import Point
from tools.drive.robot import Robot

PIN = "2468"
LIKENESS = 0.97  # the share of pixels that must match; the rest allows for the pointing hand
NEARLY = (12, 12, 12)


class Visit(NamedTuple):
    name: str
    taps: tuple[Hashable, ...]  # from the menu
    has_music: bool = False


VISITS = (
    Visit("menu", (), has_music=True),
    Visit("map", ("journey",)),
    Visit("puzzle", ("puzzles", "daily")),
    Visit("rivals", (("territory", 1), ("face", 2))),
    Visit("rush", ("rush",)),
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
    settings = {"volume": 0, "pin": PIN, "reduced_motion": True}
    (home / SETTINGS_FILE).write_text(json.dumps({"format": 1, "settings": settings}))
    Diary(Store(GAMES, DiskStorage(home))).see("table")


@cache
def _unseen_window() -> Window:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    return Window(USUAL_SIZE)


def rehearse(visit: Visit) -> list[Sight]:
    window, sights = _unseen_window(), []
    with TemporaryDirectory() as home:
        prepare(Path(home))
        robot = Robot(App(desktop(window), Store(GAMES, DiskStorage(Path(home)))))
        for id in visit.taps:
            sights.append(Sight(window.surface.convert(24), robot.target(id).box.center))
            robot.click(id)
        sights.append(Sight(window.surface.convert(24), None))
    return sights
