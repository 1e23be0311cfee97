import errno
import gc
import os
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random

import pytest
from hypothesis import settings

from game.app import App
from game.games import GAMES
from game.platform.desktop.parts import desktop
from game.platform.desktop.storage import DiskStorage
from game.platform.desktop.window import Window
from game.saves.store import Store
from tools.drive.robot import Robot

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"  # whatever the system's is

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")

SMALL = (1024, 600)
SMALL_BUDGETS = {
    "territory.computer.NORMAL_TURNS": 300,
    "territory.computer.expert.VISITS": 16,
    "territory.computer.expert.TRIAL_TURNS": 600,
    "territory.computer.expert.PLANNED_TURNS": 300,
    "territory.computer.expert.EXACT_SQUARES": {2: 4, 3: 3, 4: 2},
    "territory.fairness.GAMES": 100,
    "terragon.computer.expert.WIDTH": 4,
    "terragon.computer.expert.REPLY_WIDTH": 1,
    "terragon.computer.expert.FINALISTS": 2,
    "snake.computer.GAMES": 40,
    "snake.computer.PLANNED_GAMES": 20,
    "snake.computer.planner.REVIEW_GAMES": 30,
    "snake.setup.GAMES": 20,
}


def pytest_collection_finish():
    """Left as it is, the garbage collector takes a sixth of the suite's time."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test may touch the real games of whoever runs it."""
    folder = tmp_path / "data"
    monkeypatch.setenv("ROLL_AND_CLAIM_HOME", str(folder))
    monkeypatch.setattr(os, "fsync", lambda _: None)  # no test cuts the power
    return folder


@pytest.fixture(autouse=True)
def no_viewer(monkeypatch):
    """No test may open a PDF on the screen of whoever runs it."""
    monkeypatch.setattr("game.platform.desktop.viewer.open_in_viewer", lambda _: False)


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """What the game leaves to chance, such as dice and shuffles, falls the same on every run."""
    seeds, seed = count(), Random.seed
    monkeypatch.setattr("game.engine.dice.SystemRandom", Random)
    monkeypatch.setattr(
        Random, "seed", lambda rng, a=None: seed(rng, next(seeds) if a is None else a)
    )


@pytest.fixture
def hasty(monkeypatch):
    """Every search on a small budget, for tests that are not about strength."""
    for name, budget in SMALL_BUDGETS.items():
        monkeypatch.setattr(f"game.games.{name}", budget)


@pytest.fixture
def any_window(request):
    """Frames are laid out in full, but made into pixels only for a test that takes `window`."""
    window = Window(SMALL)
    if "window" not in request.fixturenames:
        window.paint = lambda strokes, drop: None
        window.paint_ahead = lambda drawings: iter(())
    yield window
    window.close()


@pytest.fixture
def window(any_window):
    return any_window


@pytest.fixture
def launch(any_window, hasty):
    """Starts the game afresh on the same data folder. Errors fail the test, and are not hidden."""

    def fail(error):
        raise error

    def start():
        store = Store(GAMES, DiskStorage())
        store.log_error = fail
        return Robot(App(desktop(any_window), store))

    return start


@pytest.fixture
def robot(launch):
    return launch()


@pytest.fixture
def heard(robot, monkeypatch):
    """The names of the sounds that the game has asked for."""
    names = []
    monkeypatch.setattr(robot.app.services.audio, "play", names.append)
    return names


@pytest.fixture
def sounded(robot, monkeypatch):
    """The names of the sounds that reach the platform, with notes and voices."""
    names = []
    sounds = robot.app.services.platform.sounds
    monkeypatch.setattr(sounds, "play", lambda name, _: names.append(name))
    return names


@pytest.fixture
def held(monkeypatch):
    """A context in which a virus scanner refuses to let some files be read, or replaced."""

    @contextmanager
    def holding(action, pattern):
        method = {"read": "open", "replace": "replace"}[action]
        real = getattr(Path, method)

        def refusing(path, *rest, **options):
            if (rest[0] if action == "replace" else path).match(pattern):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
            return real(path, *rest, **options)

        with monkeypatch.context() as patch:
            patch.setattr(Path, method, refusing)
            yield

    return holding
