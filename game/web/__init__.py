"""A web page starts the game here, as a terminal does in `cli`."""

from game import loading
from game.platform.browser.host import Host
from game.platform.browser.loop import Loop
from game.platform.browser.parts import browser


def main(host: Host) -> Loop:
    with loading():
        from game.app import start
        from game.menu.screen import MenuScene
    app = start(browser(host))
    services = app.services

    def would_lose_work() -> bool:
        return services.has_unsaved_work or not services.store.save_all()

    def take_in_stored() -> None:
        services.store.save_all()
        if isinstance(menu := app.stack.top, MenuScene):
            menu.on_top()  # which looks for a game to continue

    return Loop(app, would_lose_work, take_in_stored)
