"""The desktop's parts, put together."""

from collections.abc import Callable

import pygame

from game.platform.desktop import clipboard, fonts, viewer
from game.platform.desktop.loop import run_loop
from game.platform.desktop.outbox import Outbox
from game.platform.desktop.sound import Sounds
from game.platform.desktop.speech import Speech
from game.platform.desktop.storage import DiskStorage
from game.platform.desktop.window import Window
from game.platform.interface import Platform, Program


def desktop(window: Window, speech: Speech | None = None) -> Platform:
    storage = DiskStorage()
    outbox = Outbox(storage.path)
    speech = speech or Speech()
    return Platform(window, fonts, Sounds(), clipboard, viewer, storage, outbox, speech)


def run_on_desktop(start: Callable[[Platform], Program]) -> None:
    """Raises NoScreenError."""
    window = Window()
    speech = Speech(window.languages)
    try:
        run_loop(start(desktop(window, speech)))
    finally:
        window.close()
        # On macOS the voice hands each call to this thread, which takes them with its events.
        speech.close(meanwhile=pygame.event.pump)
        pygame.quit()
