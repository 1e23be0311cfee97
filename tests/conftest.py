import errno
import os
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import settings

from game.app import App
from game.games import GAMES
from game.games.territory.computer import expert
from game.platform.desktop.parts import desktop
from game.platform.desktop.storage import DiskStorage
from game.platform.desktop.window import Window
from game.saves.store import Store
from tools.drive.robot import Robot

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test may touch the real games of whoever runs it."""
    folder = tmp_path / "data"
    monkeypatch.setenv("ROLL_AND_CLAIM_HOME", str(folder))
    monkeypatch.setattr(os, "fsync", lambda _: None)  # no test cuts the power
    return folder


@pytest.fixture
def hasty(monkeypatch):
    """Territory's Expert on a small budget, for tests that play or review whole games."""
    monkeypatch.setattr(expert, "VISITS", 16)
    monkeypatch.setattr(expert, "TRIAL_TURNS", 600)
    monkeypatch.setattr(expert, "PLANNED_TURNS", 300)
    monkeypatch.setattr(expert, "EXACT_SQUARES", {2: 4, 3: 3, 4: 2})


SMALL = (1024, 600)


@pytest.fixture
def any_window(request):
    """Frames are laid out in full, but made into pixels only for a test that takes `window`."""
    window = Window(SMALL)
    if "window" not in request.fixturenames:
        window.paint = lambda strokes, drop: None
    yield window
    window.close()


@pytest.fixture
def window(any_window):
    return any_window


@pytest.fixture
def launch(any_window):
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
