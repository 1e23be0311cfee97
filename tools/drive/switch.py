"""A player who has one switch, and who presses it when the mark comes to what they want."""

from collections.abc import Callable, Hashable
from functools import partial

from game.shell.scanning.scanner import WAY_OUT
from tools.drive.robot import LONG_FRAME, PATIENCE, Robot


class SwitchPlayer:
    def __init__(self, robot: Robot, press: Callable[[], None] | None = None) -> None:
        self._robot = robot
        self._press = press or partial(robot.strike, "space")
        self.presses = 0

    @property
    def marked(self) -> Hashable:
        attention = self._robot.app.page.attention
        return attention.focused if attention.by_keys else None

    def press(self) -> None:
        self._press()
        self.presses += 1
        self._robot.settle()

    def wait_for(self, id: Hashable) -> None:
        """Enter each marked group that lies round it, until it is marked itself."""
        entered: list[Hashable] = []
        for _ in range(PATIENCE):
            if self.marked == id:
                return
            if self._is_in_marked_group(id) and self.marked not in entered:
                entered.append(self.marked)
                self.press()
            elif self.marked == WAY_OUT.id:  # the group only lay round it
                self.press()
            else:
                self._robot.wait(LONG_FRAME)
        raise TimeoutError(f"The mark never came to {id!r}, on this screen: {self._robot.words}")

    def choose(self, *ids: Hashable) -> None:
        for id in ids:
            self.wait_for(id)
            self.press()

    def _is_in_marked_group(self, id: Hashable) -> bool:
        page = self._robot.app.page
        group, wanted = page.find(self.marked), page.find(id)
        if not (group and wanted) or group.focusable or group.id == WAY_OUT.id:
            return False
        return group.box.inflate(1, 1).contains(wanted.box)
