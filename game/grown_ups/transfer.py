"""Moving players between computers: exporting them, and bringing in a file or a data folder."""

from datetime import datetime
from functools import partial
from pathlib import Path

from game.engine.tasks import Script
from game.grown_ups.importing import bring_in, left_out, tell_contents
from game.language.messages import Text, msg, sentences
from game.play.kit import GameScene, GameServices
from game.players.profile import Profile
from game.saves.backups import note_backup
from game.saves.text_files import FileError
from game.saves.transfer.bundles import EXPORT_ENDING, export_bytes
from game.scene.dialog import Dialog
from game.scene.files import draw_picker, for_file_name, saved_for_keeping, where_it_is
from game.scene.frame import column
from game.scene.working import WorkingScene
from game.ui.colours import GOLD, SOFT
from game.ui.geometry import Box, rows
from game.ui.page import Page
from game.ui.text_field import TextField
from game.ui.widgets import button

OUT, IN = column(1160, top=100, bottom=50).cut_left(440, gap=24)
FILES_OFFERED = 3
LONGEST_PATH = 400

DROP_IT = msg(
    "Drop an exported file, or another copy’s data folder, on this window. Nothing here is "
    "lost, and nothing counts twice."
)
OPEN_IT = msg(
    "Open an exported file, or drop it on this window. Nothing here is lost, and nothing counts "
    "twice."
)
NOT_THE_GUESTS = msg("The guest’s stars and practice stay here until the guest makes a player.")


class TransferScene(GameScene):
    is_for_grown_ups = True

    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._path = TextField(services.platform, "path", "", LONGEST_PATH, self._bring_typed)
        self._path.leaving_keys = ("enter",)
        self._found: list[Path] = []

    def on_top(self) -> None:
        self._found = self.services.platform.outbox.arrivals(EXPORT_ENDING)[:FILES_OFFERED]

    def draw(self, page: Page) -> None:
        about = msg(
            "One file holds every player, with their stars, sums and games. For one child alone, "
            "open their page in Players."
        )
        room = _draw_half(page, OUT, msg("From here"), about, 190)
        key, action = _foot(room), partial(export, self.services)
        button(page, key, "export", msg("Export everybody"), action)
        has_picker = self.services.platform.choose_file
        room = _draw_half(page, IN, msg("To here"), OPEN_IT if has_picker else DROP_IT, 100)
        if has_picker:
            draw_picker(page, _foot(room), self.services)
        else:
            self._draw_paths(page, room)
        self.draw_heading(page, msg("Other computers"))

    def _draw_paths(self, page: Page, room: Box) -> None:
        for number, (path, row) in enumerate(
            zip(self._found, rows(room.move_to(height=228), FILES_OFFERED, 14), strict=False)
        ):
            name, action = path.stem[-40:], partial(bring_in, self.services, path)
            button(page, row, ("file", number), name, action, caption=str(path.parent)[-60:])
        foot, label = _foot(room), msg("Or type or paste its path")
        page.text(
            self._path.complaint, foot.move(0, -52), 20, GOLD, bold=False, align="left", aloud=True
        )
        self._path.draw(page, foot.move_to(width=foot.width - 176), label, label, 22)
        bring = self._bring_typed if self._path.text.strip() else None
        button(page, foot.move_to(x=foot.right - 160, width=160), "open", msg("Open"), bring)

    def _bring_typed(self) -> None:
        if typed := self._path.text.strip().strip('"'):  # Windows copies a path in quotes
            bring_in(self.services, Path(typed))


def _draw_half(page: Page, box: Box, title: Text, about: Text, height: float) -> Box:
    page.panel(box)
    room = box.inflate(-56, -48)
    page.text(title, room.move_to(height=44), 32, aloud=True)
    page.text(
        about,
        Box(room.x, room.y + 52, room.width, height),
        22,
        SOFT,
        bold=False,
        wrap=True,
        aloud=True,
    )
    return Box(room.x, room.y + 68 + height, room.width, room.height - 68 - height)


def _foot(room: Box) -> Box:
    return Box(room.x, room.bottom - 64, room.width, 60)


def export(services: GameServices, profile: Profile | None = None) -> None:
    def work(scene: WorkingScene) -> Script:
        try:
            bundle = yield from services.store.transfer.gather(profile.id if profile else None)
            data = yield from export_bytes(bundle)
        except FileError as error:
            scene.end_with(msg("Cannot export"), error.message)
            return
        guests = "" if profile or not services.store.visit.guest_has_played else NOT_THE_GUESTS
        if not any(bundle.contents):
            empty = msg("There are no players and no games here.")
            scene.end_with(msg("Nothing to export"), sentences(empty, guests, left_out(bundle)))
            return
        yield None
        services.stack.pop()
        who = for_file_name(profile.name) if profile else ""
        # With the time, so that several computers' files can lie on one memory stick.
        time = f"{datetime.now():%Y-%m-%d %H.%M.%S}"
        everybody = msg("Roll and Claim players {time}", time=time)
        name = msg("Roll and Claim {name}", name=who) if who else everybody
        if path := saved_for_keeping(services, name, EXPORT_ENDING, data):
            if not profile:
                note_backup(services.store, services.platform.storage)
            in_folder = msg("Drop this file on the game on another computer: {path}")
            advice = msg("Open it in the game on another computer.")
            where = where_it_is(services, path, in_folder, advice)
            text = sentences(tell_contents(bundle), guests, left_out(bundle), where)
            services.stack.push(Dialog(services, msg("Exported"), text))

    services.stack.push(WorkingScene(services, msg("Exporting…"), work, can_stop=True))
