"""Steps the focus through a screen's stops, and says what a press of the switch chooses."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial, reduce

from game.language.messages import msg
from game.platform.input import Input, Key, Pointer, Touch
from game.scene.base import Services
from game.shell.scanning.stops import Stop, stops_among, worth_a_stop
from game.ui.colours import GOLD, INK, PAPER
from game.ui.controls import Controls
from game.ui.focus import primary_target
from game.ui.geometry import BUTTON_RADIUS, STAGE, Box, around
from game.ui.icons import icon
from game.ui.page import Action, Guard, Page, Target

SWITCH_KEYS = ("space", "enter")
TREMOR_SECONDS = 0.4  # a press so soon after another was not meant
FIRST_STOP = 1.5  # times as long as the others, since it comes without warning
HELPER_SECONDS = 8.0  # for which any other key stops the scan, and the keys work as usual
LAPS_OF_A_GROUP, LAPS_OF_A_SCREEN = 2, 5  # with no press; then it backs out, or rests
WAY_OUT = Stop("not these")
NEWS = msg("One switch is on: Space, Enter or a click chooses. F8 turns it off.")


@dataclass
class _Round:
    stops: list[Stop]
    group: Stop | None = None  # None for the whole screen
    steps: int = 0

    @property
    def stop(self) -> Stop:
        return self.stops[self.steps % len(self.stops)]

    @property
    def is_spent(self) -> bool:
        return self.steps >= len(self.stops) * (LAPS_OF_A_GROUP if self.group else LAPS_OF_A_SCREEN)


class Scanner:
    def __init__(self, services: Services, controls: Controls) -> None:
        self._services, self._controls = services, controls
        self._rounds: list[_Round] = []  # the screen's, then each group entered; none while waiting
        self._seen: object = None
        self._last_chosen: Target | None = None
        self._is_resting = False
        self._seconds_left = 0.0  # at this stop
        self._since_press = 0.0
        self._helper_seconds = 0.0
        if NEWS not in services.store.notices:
            services.store.notices.append(NEWS)

    def close(self) -> None:
        if NEWS in (notices := self._services.store.notices):
            notices.remove(NEWS)

    # Time

    def tick(self, seconds: float, page: Page, is_speaking: bool) -> bool:
        """After each frame. True if the focus has changed."""
        self._since_press += seconds
        self._helper_seconds -= seconds
        if self._helper_seconds > 0:
            return False
        targets = worth_a_stop(page.targets)
        seen = self._services.stack.top, {target.id for target in targets}
        has_changed, self._seen = seen != self._seen, seen
        if has_changed:
            self._start_again()
        if not self._rounds:
            if self._is_resting or self._must_wait(page):
                return has_changed
            self._rounds = [_Round(stops_among(targets, self._likely(page)))]
            self._arrive(FIRST_STOP)
            return True
        self._seconds_left -= 0 if is_speaking else seconds
        if self._seconds_left > 0:
            return False
        self._step()
        return True

    def _must_wait(self, page: Page) -> bool:
        """Work behind a screen that already offers its next thing, like a review, is no reason."""
        scene = self._services.stack.top
        is_working = scene.tasks.busy and not primary_target(page.targets)
        return is_working or scene.motion.busy or page.drop > 0

    def _likely(self, page: Page) -> list[Hashable]:
        """What the hand shows, what is often pressed twice running, or the usual next thing."""
        last, primary = self._last_chosen, primary_target(page.targets)
        is_repeated = last and last.guard is not Guard.FULL and not last.draggable
        in_order = (page.pointed, last if is_repeated else None, primary)
        return [target.id for target in in_order if target]

    def _step(self) -> None:
        self._rounds[-1].steps += 1
        if self._rounds[-1].is_spent:
            self._leave(len(self._rounds) - 1)
        else:
            self._arrive()

    def _arrive(self, stay: float = 1.0) -> None:
        self._seconds_left = self._services.store.settings.scan_seconds * stay
        self._services.stack.top.focus.id = self._rounds[-1].stop.id
        self._controls.show_focus(True)

    def _enter(self, group: Stop, depth: int) -> None:
        self._rounds[depth:] = [_Round([*group.inside, WAY_OUT], group)]
        self._arrive(FIRST_STOP)

    def _leave(self, depth: int) -> None:
        del self._rounds[depth:]
        if self._rounds:
            self._rounds[-1].steps += 1
            self._arrive(FIRST_STOP)
        else:
            self._start_again()
            self._is_resting = True

    def _start_again(self) -> None:
        self._rounds, self._is_resting = [], False
        self._controls.show_focus(False)

    # Input

    def claims(self, given: Input) -> bool:
        """Whether this belongs to the switch. Any other key is a helper's, and the scan yields."""
        if not isinstance(given, Key):
            return isinstance(given, Pointer)
        if given.is_pad_button or (given.name in SWITCH_KEYS and self._helper_seconds <= 0):
            return True
        if given.name not in SWITCH_KEYS:
            self._yield_to_helper()
        return False

    def is_press(self, given: Input) -> bool:
        is_down = isinstance(given, Pointer) and given.touch is Touch.DOWN
        is_struck = isinstance(given, Key) and not given.is_repeat
        return (is_down or is_struck) and self._since_press >= TREMOR_SECONDS

    def press(self, page: Page) -> Target | None:
        """What the frame on screen marks. With nothing marked, it only wakes the scan."""
        self._since_press = self._helper_seconds = 0.0
        is_marked = self._rounds and page.attention.by_keys
        target = page.find(page.attention.focused) if is_marked else None
        if target is None or target.focusable:  # and so not one of the scan's own
            self._last_chosen = target or self._last_chosen
            self._start_again()
        return target

    def _yield_to_helper(self) -> None:
        if self._rounds:
            now = self._rounds[-1]
            stop = now.group if now.group and now.stop is WAY_OUT else now.stop
            self._services.stack.top.focus.id = stop.target_ids[0]
        self._rounds, self._is_resting, self._helper_seconds = [], False, HELPER_SECONDS

    # Drawing

    def draw(self, page: Page) -> None:
        """A group or the way out becomes a target, so that it is ringed and spoken as any other."""
        if not self._rounds:
            return
        now, depth = self._rounds[-1], len(self._rounds)
        if now.group and (entered := _targets_of(now.group, page)):
            box = _around(entered)
            page.outline(box.inflate(16, 20).move(0, 2), GOLD, BUTTON_RADIUS + 8, 3)
            if now.stop is WAY_OUT:
                _draw_way_out(page, box, partial(self._leave, depth - 1))
        if now.stop.inside and (held := _targets_of(now.stop, page)):
            # Translators: said of a row or a group of buttons, by naming its two ends.
            label = msg("From {first} to {last}", first=held[0].label, last=held[-1].label)
            enter = partial(self._enter, now.stop, depth)
            page.add(
                Target(now.stop.id, label, _around(held), enter, focusable=False, sound="click")
            )


def _targets_of(group: Stop, page: Page) -> list[Target]:
    return [target for id in group.target_ids if (target := page.find(id))]


def _around(targets: list[Target]) -> Box:
    return reduce(Box.union, (target.box for target in targets))


def _draw_way_out(page: Page, group: Box, leave: Action) -> None:
    # Translators: a button that leaves a group of buttons without choosing any of them.
    label, size = msg("Not these"), 30
    width = page.width_of(label, size) + 84
    x = min(max(group.centerx, width / 2 + 24), STAGE.right - width / 2 - 24)
    box = around((x, group.centery), width, 60)
    page.dim_part(group.union(box).inflate(8, 8))
    page.slab(box, PAPER, BUTTON_RADIUS)
    page.sprite(icon("cross", INK), (box.x + 34, box.centery), 40)
    page.text(label, box.inflate(-72, 0).move(24, 0), size, INK)
    page.add(Target(WAY_OUT.id, label, box, leave, focusable=False, sound="click"))
