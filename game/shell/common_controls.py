"""The buttons for sound and speech, and the keys that work on every screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.art.furniture import round_button
from game.language.messages import Text, msg
from game.play.kit import GameServices
from game.play.rules_pages import RulesScene
from game.scene.base import Services
from game.scene.frame import MUTE
from game.ui.geometry import STAGE, Box, Point, rows
from game.ui.page import Guard, Page
from game.ui.widgets import OFF, ON, button

# No screen has room for another button, so the two share the corner.
_corner, _ = STAGE.inset(left=MUTE.left, top=2, right=8).cut_top(75)
SMALL_MUTE, UNDER_MUTE = rows(_corner, 2, 7)


SWITCH_KEY, AGAIN_KEY = "f2", "f3"
SAY_AGAIN = msg("Say it again")
NOW_READING = msg("I will read to you. F3 says it again, and F2 stops me.")


def draw_common_controls(page: Page, services: GameServices) -> None:
    if page.felt:
        page.bind("m", services.toggle_mute)
        if has_own_voice(services):
            _draw_say_again(page, round_button, services.stack.top.speech_button, services)
    else:
        _draw_corner(page, services)
    bind_reading_keys(page, services)
    page.bind("f11", lambda: services.set_fullscreen(not services.window.is_fullscreen))
    page.bind("f1", partial(_show_rules, services))
    if services.store.settings.one_switch:
        page.bind("f8", partial(_end_one_switch, services))
    page.bind("escape", services.stack.top.back)


def _draw_corner(page: Page, services: Services) -> None:
    symbol, state = ("muted", OFF) if services.store.settings.muted else ("sound", ON)
    is_reading, toggle = has_own_voice(services), services.toggle_mute
    box = SMALL_MUTE if is_reading else MUTE
    button(page, box, "mute", msg("Sound"), toggle, symbol=symbol, state=state, keys=("m",))
    if is_reading:
        _draw_say_again(page, button, UNDER_MUTE, services)


def _end_one_switch(services: GameServices) -> None:
    services.store.settings = replace(services.store.settings, one_switch=False)


def _show_rules(services: GameServices) -> None:
    stack = services.stack
    if not isinstance(stack.top, RulesScene):
        stack.push(RulesScene(services, (stack.backdrop or stack.top).game))


def has_own_voice(services: Services) -> bool:
    speech, language = services.platform.speech, services.language.code
    return services.store.settings.read_aloud and speech.has_voice(language) is not False


def _draw_say_again(
    page: Page, draw: Callable[..., None], place: Box | Point, services: Services
) -> None:
    again = None if services.store.settings.muted else partial(_say_again, page.lines, services)
    draw(page, place, "say again", SAY_AGAIN, again, symbol="speech", guard=Guard.BRIEF, sound=None)


def bind_reading_keys(page: Page, services: Services) -> None:
    page.bind(SWITCH_KEY, partial(_switch, services))
    page.bind(AGAIN_KEY, partial(_say_again, page.lines, services))


def _say_again(lines: list[Text], services: Services) -> None:
    """Not given the page: one that its own target holds lingers, and collecting it drops frames."""
    services.say(*lines)


def _switch(services: Services) -> None:
    """Somebody who cannot see the mute button must still hear that the key has worked."""
    services.toggle_reading()
    if services.is_reading_aloud:
        services.say(NOW_READING)
    services.audio.play("click")
