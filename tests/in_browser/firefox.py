"""Firefox through Marionette, as a `Tab`."""

import json
import os
import subprocess
from contextlib import contextmanager

from marionette_driver.marionette import Marionette

from tests.in_browser.driver import PATIENCE
from tests.in_browser.webdriver import WebDriverTab, is_listening, spare_port, wait_for
from tools.web.server import ADDRESS

PROGRAM = "firefox-esr"
SETTINGS = {"network.dns.disabled": True, "network.proxy.type": 0}  # it reaches no other computer


class FirefoxTab(WebDriverTab):
    def __init__(self, port):
        self.driver = Marionette(ADDRESS, port)
        self.driver.start_session()
        self.driver.timeout.script = PATIENCE

    def evaluate(self, expression, *args):
        return self.driver.execute_script(f"return {expression}", args, sandbox=None)

    def act(self, actions):
        self.driver.actions.perform(actions)

    def refresh(self):
        self.driver.refresh()

    def go_back(self):
        self.driver.go_back()

    def open_tab(self, address):
        """In front, and commands go to it. Gives the handle of the one before."""
        before = self.driver.current_window_handle
        self.driver.switch_to_window(self.driver.open("tab")["handle"])
        self.driver.navigate(address)
        return before


@contextmanager
def firefox_at(address, folder, surroundings):
    """With no window, and with `folder` as its home."""
    port = spare_port()
    settings = SETTINGS | {"marionette.port": port}
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(to)});" for name, to in settings.items())
    (folder / "user.js").write_text("\n".join(lines))
    command = [PROGRAM, "--headless", "--marionette", "--no-remote", "--profile", folder]
    surroundings = surroundings | {"HOME": str(folder), "PATH": os.environ["PATH"]}
    with subprocess.Popen(command, env=surroundings) as firefox:
        try:
            wait_for(lambda: is_listening(port))
            tab = FirefoxTab(port)
            tab.driver.navigate(address)
            yield tab.wait_for_game()
        finally:
            firefox.terminate()
