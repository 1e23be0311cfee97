"""A question or a message over the screen."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.art.furniture import FRAME_RIM, draw_frame
from game.language.messages import Text, msg
from game.scene.base import Pointing, Scene, Services
from game.ui.colours import BUTTON, SOFT
from game.ui.geometry import PANEL_RADIUS, STAGE, Box, around, columns
from game.ui.page import Action, Page
from game.ui.widgets import button

SHEET = STAGE.centred(width=720, height=340)
ANSWERS, _ = SHEET.inflate(-72, -72).cut_bottom(62)
STRAY = 40  # how far a finger that keeps tapping one spot may wander
LIFT = ANSWERS.height + 2 * STRAY  # enough to take the answers out of its reach


class Answer(NamedTuple):
    id: str
    label: Text
    action: Action | None = None  # None only closes the dialog
    destroys: bool = False  # it throws away something of the player's, so is never the usual one
    sign: str = ""  # an icon, for a child who cannot read the label


def draw_sheet(page: Page, width: float, height: float, title: Text, lift: float = 0) -> Box:
    """The panel of an overlay, framed in wood in a land. Returns the room under its title."""
    sheet = around(STAGE.center, width, height).move(0, -lift)
    if page.felt:
        draw_frame(page, sheet.inflate(FRAME_RIM, FRAME_RIM), page.felt)
    else:
        page.panel(sheet)
        page.outline(sheet, BUTTON, PANEL_RADIUS, 3)
    page.heading(title, Box(sheet.x + 32, sheet.y + 20, width - 64, 56), 36)
    return Box(sheet.x + 36, sheet.y + 88, width - 72, height - 124)


class Dialog(Scene):
    """The `usual` answer is gold, and Enter gives it. It is the first safe one, unless named.

    Any other takes a change of mind: it never opens under the last tap, and no one key gives it.
    """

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
        self._title, self._text, self.answers = title, text, answers
        self.usual = next(answer for answer in (usual, *answers) if answer and not answer.destroys)
        self._lift: float | None = None

    def pointing(self) -> Pointing | None:
        """The hand follows into a question: to the answer it was making for, or the usual one."""
        beneath = self.stack.backdrop.pointing() if self.stack.backdrop else None
        if beneath is None:
            return None
        return Pointing([*(a.id for a in self.answers if a.id in beneath.taps), self.usual.id])

    def draw(self, page: Page) -> None:
        row = ANSWERS if len(self.answers) > 1 else ANSWERS.scale_by(0.5, 1)
        places = list(zip(self.answers, columns(row, len(self.answers), 16), strict=True))
        if self._lift is None:
            reaches = (
                box.inflate(2 * STRAY, 2 * STRAY)
                for answer, box in places
                if answer is not self.usual
            )
            last_tap = page.mirroring.written(page.attention.last_tap)
            is_in_reach = any(reach.collidepoint(last_tap) for reach in reaches)
            self._lift = LIFT if is_in_reach else 0
        room = draw_sheet(page, SHEET.width, SHEET.height, self._title, self._lift)
        page.text(self._text, room.move_to(height=132), 25, SOFT, bold=False, wrap=True, aloud=True)
        for answer, box in places:
            give, is_usual = partial(self._answer, answer), answer is self.usual
            key = box.move(0, -self._lift)
            button(page, key, answer.id, answer.label, give, gold=is_usual, sign=answer.sign)

    def _answer(self, answer: Answer) -> None:
        self.stack.pop()
        if answer.action:
            answer.action()
