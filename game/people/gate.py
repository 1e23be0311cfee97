"""The grown-ups' gate: a hard sum, or their PIN. It guards against slips, and is no security."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from game.language.messages import Text, msg
from game.people.forgotten_pin import keep_pin, offer_way_back, take_pin_off
from game.scene.base import Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.colours import GOLD, SOFT, TABLE
from game.ui.geometry import BUTTON_RADIUS, Box, columns, grid
from game.ui.page import Action, Guard, Page
from game.ui.widgets import button

PIN_DIGITS = 4
FACTORS = (range(21, 50), range(6, 10))  # every product has three digits
LONG_FACTORS = (range(312, 990), range(43, 98))  # five digits, for a forgotten PIN
TRIES = 3


class DigitPad(Scene):
    """Hands over the digits as soon as there are enough."""

    is_overlay = True

    def __init__(
        self, services: Services, title: Text, note: Text, length: int, use: Callable[[str], object]
    ) -> None:
        super().__init__(services)
        self.note, self.question, self.is_urgent = note, "", False
        self.help: Action | None = None
        self._title, self._length, self._use = title, length, use
        self._digits = ""

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 680, 560, self._title)
        page.rounded(slate := room.move_to(height=76), TABLE, BUTTON_RADIUS)
        typed = self._digits if self.question else "•" * len(self._digits)
        page.text(self.question + " ".join(typed.ljust(self._length, "_")), slate, 44)
        page.say(self.question)
        line = Box(room.x, room.y + 84, room.width, 60)
        page.text(
            self.note, line, 21, GOLD if self.is_urgent else SOFT, bold=False, wrap=True, aloud=True
        )
        pad = Box(room.x, room.y + 156, room.width, 170)
        with page.in_order(pad):
            for digit, key in zip("1234567890", grid(pad, 5, 2, 16), strict=True):
                add = partial(self._add, digit)
                button(page, key, ("digit", digit), digit, add, keys=(digit,), guard=Guard.NONE)
        foot = Box(room.x, room.bottom - 62, room.width, 62)
        cancel, *spare, erase = columns(foot, 3 if self.help else 2, 16)
        button(page, cancel, "cancel", msg("Cancel"), self.back)
        if self.help:
            button(page, spare[0], "forgotten", msg("Forgotten it?"), self.help)
        label, keys = msg("Erase"), ("backspace",)
        button(
            page, erase, "erase", label, self._erase, symbol="erase", keys=keys, guard=Guard.NONE
        )

    def _add(self, digit: str) -> None:
        self._digits += digit
        if len(self._digits) == self._length:
            digits, self._digits = self._digits, ""
            self._use(digits)

    def _erase(self) -> None:
        self._digits = self._digits[:-1]


class GateScene(DigitPad):
    def __init__(self, services: Services, action: Action) -> None:
        self._action, self._pin, self._misses = action, services.store.settings.pin, 0
        self._answer = self._pin
        note = msg("Enter your PIN.") if self._pin else msg("Work this out to go on.")
        super().__init__(services, msg("For grown-ups"), note, len(self._pin), self._check)
        if self._pin:
            self.help = partial(offer_way_back, services, self._ask_long_sum)
        else:
            self._ask_sum(FACTORS)

    def _ask_sum(self, factors: tuple[range, range]) -> None:
        one, other = map(Random().choice, factors)
        self.question, self._answer = f"{one} × {other} = ", str(one * other)
        self._factors, self._length, self._digits = factors, len(self._answer), ""

    def _ask_long_sum(self) -> None:
        self.note, self.is_urgent = msg("Work this out to take the PIN off."), False
        self.help, self._misses = None, 0
        self._ask_sum(LONG_FACTORS)

    def _check(self, digits: str) -> None:
        self._misses += digits != self._answer
        if digits == self._answer:
            self.stack.pop()
            self._let_in()
        elif self._misses == TRIES:  # so that tapping away at it leads nowhere
            self.stack.pop()
        else:
            self.note, self.is_urgent = msg("That is not it. Please ask a grown-up."), True
            if self.question:
                self._ask_sum(self._factors)

    def _let_in(self) -> None:
        if self._pin and self.question:
            take_pin_off(self.store)
        elif self._pin:
            keep_pin(self.store)
        self._action()


def behind_gate(services: Services, action: Action) -> None:
    services.stack.push(GateScene(services, action))


def guarded(services: Services, action: Action) -> None:
    """For what a child may do alone on a family's computer, and only with a grown-up elsewhere."""
    if services.store.visit.is_guarded:
        behind_gate(services, action)
    else:
        action()


def choose_pin(services: Services) -> None:
    """It is asked for twice, so that a slip of the finger locks nobody out."""
    first = ""

    def take(digits: str) -> None:
        nonlocal first
        if digits == first:
            services.store.settings = replace(services.store.settings, pin=digits, pin_forgotten=0)
            services.stack.pop()
        elif first:
            first, pad.note, pad.is_urgent = "", msg("Those two differ. Start again."), True
        else:
            first, pad.note, pad.is_urgent = digits, msg("Enter it once more."), False

    pad = DigitPad(services, msg("Choose a PIN"), msg("Any four digits."), PIN_DIGITS, take)
    services.stack.push(pad)
