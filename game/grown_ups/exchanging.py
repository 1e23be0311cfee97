"""The weekly exchange: bring in every export in a folder, then leave this computer's own there."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.art.players import shortened
from game.engine.tasks import Script
from game.grown_ups.importing import NOT_ALL_IN, offer_to_merge, take_in
from game.grown_ups.transfer_words import left_out, some_of
from game.language.messages import Text, msg, sentences
from game.play.kit import GameServices
from game.saves.text_files import FileError
from game.saves.transfer.bundles import Intake
from game.saves.transfer.exchange_folder import ExchangeFolder
from game.saves.transfer.shelf import NoRoomError
from game.scene.dialog import Answer, Dialog
from game.scene.working import WorkingScene

EXCHANGE = msg("Exchange")
NOT_EXCHANGED = msg("Nothing was exchanged")


class News(NamedTuple):
    title: Text
    text: Text


class Exchange:
    """When all is well it asks nothing, and gives its news to `tell`. A grown-up must be there."""

    def __init__(self, services: GameServices, tell: Callable[[News], None]) -> None:
        self._services, self._store, self._tell = services, services.store, tell

    def start(self, path: Path) -> None:
        settings, stack = self._store.settings, self._services.stack
        try:
            folder = ExchangeFolder(path, settings.exchange_marks.split())
        except FileError as error:
            stack.push(Dialog(self._services, NOT_EXCHANGED, error.message))
            return
        go_on = partial(self._begin, folder)
        if folder.exports or str(path) != settings.exchange_folder:
            go_on()
            return
        # Another stick may have the same drive letter, and must not be given the children's names.
        text = msg("{folder} has no exports, though this computer has used it.", folder=path)
        answers = (Answer("cancel", msg("Cancel")), Answer("confirm", EXCHANGE, go_on))
        stack.push(Dialog(self._services, msg("Is it the right folder?"), text, answers))

    def _begin(self, folder: ExchangeFolder) -> None:
        work = partial(self._read, folder)
        self._services.stack.push(
            WorkingScene(self._services, msg("Reading…"), work, can_stop=True)
        )

    def _read(self, folder: ExchangeFolder, scene: WorkingScene) -> Script:
        intake = yield from self._store.transfer.intake()
        try:
            for path in folder.exports:
                yield from intake.read(path)
        except NoRoomError as error:
            scene.end_with(NOT_EXCHANGED, error.message)
            return
        work = partial(self._exchange, folder, intake)
        self._services.stack.swap(WorkingScene(self._services, msg("Exchanging…"), work))

    def _exchange(self, folder: ExchangeFolder, intake: Intake, scene: WorkingScene) -> Script:
        store, bundle = self._store, intake.bundle
        rosters = [store.players.roster, *intake.rosters]
        offer = partial(offer_to_merge, self._services, rosters)
        then_offer = [Answer("ok", msg("OK"), offer)]
        removed = yield from store.transfer.removed_among(bundle)
        try:
            news = yield from take_in(store, bundle)
        except FileError as error:
            scene.end_with(NOT_ALL_IN, error.message, then_offer)
            return
        try:
            own = yield from store.transfer.gather(None)
            store.settings = replace(store.settings, exchange_marks=" ".join(folder.marks))
            yield from folder.leave(own)
        except (FileError, NoRoomError) as error:
            scene.end_with(msg("Cannot export"), sentences(error.message, news), then_offer)
            return
        store.settings = replace(store.settings, exchange_folder=str(folder.path))
        replaced = {path.name for path in folder.own}
        faults = [fault for fault in bundle.faults if fault[0] not in replaced] + own.faults
        sent = msg("This computer’s export is in the folder.")
        title = msg("Exchanged, but not everything") if faults else msg("Exchanged")
        self._tell(News(title, sentences(news, sent, _kept_out(removed), left_out(faults))))
        self._services.stack.pop()
        offer()


def _kept_out(removed: list[str]) -> Text:
    if not removed:
        return ""
    return msg("Removed here, and kept out: {names}.", names=some_of([*map(shortened, removed)]))
