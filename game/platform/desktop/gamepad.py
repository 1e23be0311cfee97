"""Gamepads, plugged in at any time, as stand-ins for the keys that move the focus."""

from contextlib import suppress

import pygame
from pygame._sdl2 import controller

from game.platform.input import Face, Key, Plugged

PUSHED, RELEASED = 0.6, 0.3  # two thresholds, so that a trembling stick moves the focus once
AXIS_RANGE = 32768
BUTTON_PRESSES = (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)
OTHER_BUTTON = "button"  # has no job of its own, but serves as a single switch

_MAPPED_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "enter",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_X: "u",
    pygame.CONTROLLER_BUTTON_Y: "h",
    pygame.CONTROLLER_BUTTON_START: "escape",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "shift+tab",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "tab",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_PLAIN_BUTTONS = {0: "enter", 1: "escape"}
_HAT = {(0, 1): "up", (0, -1): "down", (-1, 0): "left", (1, 0): "right"}
_STICK = {0: ("left", "right"), 1: ("up", "down")}


class Gamepads:
    """A pad whose layout SDL knows speaks in controller events, and any other in joystick ones."""

    def __init__(self) -> None:
        self._open: dict[int, object] = {}  # a pad reports only while it is held open
        self._mapped: set[int] = set()
        self._pushed: set[tuple[int, int]] = set()

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def input_for(self, event: pygame.Event) -> Key | Plugged | None:
        if event.type == pygame.JOYDEVICEADDED:
            self._plug_in(event.device_index)
            return Plugged(frozenset(self._open))
        if event.type == pygame.JOYDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            return Plugged(frozenset(self._open))
        if not (name := self._name_for(event)):
            return None
        is_button = event.type in BUTTON_PRESSES
        face = Face.of(event.button) if is_button else None
        return Key(name, is_pad_button=is_button, pad=event.instance_id, face=face)

    def _name_for(self, event: pygame.Event) -> str | None:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN:
                return _MAPPED_BUTTONS.get(event.button, OTHER_BUTTON)
            case pygame.CONTROLLERAXISMOTION:
                return self._stick(event, event.value / AXIS_RANGE)
            case pygame.JOYBUTTONDOWN if event.instance_id not in self._mapped:
                return _PLAIN_BUTTONS.get(event.button, OTHER_BUTTON)
            case pygame.JOYHATMOTION if event.instance_id not in self._mapped:
                return _HAT.get(event.value)
            case pygame.JOYAXISMOTION if event.instance_id not in self._mapped:
                return self._stick(event, event.value)
        return None

    def _plug_in(self, index: int) -> None:
        with suppress(pygame.error):  # it may be gone again already
            joystick = pygame.Joystick(index)
            instance = joystick.get_instance_id()
            self._open[instance] = joystick
            if controller.is_controller(index):
                self._open[instance] = (joystick, controller.Controller(index))
                self._mapped.add(instance)

    def _stick(self, event: pygame.Event, lean: float) -> str | None:
        axis = (event.instance_id, event.axis)
        if abs(lean) < RELEASED:
            self._pushed.discard(axis)
        elif abs(lean) > PUSHED and axis not in self._pushed and event.axis in _STICK:
            self._pushed.add(axis)
            return _STICK[event.axis][lean > 0]
        return None
