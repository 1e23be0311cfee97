"""A `Tab` in a browser that Playwright cannot drive, since it is not Playwright's own build."""

import socket
import time

from tests.in_browser.driver import PATIENCE, RUN_PYTHON, Tab
from tools.web.server import ADDRESS

KEYS = {
    **{"Backspace": "\ue003", "Tab": "\ue004", "Enter": "\ue006", "Escape": "\ue00c"},
    **{"Space": " ", "NumpadAdd": "+", "NumpadSubtract": "-"},
}


def wait_for(is_ready):
    deadline = time.monotonic() + PATIENCE
    while not is_ready():
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.05)


def spare_port():
    with socket.create_server((ADDRESS, 0)) as spare:
        return spare.getsockname()[1]


def is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex((ADDRESS, port)) == 0


class WebDriverTab(Tab):
    """It is played with a mouse and keys. Each browser has its `evaluate`, `act` and `refresh`."""

    def run(self, code):
        return self.evaluate(f"({RUN_PYTHON})(arguments[0])", code)

    def wait_for_script(self, expression):
        wait_for(lambda: self.evaluate(f"Boolean({expression})"))

    def wait_until(self, expression):
        wait_for(lambda: self.ask(f"bool({expression})"))

    def reload(self):
        self.refresh()
        return self.wait_for_game()

    def touch(self, id):
        x, y = map(round, self.ask(f"place_of({id!r})"))
        click = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._use("pointer", [{"type": "pointerMove", "x": x, "y": y}, *click])

    def press(self, *keys):
        for key in keys:
            value = KEYS.get(key, key)
            self._use("key", [{"type": kind, "value": value} for kind in ("keyDown", "keyUp")])
            self.settle()

    def _use(self, device, actions):
        self.act([{"type": device, "id": device, "actions": actions}])


def play_a_game_across_a_reload(tab):
    tab.tap(("territory", 2), "more", ("first", 1), "done", "start")
    for _ in range(3):
        tab.move_by_keys()
    events = tab.events
    assert len(events) == 3

    tab.reload().tap("continue")
    assert tab.events == events
    tab.play_to_results(tab.move_by_touch)
    assert tab.ask("match().state.outcome is not None")
    assert tab.ask("services.platform.storage.is_behind") is False


def go_back_screen_by_screen(tab):
    tab.tap("settings", "access")
    for scene in ("SettingsScene", "MenuScene"):
        tab.go_back()
        tab.wait_until(f"scene() == {scene!r}")
        tab.wait_for_script("history.state === 1")
        tab.settle()
