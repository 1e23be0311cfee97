"""Hands the player's input to the frame that is on the screen."""

from collections import deque
from pathlib import Path

from game.platform.input import (
    Chosen,
    Finger,
    Followed,
    Input,
    Key,
    Plugged,
    Pointer,
    Touch,
    Typed,
    WindowChange,
)
from game.play.kit import GameServices
from game.shell.display import Display
from game.ui.controls import Controls
from game.ui.page import Target


class Router:
    def __init__(self, services: GameServices, controls: Controls, display: Display) -> None:
        self._services = services
        self._controls = controls
        self._display = display
        self._waiting: deque[Input] = deque()
        self.is_prompted = False  # the player has pressed or chosen something in this frame

    def take(self, inputs: list[Input]) -> None:
        self._waiting += inputs

    def answer(self) -> None:
        """One action a frame. What follows it waits for a frame that shows its effect."""
        self.is_prompted = False
        if self._display.scene is not self._services.stack.top:
            return
        waiting, self._waiting = self._waiting, deque()  # an error drops the rest
        while waiting:
            self._display.is_stale = True
            if self._is_taken_at_once(given := waiting.popleft()):
                self.is_prompted = True
            elif self._has_acted_on(given):
                if waiting and isinstance(waiting[0], Typed):
                    waiting.popleft()  # a key that has acted does not type as well
                break
        self._waiting = waiting

    def _is_taken_at_once(self, given: Input) -> bool:
        """Where two play at the same time, every press counts, and none waits for another."""
        is_scanning, scene = self._display.scanner is not None, self._services.stack.top
        match given:
            case Key() if not self._controls.is_away and not (is_scanning and given.is_pad_button):
                return scene.takes_at_once(given)
            case Pointer(Touch.DOWN, pixel) | Finger(pixel) if self._controls.is_settled:
                target = self._display.page.target_at(pixel)
                if target and target.is_instant and not is_scanning:
                    target.action()
                    return True
        return False

    def _has_acted_on(self, given: Input) -> bool:
        controls, page = self._controls, self._display.page
        if (scanner := self._display.scanner) and scanner.claims(given):
            if not scanner.is_press(given):
                return False
            self._hurry()
            self._fire(scanner.press(page))
            return True
        match given:
            case Pointer() if not controls.is_echo(given, page):
                if given.touch is Touch.DOWN:
                    self._hurry()
                return self._fire(controls.point(given, page))
            case Key() if not self._services.stack.top.heeds(given):
                pass
            case Plugged(pads):
                self._services.pads.plug(pads)
            case Key(name, is_repeat, digit):
                meant = name if page.target_for_key(name) else digit or name
                return self._press(Key(meant, is_repeat))
            case Typed() if (focused := controls.focused(page)) and focused.on_text:
                focused.on_text(given)
            case Chosen(id) if target := page.find(id):
                self._services.has_used_signposts = True
                self._hurry()
                page.focus.id = id if target.focusable else page.focus.id
                return self._fire(target)
            case WindowChange():
                controls.follow(given)
            case Followed(fragment):
                from game.links.following import follow_link

                follow_link(self._services, fragment)
                return True
            case Path():
                from game.shell.opening import open_file

                open_file(self._services, given)
                return True
        return False

    def _press(self, key: Key) -> bool:
        page, scene = self._display.page, self._services.stack.top
        if self._controls.is_echo(key, page):
            return False
        self._hurry()
        if key.name == "space" and not (scene.space_chooses or page.target_for_key("space")):
            return False
        return self._fire(self._controls.press_key(key.name, page))

    def _hurry(self) -> None:
        self.is_prompted = True
        self._display.glide.finish()
        self._display.hand.point_again()
        scene = self._services.stack.top
        if scene.must_be_seen:
            self._controls.wait_out_tapping()
        scene.hurry()

    def _fire(self, target: Target | None) -> bool:
        if target:
            self.is_prompted = True
            if self._display.page.pointed:
                self._display.page.focus.id = None  # back to the hand, wherever that goes
            target.action()
            if target.sound:
                self._services.audio.play(target.sound)
        return target is not None
