import pytest

from game.app import App
from game.shell.window import Window
from game.storage.store import Store
from tools.robot import Robot

SMALL = (1024, 600)


@pytest.fixture
def window():
    window = Window(SMALL)
    yield window
    window.close()


@pytest.fixture
def launch(window):
    """Starts the game afresh on the same data folder. Errors fail the test, and are not hidden."""

    def fail(error):
        raise error

    def start():
        store = Store()
        store.log_error = fail
        return Robot(App(window, store))

    return start


@pytest.fixture
def robot(launch):
    return launch()
