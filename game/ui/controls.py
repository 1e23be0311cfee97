"""Which target of the frame on screen the pointer or a key chooses: one gesture, one action."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from game.platform.input import Key, Pointer, Touch, WindowChange
from game.ui.editing import EDITING_KEYS
from game.ui.focus import MOVING_KEYS, next_focus, primary_target
from game.ui.geometry import Point
from game.ui.page import Attention, Grab, Guard, Page, Target

DOUBLE_PRESS_SECONDS = 0.3
TAPPING_SECONDS = 1.2  # between the taps of somebody who is hurrying the game along
LONGEST_TAPPING = 5.0  # after which they are taken to mean it
FOCUSING_SECONDS = 0.2  # between the window getting the focus and the click that gave it
STILL_DISTANCE = 10  # stage units that a hand may slip within one click or double click
REPEATING_KEYS = MOVING_KEYS | EDITING_KEYS | {"pageup", "pagedown"}


class _Press(NamedTuple):
    target: Target
    page: Page  # as it was when pressed: the table may glide before the button comes up
    pixel: Point


class Controls:
    def __init__(self) -> None:
        self._by_keys = False
        self._pixel: Point = (-1, -1)
        self._is_hovering = True  # not after a tap: a finger that has lifted is nowhere
        self._press: _Press | None = None
        self._now = 0.0
        self._last_click: tuple[float, Point] = (-math.inf, (0, 0))
        self._last_key: tuple[float, str] = (-math.inf, "")
        self._last_fired: Hashable = None
        self._tapping_ends = -math.inf
        self._away_until = -math.inf

    @property
    def is_away(self) -> bool:
        """The window has lost the focus."""
        return self._away_until == math.inf

    @property
    def is_settled(self) -> bool:
        """The window has had the focus for so long that a click cannot be the one that gave it."""
        return self._now >= self._away_until

    def tick(self, seconds: float) -> None:
        self._now += seconds

    def let_go(self) -> None:
        """Forget a press, so that its release does nothing."""
        self._press = None

    def follow(self, change: WindowChange) -> None:
        if change is WindowChange.FOCUS_LOST:
            self._away_until = math.inf
        elif change is WindowChange.FOCUS_GAINED:
            self._away_until = min(self._away_until, self._now + FOCUSING_SECONDS)
        if change in (WindowChange.FOCUS_LOST, WindowChange.RESIZED):
            self.let_go()

    def wait_out_tapping(self) -> None:
        """Taps that began on the screen before count for nothing here, until they pause or move."""
        self._tapping_ends = self._now + LONGEST_TAPPING

    def show_focus(self, is_shown: bool) -> None:
        """For a scan, in which the pointer's place means nothing."""
        self._by_keys, self._is_hovering = is_shown, False

    def focused(self, page: Page) -> Target | None:
        return page.find(page.focus.id) or page.pointed or primary_target(page.targets)

    def attention(self, page: Page) -> Attention:
        hovered, focused, press = page.target_at(self._pixel), self.focused(page), self._press
        can_drag = press and (press.target.draggable or press.target.carry_to)
        is_dragging = press and can_drag and self._has_left(press.pixel, page)
        return Attention(
            hovered=hovered.id if hovered and self._is_hovering and not self._by_keys else None,
            pressed=press.target.id if press else None,
            focused=focused.id if focused else None,
            by_keys=self._by_keys,
            dragged_to=page.to_stage(self._pixel) if is_dragging else None,
            last_tap=page.to_stage(self._last_click[1]),
        )

    def is_echo(self, given: Pointer | Key, page: Page) -> bool:
        """Whether this only focuses the window, ends a double click, or is a held key."""
        if isinstance(given, Pointer):
            has_moved, self._pixel = given.pixel != self._pixel, given.pixel
            self._is_hovering = given.touch is not Touch.UP and (self._is_hovering or has_moved)
            if given.touch is Touch.DOWN and not self.is_settled:
                self._away_until, self._last_fired = -math.inf, None
                self._last_click = (self._now, self._pixel)
                return True
        if self._is_still_tapping(given, page):
            return True
        if isinstance(given, Pointer):
            when, where = self._last_click
            is_too_soon = self._now - when < self._guard(page.target_at(given.pixel)).value
            return given.touch is Touch.DOWN and is_too_soon and not self._has_left(where, page)
        if given.name in REPEATING_KEYS:
            return False
        when, name = self._last_key
        again = self._now - when < DOUBLE_PRESS_SECONDS and name == given.name
        is_guarded = self._guard(self._target_for(given.name, page)) is Guard.FULL
        return given.is_repeat or (again and is_guarded)

    def point(self, pointer: Pointer, page: Page) -> Target | None:
        self._pixel = pointer.pixel
        self._by_keys = False
        if pointer.touch is Touch.CANCEL:
            self.let_go()
        chosen = self._pressed(pointer, page) if pointer.touch is Touch.DOWN else None
        press = self._press
        if press and press.target.slide:
            press.target.slide(page.to_stage(pointer.pixel))
        if press and pointer.touch is Touch.UP:
            self._press = None
            chosen = self._released(press, page)
        return chosen

    def press_key(self, key: str, page: Page) -> Target | None:
        focused = self.focused(page)
        self._last_key = (self._now, key)
        self._press = None
        if focused and focused.on_key and focused.on_key(key):
            self._by_keys = True
        elif target := self._target_for(key, page):
            self._by_keys |= key in ("enter", "space") or key.isdigit()
            return self._chosen(target)
        elif key in MOVING_KEYS and any(target.focusable for target in page.targets):
            # The first press only shows where the focus is.
            if not focused or self._by_keys or focused.on_key:
                focused = next_focus(page.targets, focused, key)
            page.focus.id = focused.id
            self._by_keys = True
        return None

    def _is_still_tapping(self, given: Pointer | Key, page: Page) -> bool:
        if self._now >= self._tapping_ends:
            return False
        if isinstance(given, Key):
            when, name = self._last_key
            if name == given.name and self._now - when < TAPPING_SECONDS:
                self._last_key = (self._now, name)
                return True
        elif given.touch is Touch.DOWN:
            when, where = self._last_click
            if not self._has_left(where, page) and self._now - when < TAPPING_SECONDS:
                self._last_click = (self._now, self._pixel)
                return True
        else:
            return False
        self._tapping_ends = -math.inf
        return False

    def _target_for(self, key: str, page: Page) -> Target | None:
        bound = page.target_for_key(key)
        return bound or (self.focused(page) if key in ("enter", "space") else None)

    def _guard(self, target: Target | None) -> Guard:
        """Whatever has newly come under the hand is guarded in full."""
        return target.guard if target and target.id == self._last_fired else Guard.FULL

    def _pressed(self, pointer: Pointer, page: Page) -> Target | None:
        target = page.target_at(self._pixel)
        page.focus.id = target.id if target and target.on_key else None
        when, where = self._last_click
        is_double = self._now - when < Guard.FULL.value and not self._has_left(where, page)
        self._last_click = (self._now, self._pixel)
        self._last_fired = None
        if target and target.grab:
            self._last_fired = target.id
            target.grab(Grab(page.to_stage(self._pixel), pointer.with_shift, is_double))
        self._press = _Press(target, page, self._pixel) if target else None
        return self._chosen(target) if target and target.draggable else None

    def _released(self, press: _Press, page: Page) -> Target | None:
        if press.target.draggable:
            zone = page.target_at(self._pixel)
            if zone and zone.drop_zone:
                self._last_click = (self._now, self._pixel)
                return self._chosen(zone)
            return None
        target = page.find(press.target.id)
        point, goal = press.page.to_stage(self._pixel), press.target.carry_to
        is_on_it = press.target.is_at(point) or (goal and goal.collidepoint(point))
        if target and not target.slide and (is_on_it or not self._has_left(press.pixel, page)):
            self._last_click = (self._now, self._pixel)
            return self._chosen(target)
        return None

    def _chosen(self, target: Target) -> Target:
        self._last_fired = target.id
        return target

    def _has_left(self, pixel: Point, page: Page) -> bool:
        return math.dist(pixel, self._pixel) > STILL_DISTANCE * page.scale
