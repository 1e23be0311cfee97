"""The way back from a forgotten PIN: ask, wait a day, and work out a long sum.

A child can follow any steps that a screen gives. So these show nothing secret, and take long
enough for a grown-up who knows the PIN to call them off, just by entering it.
"""

import math
import time
from dataclasses import replace
from functools import partial

from game.language.messages import msg, plural, sentences
from game.saves.store import Store
from game.scene.base import Services
from game.scene.dialog import Answer, Dialog
from game.ui.page import Action

HOUR = 3600
WAIT = 24 * HOUR
LAPSE = WAIT + 7 * 24 * HOUR  # so that an idle tap does not leave the way open for good

TITLE = msg("A forgotten PIN")


def offer_way_back(services: Services, ask_long_sum: Action) -> None:
    asked = services.store.settings.pin_forgotten
    waited = int(time.time()) - asked
    if not asked or not 0 <= waited < LAPSE:
        _offer_wait(services)
    elif waited < WAIT:
        _tell_wait(services, WAIT - waited)
    else:
        ask_long_sum()


def keep_pin(store: Store) -> None:
    """Somebody has entered it, so it is not forgotten."""
    if store.settings.pin_forgotten:
        store.settings = replace(store.settings, pin_forgotten=0)
        store.notices.append(
            msg("Somebody asked to take the PIN off. You entered it, so it stays.")
        )


def take_pin_off(store: Store) -> None:
    store.settings = replace(store.settings, pin="", pin_forgotten=0)
    store.notices.append(msg("The PIN is off. You can choose a new one in This computer."))


def _offer_wait(services: Services) -> None:
    text = msg(
        "A grown-up can take the PIN off after waiting a day. No games or players are lost. "
        "Entering the PIN before then stops the wait."
    )
    answers = (
        Answer("cancel", msg("Cancel")),
        Answer("wait", msg("Start the wait"), partial(_start_wait, services)),
    )
    services.stack.push(Dialog(services, TITLE, text, answers))


def _start_wait(services: Services) -> None:
    services.store.settings = replace(services.store.settings, pin_forgotten=int(time.time()))
    _tell_wait(services, WAIT)


def _tell_wait(services: Services, seconds: int) -> None:
    when = plural(
        "Come back in {count} hour, and choose “Forgotten it?” again.",
        "Come back in {count} hours, and choose “Forgotten it?” again.",
        math.ceil(seconds / HOUR),
    )
    text = sentences(when, msg("You then have a week to take the PIN off."))
    services.stack.push(Dialog(services, TITLE, text))
