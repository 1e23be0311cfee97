"""A web page starts the game here, as a terminal does in `cli`."""

from game.app import start
from game.platform.browser.host import Host
from game.platform.browser.loop import Loop
from game.platform.browser.parts import browser


def main(host: Host) -> Loop:
    app = start(browser(host))
    services = app.services
    return Loop(app, lambda: services.has_unsaved_work or not services.store.save_all())
