"""WebKitGTK through WebDriver, as a `Tab`. Playwright can drive only its own build of WebKit."""

import json
import os
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection

from tests.in_browser.driver import PATIENCE, RUN_PYTHON, Tab
from tools.drive.playtest.desktop import virtual_desktop
from tools.web.server import ADDRESS

DRIVER = "WebKitWebDriver"
# Or else it imitates one, slowly.
NO_GRAPHICS_CARD = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}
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


class WebKitTab(Tab):
    """It is played with a mouse and keys."""

    def __init__(self, port):
        self._port, self._path = port, "/session"
        self._path += "/" + self.send("", capabilities={})["sessionId"]

    def send(self, command, method="POST", **details):
        connection = HTTPConnection(ADDRESS, self._port, timeout=PATIENCE)
        body = json.dumps(details) if method == "POST" else None
        connection.request(method, self._path + command, body)
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def evaluate(self, expression, *args):
        return self.send("/execute/sync", script=f"return {expression}", args=args)

    def run(self, code):
        return self.evaluate(f"({RUN_PYTHON})(arguments[0])", code)

    def wait_for_script(self, expression):
        wait_for(lambda: self.evaluate(f"Boolean({expression})"))

    def wait_until(self, expression):
        wait_for(lambda: self.ask(f"bool({expression})"))

    def reload(self):
        self.send("/refresh")
        return self.wait_for_game()

    def go_to(self, address):
        self.send("/url", url=address)

    def go_back(self):
        self.send("/back")

    @contextmanager
    def second_tab(self, address):
        """Commands go to it until it closes. It has its own window, or a click never ends."""
        first = self.send("/window", "GET")
        self.send("/window", handle=self.send("/window/new", type="window")["handle"])
        self.go_to(address)
        yield
        self.send("/window", "DELETE")
        self.send("/window", handle=first)

    def touch(self, id):
        x, y = map(round, self.ask(f"place_of({id!r})"))
        click = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *click])

    def press(self, *keys):
        for key in keys:
            value = KEYS.get(key, key)
            self._act("key", [{"type": kind, "value": value} for kind in ("keyDown", "keyUp")])
            self.settle()

    def _act(self, device, actions):
        self.send("/actions", actions=[{"type": device, "id": device, "actions": actions}])


@contextmanager
def webkit_at(address, folder):
    """On a screen of its own, and with `folder` as its home."""
    with socket.create_server((ADDRESS, 0)) as spare:
        port = spare.getsockname()[1]
    with virtual_desktop(folder) as desktop:
        surroundings = {"DISPLAY": desktop.display, "HOME": str(folder), "PATH": os.environ["PATH"]}
        surroundings |= NO_GRAPHICS_CARD
        command = [DRIVER, f"--host={ADDRESS}", f"--port={port}"]
        with subprocess.Popen(command, env=surroundings) as driver:
            try:
                wait_for(lambda: _is_listening(port))
                tab = WebKitTab(port)
                try:
                    tab.go_to(address)
                    yield tab.wait_for_game()
                finally:
                    tab.send("", "DELETE")
            finally:
                driver.terminate()


def _is_listening(port):
    with socket.socket() as caller:
        return caller.connect_ex((ADDRESS, port)) == 0
