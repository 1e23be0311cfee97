"""Files that a person keeps or passes on, and the button that picks one to open."""

import re
from collections.abc import Collection, Generator
from contextlib import suppress
from pathlib import Path

from game.language.messages import Message, Text, msg, sentences
from game.language.scripts.letters import clipped, is_mark
from game.saves.text_files import SIZE_LIMIT, refused_in
from game.scene.base import Services
from game.scene.dialog import Dialog
from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.widgets import button

IN_FOLDER = msg("It is in {path}")
_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*]')  # which a translation may hold
LONGEST_IN_FILE_NAME = 48  # a letter may take four of a file name's 255 bytes


def for_file_name(name: str) -> str:
    """As much of a person's name as any system takes, which may be nothing."""
    letters = (each for each in name if each.isalnum() or is_mark(each) or each in " -")
    return clipped("".join(letters), LONGEST_IN_FILE_NAME).strip()


def show_pdf(services: Services, name: Text, data: bytes, warning: Text) -> None:
    if path := saved_for_keeping(services, name, ".pdf", data):
        where = IN_FOLDER
        if not services.platform.viewer.open_in_viewer(path):
            where = msg("No viewer could be started. Open {path}")
        told = sentences(warning, where_it_is(services, path, where))
        services.stack.push(Dialog(services, msg("Your PDF is ready"), told))


def hand_over_kept_file(services: Services, name: str, title: Text) -> None:
    """A copy of one of the game's own files, where a person cannot look in its folder."""
    data = b""
    with suppress(OSError):
        data = services.platform.storage.read(name, SIZE_LIMIT)
    if path := saved_for_keeping(services, name, ".txt", data):
        services.stack.push(Dialog(services, title, where_it_is(services, path)))


def where_it_is(
    services: Services, path: Path, in_folder: Message = IN_FOLDER, after_download: Text = ""
) -> Text:
    """`in_folder` takes the `{path}`. Of a download only the name is known."""
    if services.platform.outbox.may_be_barred:
        return msg(
            "Look in your downloads for “{file}”. The site around the game may have barred it.",
            file=path.name,
        )
    if services.platform.outbox.is_downloading:
        return sentences(msg("It is in your downloads, as “{file}”.", file=path), after_download)
    return in_folder.filled(path=path)


def ready_to_print(services: Services) -> Generator[float, None, bool]:
    """False if it failed, and then the player has been told why."""
    try:
        yield from services.platform.outbox.fetch_for_printing()
    except OSError:
        cause = msg("Printing needs the internet this once. Check the connection, and try again.")
        services.stack.push(Dialog(services, msg("The file could not be saved"), cause))
        return False
    return True


def saved_for_keeping(
    services: Services, name: Text, ending: str, data: bytes | Collection[bytes]
) -> Path | None:
    """A large one comes in parts. None if it failed, and then the player has been told why."""
    words = name.in_words(services.language) if isinstance(name, Message) else name
    parts = [data] if isinstance(data, bytes) else data
    try:
        return services.platform.outbox.save(_NOT_IN_FILE_NAMES.sub("", words), ending, parts)
    except OSError as error:
        cause = refused_in(services.store.folder, error)
        services.stack.push(Dialog(services, msg("The file could not be saved"), cause))
        return None


def draw_picker(page: Page, box: Box, services: Services) -> None:
    """What is chosen arrives as a dropped file does."""
    if choose := services.platform.choose_file:
        button(page, box, "choose file", msg("Open a file"), choose)
