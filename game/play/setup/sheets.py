"""The sheets that open over setup: one player's choices, and "More options" with its ways out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from game.engine.setup import Setup
from game.language.messages import Text, msg
from game.play.kit import GameServices
from game.saves.records import SETUP_ENDING, setup_bytes
from game.scene.base import Scene, Services
from game.scene.dialog import Dialog, draw_sheet
from game.scene.files import saved_for_keeping, where_it_is
from game.ui.colours import GOLD, SOFT
from game.ui.geometry import Box, columns
from game.ui.page import Action, Page
from game.ui.widgets import button

WIDTH, LABEL_WIDTH, GAP = 1120, 190, 16
CONTROL_HEIGHT, NOTE_HEIGHT, FOOT_HEIGHT = 50, 32, 58

Buttons: TypeAlias = Sequence[tuple[str, Text, Action]]  # each with its id and label


class Row(NamedTuple):
    label: Text
    draw: Callable[[Page, Box], object]
    note: Text = ""  # a line under it, on what is chosen
    is_urgent: bool = False
    height: float = CONTROL_HEIGHT

    @property
    def room(self) -> float:
        return self.height + (NOTE_HEIGHT if self.note else 0) + GAP


class Sheet(NamedTuple):
    title: Text
    rows: Sequence[Row]
    buttons: Buttons = ()


class OptionsScene(Scene):
    """The sheet is asked for at each frame, since every choice may change it."""

    is_overlay = True

    def __init__(self, services: Services, sheet: Callable[[], Sheet]) -> None:
        super().__init__(services)
        self._sheet = sheet
        self._height = 0.0

    def draw(self, page: Page) -> None:
        title, rows, buttons = self._sheet()
        # It never shrinks, so that nothing moves from under the pointer.
        self._height = max(self._height, 130 + FOOT_HEIGHT + sum(row.room for row in rows))
        room = draw_sheet(page, WIDTH, self._height, title)
        box = Box(room.x + LABEL_WIDTH, room.y, room.width - LABEL_WIDTH, 0)
        for row in rows:
            box = box.move_to(height=row.height)
            label = box.move_to(x=room.x, width=LABEL_WIDTH - 12)
            page.text(row.label, label, 23, align="left", wrap=True)
            row.draw(page, box)
            note = Box(box.x, box.bottom + 8, box.width, NOTE_HEIGHT - 6)
            page.text(
                row.note,
                note,
                20,
                GOLD if row.is_urgent else SOFT,
                bold=False,
                align="left",
                aloud=True,
            )
            box = box.move(0, row.room)
        foot = Box(room.x, room.bottom - FOOT_HEIGHT, room.width, FOOT_HEIGHT)
        *cells, last = columns(foot, max(3, len(buttons) + 1), 16)
        for cell, (id, text, action) in zip(cells, buttons, strict=False):
            button(page, cell, id, text, action)
        button(page, last, "done", msg("Done"), self.back, gold=True)


def save_setup(services: GameServices, setup: Setup) -> None:
    name = msg("{game} setup", game=services.games[setup.options.game].title)
    if path := saved_for_keeping(services, name, SETUP_ENDING, setup_bytes(setup)):
        in_folder = msg("Drop this file on the game’s window to play it: {path}")
        where = where_it_is(services, path, in_folder, msg("Open it from Past games to play it."))
        services.stack.push(Dialog(services, msg("Your setup is saved"), where))
