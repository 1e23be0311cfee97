"""Exporting everybody, or one player, to a file."""

from datetime import datetime

from game.engine.tasks import Script
from game.grown_ups.transfer_words import left_out, tell_contents
from game.language.messages import msg, sentences
from game.play.kit import GameServices
from game.players.profile import Profile
from game.saves.backups import note_backup
from game.saves.restoring import add_boards_and_guest
from game.saves.text_files import FileError
from game.saves.transfer.bundles import EXPORT_ENDING, export_lines
from game.saves.transfer.shelf import NoRoomError, shelved
from game.scene.dialog import Dialog
from game.scene.files import for_file_name, saved_for_keeping, where_it_is
from game.scene.working import WorkingScene


def export(services: GameServices, profile: Profile | None = None) -> None:
    def work(scene: WorkingScene) -> Script:
        try:
            bundle = yield from services.store.transfer.gather(profile.id if profile else None)
            if not profile:
                add_boards_and_guest(services.store, bundle)
            lines = yield from shelved(export_lines(bundle))
        except (FileError, NoRoomError) as error:
            scene.end_with(msg("Cannot export"), error.message)
            return
        if not any(contents := bundle.contents):
            empty = msg("There are no players and no games here.")
            scene.end_with(msg("Nothing to export"), sentences(empty, left_out(bundle.faults)))
            return
        yield None
        services.stack.pop()
        who = for_file_name(profile.name) if profile else ""
        # With the time, so that several computers' files can lie on one memory stick.
        time = f"{datetime.now():%Y-%m-%d %H.%M.%S}"
        everybody = msg("Roll and Claim players {time}", time=time)
        name = msg("Roll and Claim {name}", name=who) if who else everybody
        if path := saved_for_keeping(services, name, EXPORT_ENDING, lines):
            if not (profile or services.platform.outbox.may_be_barred):
                note_backup(services.store, services.platform.storage)
            in_folder = msg("Drop this file on the game on another computer: {path}")
            advice = msg("Open it in the game on another computer.")
            where = where_it_is(services, path, in_folder, advice)
            text = sentences(tell_contents(contents), left_out(bundle.faults), where)
            services.stack.push(Dialog(services, msg("Exported"), text))

    services.stack.push(WorkingScene(services, msg("Exporting…"), work, can_stop=True))
