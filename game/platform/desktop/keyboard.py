"""Keys, named by what they type on the player's layout, and text for a field."""

import sys

import pygame

from game.platform.input import CHANGED_BY_SHIFT, Key, Typed, home_key_label, name_of_key
from game.platform.strokes import Area

REPEAT_MILLISECONDS = (400, 80)  # before the first repeat of a held key, and between repeats

_NAMED_KEYS = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_TAB: "tab",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "pageup",
    pygame.K_PAGEDOWN: "pagedown",
    pygame.K_F1: "f1",
    pygame.K_F2: "f2",
    pygame.K_F3: "f3",
    pygame.K_F8: "f8",
    pygame.K_F11: "f11",
}
# By scancode: what the key in that place says on an American keyboard.
_LETTER_AT = {pygame.KSCAN_A + n: letter for n, letter in enumerate("abcdefghijklmnopqrstuvwxyz")}
_DIGIT_AT = {
    first + n: digit
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for n, digit in enumerate("1234567890")
}
HOME_SCANCODES = (
    *(pygame.KSCAN_A, pygame.KSCAN_S, pygame.KSCAN_D, pygame.KSCAN_F),
    *(pygame.KSCAN_J, pygame.KSCAN_K, pygame.KSCAN_L, pygame.KSCAN_SEMICOLON),
)
_KEY_CODES = range(0x21, 0x1100)  # the alphabets that keyboards have, up to Georgian
_SCANCODES = range(512)
_ALT = pygame.KMOD_ALT | pygame.KMOD_MODE
_CONTROL = pygame.KMOD_CTRL | pygame.KMOD_GUI


def _is_command(press: pygame.Event) -> bool:
    return bool(press.mod & _CONTROL) and not (press.mod & _ALT)  # Ctrl+Alt is AltGr on Windows


def _key_for(press: pygame.Event, has_typed: bool) -> Key | None:
    shift = "shift+" if (press.mod & pygame.KMOD_SHIFT) else ""
    unshifted = chr(press.key) if press.key <= sys.maxunicode else ""
    name = _NAMED_KEYS.get(press.key)
    if _is_command(press):
        name = name or _name_of(unshifted, press.scancode)
        return Key(f"ctrl+{shift}{name}") if name else None
    is_alt = (press.mod & pygame.KMOD_LALT) and not (press.mod & _CONTROL)
    if is_alt or (name and (press.mod & _ALT)):  # Alt+Tab is not ours
        return None
    if name:
        return Key(shift + name if name in CHANGED_BY_SHIFT else name)
    if shift or (press.mod & _ALT):
        # With no text to go by, as for a dead key, pygame reports the key's unshifted letter.
        is_guess = not has_typed and press.unicode == unshifted and not unshifted.isalpha()
        name = None if is_guess else _name_of(press.unicode or unshifted, press.scancode)
        return Key(name) if name else None
    # French and Czech digits need Shift, and the number pad's need Num Lock. Here they do not.
    digit = _DIGIT_AT.get(press.scancode)
    name = _name_of(press.unicode or unshifted, press.scancode) or digit
    return Key(name, digit=None if name.isdecimal() else digit) if name else None


def _name_of(typed: str, scancode: int) -> str:
    return name_of_key(typed, _LETTER_AT.get(scancode, ""))


def _home_keys() -> list[str]:
    """pygame can only look up a key's place by what it types, so every letter is tried."""
    place_of = pygame.key.ScancodeWrapper(_SCANCODES)  # type: ignore[arg-type]
    typed: dict[int, str] = {place_of[code]: chr(code) for code in _KEY_CODES}
    return [home_key_label(n, typed.get(place, "")) for n, place in enumerate(HOME_SCANCODES)]


class Keyboard:
    def __init__(self) -> None:
        self._held: set[tuple[int, int]] = set()
        self._is_commanding = False
        self._field: Area | None = None
        self._hears_letters = True
        self._home_keys: list[str] = []
        pygame.key.set_repeat(*REPEAT_MILLISECONDS)
        self._listen()

    @property
    def home_keys(self) -> list[str]:
        self._home_keys = self._home_keys or _home_keys()
        return self._home_keys

    def type_into(self, field: Area | None) -> None:
        if field != self._field:
            self._field = field
            self._listen()

    def read(self, event: pygame.Event, following: pygame.Event | None) -> Key | Typed | None:
        has_typed = following is not None and following.type == pygame.TEXTINPUT
        match event.type:
            case pygame.KEYDOWN:
                is_repeat = (event.key, event.scancode) in self._held
                self._held.add((event.key, event.scancode))
                self._is_commanding = _is_command(event)
                key = _key_for(event, has_typed)
                if event.scancode in HOME_SCANCODES and not self._is_commanding:
                    key = (key or Key(""))._replace(home=HOME_SCANCODES.index(event.scancode))
                return key._replace(is_repeat=is_repeat) if key else None
            case pygame.KEYUP:
                self._held.discard((event.key, event.scancode))
                self._is_commanding = False
            case pygame.TEXTINPUT if not self._is_commanding:  # X11 types a Cyrillic Ctrl+V too
                return Typed(event.text)
            case pygame.TEXTEDITING if self._field:
                return Typed(event.text, is_composing=True)
            case pygame.TEXTEDITING if event.text:
                # Fcitx takes keys for as long as SDL hears letters. macOS passes them on anyway.
                self._hears_letters = pygame.display.get_driver() == "cocoa"
                self._listen()
            case pygame.KEYMAPCHANGED:
                self._home_keys = []
            case pygame.WINDOWFOCUSGAINED:  # SDL has switched the input method on again
                self._listen()
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
                self._is_commanding = False
                return Typed("", is_composing=True)
        return None

    def _listen(self) -> None:
        """An input method is on only in a field. Elsewhere keys must still say what they type."""
        pygame.key.stop_text_input()  # which also drops a composition
        if self._field:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect(self._field)
        elif pygame.display.get_driver() == "cocoa":  # which has no letters without it
            pygame.key.start_text_input()
        elif self._hears_letters:
            pygame.event.set_allowed(None)  # the only call that reaches SDL's own text events
            pygame.event.set_blocked(pygame.SYSWMEVENT)
