"""The mute button, and the keys that work on every screen."""

from dataclasses import replace
from functools import partial

from game.language.messages import msg
from game.screens.kit import GameServices
from game.screens.reading_aloud import bind_reading_keys, draw_say_again, has_own_voice
from game.screens.rules import RulesScene
from game.ui.page import Page
from game.ui.states import OFF, ON
from game.ui.theme import Box
from game.ui.widgets import button

MUTE = Box(1208, 18, 48, 48)
# No screen has room for another button, so the two share the corner.
SMALL_MUTE, SAY_AGAIN = Box(1208, 2, 64, 34), Box(1208, 43, 64, 34)


def draw_common_controls(page: Page, services: GameServices) -> None:
    symbol, state = ("muted", OFF) if services.store.settings.muted else ("sound", ON)
    toggle = partial(_toggle_mute, services)
    is_reading = has_own_voice(services)
    box = SMALL_MUTE if is_reading else MUTE
    button(page, box, "mute", msg("Sound"), toggle, symbol=symbol, state=state, keys=("m",))
    if is_reading:
        draw_say_again(page, SAY_AGAIN, services)
    bind_reading_keys(page, services)
    page.bind("f11", lambda: services.set_fullscreen(not services.window.is_fullscreen))
    page.bind("f1", partial(_show_rules, services))
    if services.store.settings.one_switch:
        page.bind("f8", partial(_end_one_switch, services))
    page.bind("escape", services.stack.top.back)


def _toggle_mute(services: GameServices) -> None:
    store = services.store
    store.settings = replace(store.settings, muted=not store.settings.muted)
    if store.settings.muted:
        services.platform.sounds.stop()


def _end_one_switch(services: GameServices) -> None:
    services.store.settings = replace(services.store.settings, one_switch=False)


def _show_rules(services: GameServices) -> None:
    stack = services.stack
    if not isinstance(stack.top, RulesScene):
        stack.push(RulesScene(services, (stack.backdrop or stack.top).game))
