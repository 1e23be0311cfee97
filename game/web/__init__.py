"""A web page starts the game here, as a terminal does in `cli`."""

from game.app import start
from game.platform.browser.host import Host
from game.platform.browser.loop import Loop
from game.platform.browser.parts import browser


def main(host: Host) -> Loop:
    return Loop(start(browser(host)))
