"""pygame's events, boiled down to the few kinds of input that screens understand."""

from pathlib import Path

import pygame

from game.platform.desktop.gamepad import Gamepads
from game.platform.input import Input, Key, Pointer, Touch, Typed, WindowChange

REPEAT_MILLISECONDS = (400, 80)  # before the first repeat of a held key, and between repeats

_WINDOW_CHANGES = {
    pygame.QUIT: WindowChange.CLOSING,
    pygame.WINDOWCLOSE: WindowChange.CLOSING,
    pygame.WINDOWMINIMIZED: WindowChange.HIDDEN,
    pygame.WINDOWEXPOSED: WindowChange.SHOWN,
    pygame.WINDOWRESTORED: WindowChange.SHOWN,
    pygame.WINDOWMAXIMIZED: WindowChange.SHOWN,
    pygame.WINDOWSIZECHANGED: WindowChange.RESIZED,
}
_TOUCHES = {pygame.MOUSEBUTTONDOWN: Touch.DOWN, pygame.MOUSEBUTTONUP: Touch.UP}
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
    pygame.K_F11: "f11",
    pygame.K_KP_PLUS: "+",
    pygame.K_PLUS: "+",
    pygame.K_EQUALS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_MINUS: "-",
    pygame.K_COMMA: ",",
}
# By physical key: on AZERTY the top row types & é " without Shift, and its 6 types a minus.
_DIGIT_KEYS = {
    first + place: digit
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1)
    for place, digit in enumerate("1234567890")
}


def _plain_name(event: pygame.Event) -> str | None:
    if event.scancode in _DIGIT_KEYS:
        return _DIGIT_KEYS[event.scancode]
    if event.unicode in ("+", "-", "."):
        return str(event.unicode)
    if event.key in _NAMED_KEYS:
        return _NAMED_KEYS[event.key]
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    if event.key > pygame.K_DELETE and pygame.KSCAN_A <= event.scancode <= pygame.KSCAN_Z:
        return chr(pygame.K_a + event.scancode - pygame.KSCAN_A)  # a layout with no Latin letters
    return "-" if event.scancode == pygame.KSCAN_MINUS else None


def key_name(event: pygame.Event) -> str | None:
    name = _plain_name(event)
    if name is None or event.mod & pygame.KMOD_ALT:  # Alt+Tab and AltGr are not ours
        return None
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return f"ctrl+{shift}{name}"
    return shift + name if name == "tab" else name


class InputReader:
    def __init__(self) -> None:
        self.gamepads = Gamepads()
        self._held: set[tuple[int, int]] = set()
        pygame.key.set_repeat(*REPEAT_MILLISECONDS)

    def read(self, event: pygame.Event) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Pointer(Touch.MOVE, event.pos)
            case pygame.WINDOWLEAVE:
                return Pointer(Touch.MOVE, (-1, -1))
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == 1:
                return Pointer(_TOUCHES[event.type], event.pos)
            case pygame.MOUSEWHEEL if event.y:
                return Key("wheelup" if event.y > 0 else "wheeldown")
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.DROPFILE:
                return Path(event.file)
            case pygame.KEYDOWN:
                is_repeat = (event.key, event.scancode) in self._held
                self._held.add((event.key, event.scancode))
                name = key_name(event)
                return Key(name, is_repeat) if name else None
            case pygame.KEYUP:
                self._held.discard((event.key, event.scancode))
            case pygame.WINDOWFOCUSLOST:
                self._held.clear()
        name = self.gamepads.key_for(event)
        return Key(name) if name else _WINDOW_CHANGES.get(event.type)
