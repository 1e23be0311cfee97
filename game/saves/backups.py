"""Whether storage that may be cleared holds work that no export of everybody has."""

import zlib
from contextlib import suppress
from dataclasses import replace

from game.platform.storage import Storage
from game.saves.data_folder import BOARDS_FILE, may_be_game
from game.saves.people.players import ROSTER_FILE
from game.saves.people.progress_files import PROGRESS_ENDING
from game.saves.store import Store


def is_backup_due(store: Store, storage: Storage) -> bool:
    """It looks at every file, so ask when a screen opens, and not for each frame."""
    if storage.is_lasting:
        return False
    return store.has_unsaved or _mark_of_work(storage) not in ("", store.settings.backed_up)


def note_backup(store: Store, storage: Storage) -> None:
    if not storage.is_lasting:
        store.settings = replace(store.settings, backed_up=_mark_of_work(storage))


def _mark_of_work(storage: Storage) -> str:
    """Changes with all that an export holds, whatever the clock does. Empty with none."""
    total = 0
    with suppress(OSError):
        for file in storage.listing():
            is_work = file.name in (ROSTER_FILE, BOARDS_FILE) or may_be_game(file.name)
            if is_work or file.name.endswith(PROGRESS_ENDING):
                total += zlib.crc32(repr(file).encode())
    return f"{total:x}" if total else ""
