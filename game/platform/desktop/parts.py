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


def desktop(window: Window) -> Platform:
    storage = DiskStorage()
    outbox = Outbox(storage.path)
    return Platform(window, fonts, Sounds(), clipboard, viewer, storage, outbox, Speech())


def run_on_desktop(start: Callable[[Platform], Program]) -> None:
    """Raises NoScreenError."""
    platform = desktop(Window())
    try:
        run_loop(start(platform))
    finally:
        pygame.quit()
