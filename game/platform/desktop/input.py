"""pygame's events, boiled down to the few kinds of input that screens understand."""

from itertools import zip_longest
from pathlib import Path

import pygame

from game.platform.desktop.gamepad import Gamepads
from game.platform.desktop.keyboard import Keyboard
from game.platform.input import Finger, Input, Key, Pointer, Touch, WindowChange

_WINDOW_CHANGES = {
    pygame.QUIT: WindowChange.CLOSING,
    pygame.WINDOWCLOSE: WindowChange.CLOSING,
    pygame.WINDOWMINIMIZED: WindowChange.HIDDEN,
    pygame.WINDOWEXPOSED: WindowChange.SHOWN,
    pygame.WINDOWRESTORED: WindowChange.SHOWN,
    pygame.WINDOWMAXIMIZED: WindowChange.SHOWN,
    pygame.WINDOWSIZECHANGED: WindowChange.RESIZED,
    pygame.WINDOWFOCUSLOST: WindowChange.FOCUS_LOST,
    pygame.WINDOWFOCUSGAINED: WindowChange.FOCUS_GAINED,
}
_WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
_TOUCHES = {pygame.MOUSEBUTTONDOWN: Touch.DOWN, pygame.MOUSEBUTTONUP: Touch.UP}


def _pixel(event: pygame.Event, density: float) -> tuple[int, int]:
    return round(event.pos[0] * density), round(event.pos[1] * density)


class InputReader:
    def __init__(self) -> None:
        self.gamepads = Gamepads()
        self.keyboard = Keyboard()
        self._first_finger: tuple[int, int] | None = None  # which SDL makes the mouse

    def read(
        self, events: list[pygame.Event], density: float, size: tuple[int, int]
    ) -> list[Input]:
        inputs: list[Input | None] = []
        for event, following in zip_longest(events, events[1:]):
            inputs += self.keyboard.read(event, following), self._other_input(event, density)
            inputs.append(self._other_finger(event, size))
        return [given for given in inputs if given is not None]

    def _other_finger(self, event: pygame.Event, size: tuple[int, int]) -> Finger | None:
        match event.type:
            case pygame.FINGERDOWN if self._first_finger:
                return Finger((round(event.x * size[0]), round(event.y * size[1])))
            case pygame.FINGERDOWN:
                self._first_finger = event.touch_id, event.finger_id
            case pygame.FINGERUP if self._first_finger == (event.touch_id, event.finger_id):
                self._first_finger = None
        return None

    def _other_input(self, event: pygame.Event, density: float) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION:
                return Pointer(Touch.MOVE, _pixel(event, density))
            case pygame.WINDOWLEAVE:
                return Pointer(Touch.CANCEL, (-1, -1))
            case pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP if event.button == 1:
                with_shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
                return Pointer(_TOUCHES[event.type], _pixel(event, density), with_shift)
            case pygame.MOUSEBUTTONDOWN if event.button not in _WHEEL_BUTTONS:
                return Pointer(Touch.CANCEL, _pixel(event, density))
            case pygame.MOUSEWHEEL if event.y:
                return Key("wheelup" if event.y > 0 else "wheeldown")
            case pygame.DROPFILE:
                return Path(event.file)
        return self.gamepads.input_for(event) or _WINDOW_CHANGES.get(event.type)
