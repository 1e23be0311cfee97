"""WebKitGTK through WebDriver, as a `Tab`."""

import json
import os
import subprocess
from contextlib import contextmanager
from http.client import HTTPConnection

from tests.in_browser.driver import PATIENCE
from tests.in_browser.webdriver import WebDriverTab, is_listening, spare_port, wait_for
from tools.drive.playtest.desktop import virtual_desktop
from tools.web.server import ADDRESS

DRIVER = "WebKitWebDriver"
# Or else it imitates one, slowly.
NO_GRAPHICS_CARD = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}


class WebKitTab(WebDriverTab):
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

    def act(self, actions):
        self.send("/actions", actions=actions)

    def refresh(self):
        self.send("/refresh")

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


@contextmanager
def webkit_at(address, folder):
    """On a screen of its own, and with `folder` as its home."""
    port = spare_port()
    with virtual_desktop(folder) as desktop:
        surroundings = {"DISPLAY": desktop.display, "HOME": str(folder), "PATH": os.environ["PATH"]}
        surroundings |= NO_GRAPHICS_CARD
        command = [DRIVER, f"--host={ADDRESS}", f"--port={port}"]
        with subprocess.Popen(command, env=surroundings) as driver:
            try:
                wait_for(lambda: is_listening(port))
                tab = WebKitTab(port)
                try:
                    tab.go_to(address)
                    yield tab.wait_for_game()
                finally:
                    tab.send("", "DELETE")
            finally:
                driver.terminate()
