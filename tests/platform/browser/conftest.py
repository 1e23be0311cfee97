import json
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.app import App
from game.games import GAMES
from game.platform.browser import targets
from game.platform.browser.parts import browser
from game.saves.store import Store


class Database:
    """As web/host/storage.js."""

    isBehind = isLasting = False  # noqa: N815
    isRead = True  # noqa: N815

    def __init__(self):
        self.files = {}

    def askToLast(self):  # noqa: N802
        """The browser says no."""

    def listing(self):
        files = self.files if self.isRead else {}
        return json.dumps([(name, len(data), *times) for name, (data, *times) in files.items()])

    def read(self, name):
        return SimpleNamespace(to_bytes=lambda: self.files[name][0])

    def put(self, name, data, changed, arrived):
        self.files[name] = data, changed, arrived

    def remove(self, name):
        del self.files[name]


class Tab:
    """The game on the browser's platform, played as a screen reader plays it."""

    def __init__(self, database):
        self.host = host = Mock(storage=database)
        host.screen = Mock(width=1280, height=720, isFull=False, languages=["en-GB"])
        host.fonts.width = lambda text, font: len(text) * int(font.split("px")[0]) // 2
        host.speech.isSpeaking = host.files.mayBeBarred = False
        host.speech.takeNewVoices.return_value = "[]"
        platform = browser(host)
        self.app = App(platform, Store(GAMES, platform.storage))
        self.frames()

    def frames(self, *happenings):
        for queued in (happenings, (), ()):
            self.host.inputs.take.return_value = json.dumps(queued)
            self.app.frame(0.25)
            self.app.work(until=float("inf"))

    @property
    def buttons(self):
        return {name: key for key, name, _ in json.loads(self.host.targets.show.call_args[0][0])}

    @property
    def words(self):
        return " | ".join(label.text for label in self.app.page.labels)

    def press(self, *beginnings):
        for start in beginnings:
            key = next(key for name, key in self.buttons.items() if name.startswith(start))
            self.frames(("target", key))

    def pass_gate(self):
        for digit in self.app.stack.top._answer:
            self.frames(("key", digit, f"Digit{digit}", False, False, False))


@pytest.fixture
def database():
    return Database()


@pytest.fixture
def open_tab(database, monkeypatch):
    monkeypatch.setattr(targets, "REFRESH_SECONDS", 0)
    return lambda: Tab(database)


@pytest.fixture
def tab(open_tab):
    return open_tab()
