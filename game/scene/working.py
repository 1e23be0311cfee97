"""A sheet that stays up while long work on the files goes on between frames."""

from collections.abc import Callable, Sequence

from game.engine.tasks import Script
from game.language.messages import Text, msg
from game.saves.text_files import FileError
from game.scene.base import Scene, Services
from game.scene.dialog import Answer, Dialog, draw_sheet
from game.ui.colours import GOLD, TABLE
from game.ui.geometry import Box, around
from game.ui.page import Page
from game.ui.widgets import button

DOTS = 9
STEPS_A_DOT = 60


class WorkingScene(Scene):
    """The work ends it, with `end_with`. Work that changes nothing may be stopped."""

    is_overlay = True

    def __init__(
        self,
        services: Services,
        title: Text,
        work: Callable[["WorkingScene"], Script],
        *,
        can_stop: bool = False,
    ) -> None:
        super().__init__(services)
        self._title, self._can_stop, self._steps = title, can_stop, 0
        self.tasks.start(self._counted(work(self)))

    def back(self) -> None:
        if self._can_stop:
            self.tasks.cancel()
            super().back()

    def end_with(self, title: Text, text: Text, answers: Sequence[Answer] = ()) -> None:
        self.stack.pop()
        self.stack.push(Dialog(self.services, title, text, answers or [Answer("ok", msg("OK"))]))

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 720, 340, self._title)
        for dot in range(DOTS):
            box = around((room.centerx + 44 * (dot - DOTS // 2), room.y + 66), 26)
            page.rounded(box, GOLD if dot == self._steps // STEPS_A_DOT % DOTS else TABLE, 13)
        stop = Box(room.centerx - 160, room.bottom - 62, 320, 62)
        button(page, stop, "stop", msg("Stop"), self.back if self._can_stop else None)

    def _counted(self, work: Script) -> Script:
        for pause in work:
            self._steps += 1
            yield pause


def refuse_if_working(services: Services) -> None:
    """A dropped file must not cut the work short. Raises FileError."""
    if any(isinstance(scene, WorkingScene) for scene in services.stack.scenes):
        raise FileError(msg("The game is busy. Try again when it has finished."))
