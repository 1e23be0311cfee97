"""The browser's parts, put together."""

from game.platform.browser.files import Files
from game.platform.browser.fonts import Fonts
from game.platform.browser.host import Host
from game.platform.browser.sound import Sounds
from game.platform.browser.speech import Speech
from game.platform.browser.storage import BrowserStorage
from game.platform.browser.window import Address, Window
from game.platform.interface import Platform


def browser(host: Host) -> Platform:
    fonts, files, address = Fonts(host.fonts), Files(host.files), Address(host.address)
    return Platform(
        window=Window(host, fonts, files, address),
        fonts=fonts,
        sounds=Sounds(host.sound),
        clipboard=host.clipboard,
        viewer=files,
        storage=BrowserStorage(host.storage),
        outbox=files,
        speech=Speech(host.speech, list(host.screen.languages)),
        can_quit=False,
        choose_file=files.choose,
        address=address,
    )
