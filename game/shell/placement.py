"""The window's size from one launch to the next."""

from dataclasses import replace

from game.platform.interface import Placement, Window
from game.saves.store import Store


def show_as_it_was_left(window: Window, store: Store) -> None:
    window.show(Placement(store.settings.window, store.settings.maximised))
    window.set_fullscreen(store.settings.fullscreen)


def remember_placement(window: Window, store: Store) -> None:
    settings, (size, is_maximised) = store.settings, window.placement
    size = settings.window if is_maximised else size
    if (size, is_maximised) != (settings.window, settings.maximised):
        store.settings = replace(settings, window=size, maximised=is_maximised)
