"""What teachers and parents do. All but printing is behind the gate, which opens once a visit."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.grown_ups.backup import draw_warning
from game.grown_ups.class_list import ClassListScene
from game.grown_ups.exchanging import EXCHANGE
from game.grown_ups.exporting import export
from game.grown_ups.players.screen import PlayersScene
from game.grown_ups.report.screen import ReportScene
from game.grown_ups.this_computer import ThisComputerScene
from game.grown_ups.transfer import TransferScene, exchange_now
from game.language.messages import Text, msg, series
from game.people.gate import behind_gate
from game.play.kit import GameScene, GameServices
from game.saves.backups import is_backup_due
from game.saves.people.class_lists import read_class_list
from game.scene.base import Scene
from game.scene.frame import BODY, column
from game.ui.colours import GOLD, SOFT
from game.ui.geometry import Box, around, grid
from game.ui.icons import icon
from game.ui.page import Action, Page
from game.ui.widgets import LOCKED, button, card

CENTRE = (640, 380)
WIDTH, ROW_HEIGHT, GAP = 1120, 160, 22
FOOT, ABOVE_FOOT = column(WIDTH, top=BODY.top, bottom=36).cut_bottom(124, GAP)


class Entry(NamedTuple):
    id: str
    title: Text
    caption: Text
    symbol: str
    scene: Callable[[GameServices], Scene]
    is_guarded: bool = True


def _printing(services: GameServices) -> Scene:
    return next(g for g in services.games.values() if g.kit.printing).print_scene(services)


CLASS_LIST = Entry(
    "class list", msg("Class list"), msg("Add a whole class at once"), "list", ClassListScene
)
ENTRIES = [
    Entry("report", msg("Report"), msg("What each child can do"), "bars", ReportScene),
    Entry("players", msg("Players"), msg("Set their sums, help and tasks"), "person", PlayersScene),
    CLASS_LIST,
    Entry(
        "transfer",
        msg("Other computers"),
        msg("Export players, or bring them in"),
        "swap",
        TransferScene,
    ),
    Entry("print", msg("Print"), msg("Boards, tiles and puzzles"), "page", _printing, False),
    Entry(
        "computer",
        msg("This computer"),
        msg("Sharing it, a PIN, and erasing"),
        "screen",
        ThisComputerScene,
    ),
]


class GrownUpsScene(GameScene):
    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._is_open = self._is_backup_due = False

    def on_top(self) -> None:
        self._is_backup_due = is_backup_due(self.store, self.services.platform.storage)

    def draw(self, page: Page) -> None:
        down = -(-len(ENTRIES) // 2)
        room = around(CENTRE, WIDTH, down * (ROW_HEIGHT + GAP) - GAP)
        if self.settings.exchange_folder or not self.services.platform.storage.is_lasting:
            room = ABOVE_FOOT
        for entry, cell in zip(ENTRIES, grid(room, 2, down, GAP), strict=False):
            self._draw_entry(page, cell, entry)
        self.draw_heading(page, msg("Grown-ups"))
        if not self.services.platform.storage.is_lasting:
            back_up = partial(self._past_gate, partial(export, self.services))
            draw_warning(page, FOOT, self.services, back_up if self._is_backup_due else None)
        elif folder := self.settings.exchange_folder:
            key = FOOT.centred(width=640, height=96)
            exchange = partial(self._past_gate, partial(exchange_now, self.services))
            button(page, key, "exchange", EXCHANGE, exchange, gold=True, caption=folder[-50:])

    def takes_file(self, path: Path) -> bool:
        if self.stack.top is not self:
            return False
        show = partial(ClassListScene, readings=read_class_list(path))
        self._open(CLASS_LIST._replace(scene=show))
        return True

    def _is_locked(self, entry: Entry) -> bool:
        return entry.is_guarded and not self._is_open

    def _past_gate(self, action: Action) -> None:
        def go_on() -> None:
            self._is_open = True
            action()

        if self._is_open:
            action()
        else:
            behind_gate(self.services, go_on)

    def _draw_entry(self, page: Page, box: Box, entry: Entry) -> None:
        state = series(LOCKED if self._is_locked(entry) else "", entry.caption)
        face = card(page, box, entry.id, entry.title, partial(self._open, entry), state=state)
        page.sprite(icon(entry.symbol, GOLD), (face.x + 76, face.centery), 76)
        words = Box(face.x + 146, face.centery - 46, face.width - 170, 46)
        page.text(entry.title, words, 33, align="left")
        page.text(entry.caption, words.move(0, 46), 22, SOFT, bold=False, align="left", wrap=True)
        if self._is_locked(entry):
            page.sprite(icon("lock", SOFT), (face.right - 34, face.y + 32), 30)

    def _open(self, entry: Entry) -> None:
        def show() -> None:
            self.stack.push(entry.scene(self.services))

        if entry.is_guarded:
            self._past_gate(show)
        else:
            show()
