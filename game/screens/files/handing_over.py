"""Files that a person asks for, to keep or to pass on."""

from pathlib import Path

from game.engine.setup import Setup
from game.language.messages import Text, msg, sentences
from game.saves.records import SETUP_ENDING, setup_bytes
from game.screens.base import Services
from game.screens.dialog import Dialog


def save_setup(services: Services, setup: Setup) -> None:
    name = msg("{game} setup", game=services.games[setup.options.game].title)
    if path := saved_for_keeping(services, name, SETUP_ENDING, setup_bytes(setup)):
        where = msg("Drop this file on the game’s window to play it: {path}", path=path)
        services.stack.push(Dialog(services, msg("Your setup is saved"), where))


def show_pdf(services: Services, name: Text, data: bytes, warning: Text) -> None:
    if path := saved_for_keeping(services, name, ".pdf", data):
        where = msg("It is in {path}")
        if not services.platform.viewer.open_in_viewer(path):
            where = msg("No viewer could be started. Open {path}")
        told = sentences(warning, where.filled(path=path))
        services.stack.push(Dialog(services, msg("Your PDF is ready"), told))


def saved_for_keeping(services: Services, name: Text, ending: str, data: bytes) -> Path | None:
    """None if it failed, and then the player has been told why."""
    try:
        return services.platform.outbox.save(str(name), ending, data)
    except OSError as error:
        cause = msg(
            "The system refused to write in {folder}: {cause}.",
            folder=services.store.folder,
            cause=error.strerror or str(error),
        )
        services.stack.push(Dialog(services, msg("The file could not be saved"), cause))
        return None
