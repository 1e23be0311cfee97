"""The browser's parts, put together."""

from pathlib import Path

from game.platform.browser.fonts import Fonts
from game.platform.browser.host import Host
from game.platform.browser.sound import Sounds
from game.platform.browser.speech import Speech
from game.platform.browser.storage import BrowserStorage
from game.platform.browser.window import Window
from game.platform.interface import Platform


class _Unconnected:
    """The clipboard and the files, which the page does not reach yet."""

    def read(self) -> str:
        return ""

    def write(self, text: str) -> bool:
        return False

    def open_in_viewer(self, path: Path) -> bool:
        return False

    def save(self, stem: str, ending: str, data: bytes) -> Path:
        raise OSError("This page cannot save files")

    def arrivals(self, ending: str) -> list[Path]:
        return []


def browser(host: Host) -> Platform:
    fonts, rest = Fonts(host.fonts), _Unconnected()
    storage = BrowserStorage(host.storage)
    return Platform(
        Window(host, fonts),
        fonts,
        Sounds(host.sound),
        rest,
        rest,
        storage,
        rest,
        Speech(host.speech),
    )
