"""Files that a person asks for, to keep or to pass on."""

import re
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

from game.engine.setup import Setup
from game.language.messages import Message, Text, msg, sentences
from game.saves.causes import cause_of
from game.saves.records import SETUP_ENDING, setup_bytes
from game.saves.text_files import SIZE_LIMIT
from game.screens.dialog import Dialog
from game.screens.kit import GameServices

IN_FOLDER = msg("It is in {path}")
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]')  # which a translation may hold


def save_setup(services: GameServices, setup: Setup) -> None:
    name = msg("{game} setup", game=services.games[setup.options.game].title)
    if path := saved_for_keeping(services, name, SETUP_ENDING, setup_bytes(setup)):
        in_folder = msg("Drop this file on the game’s window to play it: {path}")
        where = where_it_is(services, path, in_folder, msg("Open it from Past games to play it."))
        services.stack.push(Dialog(services, msg("Your setup is saved"), where))


def show_pdf(services: GameServices, name: Text, data: bytes, warning: Text) -> None:
    if path := saved_for_keeping(services, name, ".pdf", data):
        where = IN_FOLDER
        if not services.platform.viewer.open_in_viewer(path):
            where = msg("No viewer could be started. Open {path}")
        told = sentences(warning, where_it_is(services, path, where))
        services.stack.push(Dialog(services, msg("Your PDF is ready"), told))


def hand_over_kept_file(services: GameServices, name: str, title: Text) -> None:
    """A copy of one of the game's own files, where a person cannot look in its folder."""
    data = b""
    with suppress(OSError):
        data = services.platform.storage.read(name, SIZE_LIMIT)
    if path := saved_for_keeping(services, name, ".txt", data):
        services.stack.push(Dialog(services, title, where_it_is(services, path)))


def where_it_is(
    services: GameServices, path: Path, in_folder: Message = IN_FOLDER, after_download: Text = ""
) -> Text:
    """`in_folder` takes the `{path}`. Of a download only the name is known."""
    if services.platform.outbox.is_downloading:
        return sentences(msg("It is in your downloads, as “{file}”.", file=path), after_download)
    return in_folder.filled(path=path)


def ready_to_print(services: GameServices) -> Generator[float, None, bool]:
    """False if it failed, and then the player has been told why."""
    try:
        yield from services.platform.outbox.fetch_for_printing()
    except OSError:
        cause = msg("Printing needs the internet this once. Check the connection, and try again.")
        services.stack.push(Dialog(services, msg("The file could not be saved"), cause))
        return False
    return True


def saved_for_keeping(services: GameServices, name: Text, ending: str, data: bytes) -> Path | None:
    """None if it failed, and then the player has been told why."""
    words = name.in_words(services.language) if isinstance(name, Message) else name
    try:
        return services.platform.outbox.save(_NOT_IN_FILE_NAMES.sub("", words), ending, data)
    except OSError as error:
        cause = msg(
            "The system refused to write in {folder}: {cause}.",
            folder=services.store.folder,
            cause=cause_of(error),
        )
        services.stack.push(Dialog(services, msg("The file could not be saved"), cause))
        return None
