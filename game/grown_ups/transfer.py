"""The screen for moving players between computers: by hand, or by a weekly exchange."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.grown_ups.exchanging import EXCHANGE, Exchange, News
from game.grown_ups.exporting import export
from game.grown_ups.importing import bring_in
from game.language.messages import Text, msg
from game.play.kit import GameScene, GameServices
from game.saves.transfer.bundles import is_plain_folder
from game.scene.files import draw_picker
from game.scene.frame import column
from game.ui.colours import SOFT
from game.ui.geometry import Box
from game.ui.page import Action, Page
from game.ui.text_field import TextField
from game.ui.widgets import button

ROOM = column(1160, top=100, bottom=40)
BY_HAND, EVERY_WEEK = ROOM.cut_bottom(268, gap=20)
LONGEST_PATH = 400

NO_NEWS = News(
    msg("Every week"),
    msg(
        "Give every computer the same folder, on a USB stick or a shared drive. Exchange brings in "
        "all exports there, and leaves this computer’s own."
    ),
)
DROP_IT = msg(
    "Drop an exported file, or another copy’s data folder, on this window. Nothing here is "
    "lost, and nothing counts twice."
)
OPEN_IT = msg(
    "Open one or several exported files, or drop them on this window. Nothing here is lost, and "
    "nothing counts twice."
)


class TransferScene(GameScene):
    is_for_grown_ups = True

    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._folder = _path_field(services, "folder", self.settings.exchange_folder, self.exchange)
        self._file = _path_field(services, "path", "", self._bring_typed)
        self._news = NO_NEWS

    def draw(self, page: Page) -> None:
        room = ROOM.centred(height=400)
        if not self.services.platform.outbox.is_downloading:  # a page cannot keep a folder
            self._draw_exchange(page)
            room = BY_HAND
        out, into = room.cut_left(440, gap=20)
        about = msg("For one child alone, open their page in Players.")
        key = _draw_panel(page, out, msg("From here"), about)
        button(page, key, "export", msg("Export everybody"), partial(export, self.services))
        has_picker = self.services.platform.choose_file
        about_files = self._file.complaint or (OPEN_IT if has_picker else DROP_IT)
        foot = _draw_panel(page, into, msg("To here"), about_files)
        if has_picker:
            draw_picker(page, foot, self.services)
        else:
            key = _draw_field(page, foot, self._file, msg("Or type or paste its path"), 160)
            bring = self._bring_typed if _path_in(self._file) else None
            button(page, key, "open", msg("Open"), bring)
        self.draw_heading(page, msg("Other computers"))

    def takes_folder(self, path: Path) -> bool:
        if self.services.platform.outbox.is_downloading:
            return False
        if is_taken := is_plain_folder(path, self.services.games):
            self._folder.text = str(path)
        return is_taken

    def exchange(self) -> None:
        if path := _path_in(self._folder):
            self._news = NO_NEWS
            Exchange(self.services, self._tell).start(path.absolute())

    def _tell(self, news: News) -> None:
        self._news = news

    def _draw_exchange(self, page: Page) -> None:
        title, about = self._news
        foot = _draw_panel(page, EVERY_WEEK, title, self._folder.complaint or about)
        label = msg("Drop the folder here, or type its path")
        key = _draw_field(page, foot, self._folder, label, 300)
        if _path_in(self._folder) or not self.settings.exchange_folder:
            action = self.exchange if _path_in(self._folder) else None
            button(page, key, "exchange", EXCHANGE, action, gold=True)
        else:
            button(page, key, "forget", msg("Forget the folder"), self._forget)

    def _forget(self) -> None:
        self.store.settings = replace(self.settings, exchange_folder="")

    def _bring_typed(self) -> None:
        if path := _path_in(self._file):
            bring_in(self.services, path)


def _path_field(services: GameServices, id: str, text: str, done: Action) -> TextField:
    field = TextField(services.platform, id, text, LONGEST_PATH, done)
    field.leaving_keys = ("enter",)
    return field


def _path_in(field: TextField) -> Path | None:
    typed = field.text.strip().strip('"')  # Windows copies a path in quotes
    return Path(typed) if typed else None


def _draw_panel(page: Page, box: Box, title: Text, about: Text) -> Box:
    """Gives the room at its foot."""
    page.panel(box)
    foot, above = box.inflate(-56, -44).cut_bottom(60, gap=12)
    page.text(title, above.move_to(height=44), 32, aloud=True)
    words = Box(above.x, above.y + 48, above.width, above.height - 48)
    page.text(about, words, 22, SOFT, bold=False, wrap=True, aloud=True)
    return foot


def _draw_field(page: Page, row: Box, field: TextField, label: Text, key_width: float) -> Box:
    """Gives the room for its button."""
    key, box = row.cut_right(key_width, gap=16)
    field.draw(page, box, label, label, 22)
    return key


def exchange_now(services: GameServices) -> None:
    """With the folder that is remembered, on the screen that will show the news."""
    services.stack.push(scene := TransferScene(services))
    scene.exchange()
