"""What teachers and parents do. All but printing is behind the gate, which opens once a visit."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.language.messages import Text, msg
from game.screens.base import Scene, Services
from game.screens.gate import behind_gate
from game.screens.players.manage import PlayersScene
from game.screens.printing import print_scene
from game.screens.this_computer import ThisComputerScene
from game.ui.icons import icon
from game.ui.page import Page
from game.ui.theme import GOLD, SOFT, Box, around, grid
from game.ui.widgets import card

CENTRE = (640, 380)
WIDTH, ROW_HEIGHT, GAP = 1120, 160, 22


class Entry(NamedTuple):
    id: str
    title: Text
    caption: Text
    symbol: str
    scene: Callable[[Services], Scene]
    is_guarded: bool = True


def _printing(services: Services) -> Scene:
    return print_scene(services, next(g for g in services.games.values() if g.kit.printing))


ENTRIES = [
    Entry("players", msg("Players"), msg("Add, group, rename or remove"), "person", PlayersScene),
    Entry("print", msg("Print"), msg("Boards and tiles on paper"), "page", _printing, False),
    Entry(
        "computer",
        msg("This computer"),
        msg("Sharing it, a PIN, and erasing"),
        "screen",
        ThisComputerScene,
    ),
]


class GrownUpsScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._is_open = False

    def draw(self, page: Page) -> None:
        down = -(-len(ENTRIES) // 2)
        room = around(CENTRE, WIDTH, down * (ROW_HEIGHT + GAP) - GAP)
        for entry, cell in zip(ENTRIES, grid(room, 2, down, GAP), strict=False):
            self._draw_entry(page, cell, entry)
        self.draw_heading(page, msg("Grown-ups"))

    def _draw_entry(self, page: Page, box: Box, entry: Entry) -> None:
        is_locked, action = entry.is_guarded and not self._is_open, partial(self._open, entry)
        if is_locked:
            action = partial(behind_gate, self.services, action)
        face = card(page, box, entry.id, entry.title, action)
        page.sprite(icon(entry.symbol, GOLD), (face.x + 76, face.centery), 76)
        words = Box(face.x + 146, face.centery - 46, face.width - 170, 46)
        page.text(entry.title, words, 33, align="left")
        page.text(entry.caption, words.move(0, 46), 22, SOFT, bold=False, align="left", wrap=True)
        if is_locked:
            page.sprite(icon("lock", SOFT), (face.right - 34, face.y + 32), 30)

    def _open(self, entry: Entry) -> None:
        self._is_open |= entry.is_guarded
        self.stack.push(entry.scene(self.services))
