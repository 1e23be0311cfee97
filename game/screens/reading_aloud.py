"""The controls of "Read to me" that every screen has."""

from dataclasses import replace
from functools import partial

from game.language.messages import Text, msg
from game.screens.base import Services
from game.ui.page import Guard, Page
from game.ui.theme import Box
from game.ui.widgets import button

SWITCH_KEY, AGAIN_KEY = "f2", "f3"
SAY_AGAIN = msg("Say it again")
NOW_READING = msg("I will read to you. F3 says it again, and F2 stops me.")


def has_own_voice(services: Services) -> bool:
    speech, language = services.platform.speech, services.language.code
    return services.store.settings.read_aloud and speech.has_voice(language) is not False


def draw_say_again(page: Page, box: Box, services: Services) -> None:
    again = None if services.store.settings.muted else partial(_say_again, page.lines, services)
    button(page, box, "say again", SAY_AGAIN, again, symbol="speech", guard=Guard.BRIEF, sound=None)


def bind_reading_keys(page: Page, services: Services) -> None:
    page.bind(SWITCH_KEY, partial(_switch, services))
    page.bind(AGAIN_KEY, partial(_say_again, page.lines, services))


def _say_again(lines: list[Text], services: Services) -> None:
    """Not given the page: one that its own target holds lingers, and collecting it drops frames."""
    services.say(*lines)


def _switch(services: Services) -> None:
    """Somebody who cannot see the mute button must still hear that the key has worked."""
    store = services.store
    if store.settings.read_aloud and not store.settings.muted:
        store.settings = replace(store.settings, read_aloud=False)
    else:
        store.settings = replace(store.settings, read_aloud=True, muted=False)
        services.say(NOW_READING)
    services.audio.play("click")
