"""A question or a message over the screen."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.language.messages import Text, msg
from game.screens.base import Scene, Services
from game.ui.page import Action, Page
from game.ui.theme import BUTTON, PANEL_RADIUS, SOFT, STAGE, Box, around, columns
from game.ui.widgets import button


class Answer(NamedTuple):
    id: str
    label: Text
    action: Action | None = None  # None only closes the dialog
    destroys: bool = False  # it throws away something of the player's


def draw_sheet(page: Page, width: float, height: float, title: Text) -> Box:
    """The panel of an overlay. Returns the room under its title."""
    sheet = around(STAGE.center, width, height)
    page.panel(sheet)
    page.outline(sheet, BUTTON, PANEL_RADIUS, 3)
    page.text(title, Box(sheet.x + 32, sheet.y + 20, width - 64, 56), 36)
    return Box(sheet.x + 36, sheet.y + 88, width - 72, height - 124)


class Dialog(Scene):
    """The `usual` answer is gold, and Enter gives it. It is the first, safe one, unless named."""

    is_overlay = True

    def __init__(
        self,
        services: Services,
        title: Text,
        text: Text,
        answers: Sequence[Answer] = (Answer("ok", msg("OK")),),
        usual: Answer | None = None,
    ) -> None:
        super().__init__(services)
        self._title, self._text, self._answers = title, text, answers
        self._usual = usual or answers[0]

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 720, 340, self._title)
        page.text(self._text, room.move_to(height=132), 25, SOFT, bold=False, wrap=True)
        row = Box(room.x, room.bottom - 62, room.width, 62)
        if len(self._answers) == 1:
            row = row.scale_by(0.5, 1)
        for box, answer in zip(columns(row, len(self._answers), 16), self._answers, strict=True):
            is_usual = answer is self._usual
            button(page, box, answer.id, answer.label, partial(self._answer, answer), gold=is_usual)

    def _answer(self, answer: Answer) -> None:
        self.stack.pop()
        if answer.action:
            answer.action()
