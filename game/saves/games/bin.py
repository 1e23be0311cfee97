"""Deleted games wait in the data folder as NAME.TIME.deleted, so that they can be brought back."""

import re
import time
from contextlib import suppress

from game.engine.tasks import Thinking
from game.saves.data_folder import DataFolder, new_name
from game.saves.text_files import UnavailableError

DAYS_KEPT = 30
DELETED_ENDING = ".deleted"
_DELETED = re.compile(rf".+\.json\.(\d+){re.escape(DELETED_ENDING)}", re.IGNORECASE | re.DOTALL)


def put_in_bin(folder: DataFolder, name: str) -> str:
    """The file's name in the bin. Raises OSError."""
    binned = f"{name}.{time.time_ns()}{DELETED_ENDING}"
    folder.rename(name, binned)
    return binned


def take_from_bin(folder: DataFolder, binned: str, game: str) -> str:
    """The file's name among the games: its old one, if that is still free. Raises OSError."""
    name = binned.rsplit(".", 2)[0]
    with folder.index.changing():
        name = new_name(game) if folder.storage.info(name) else name
        folder.rename(binned, name)
    return name


def deleted_at(name: str) -> int:
    """In nanoseconds since 1970, or 0 if the file is not in the bin."""
    found = _DELETED.fullmatch(name)
    return int(found[1]) if found else 0


def empty_old(folder: DataFolder, binned: list[str]) -> Thinking[list[str]]:
    """Remove those whose time is up, and give the rest, the last deleted first."""
    oldest = time.time_ns() - DAYS_KEPT * 24 * 3600 * 10**9
    for name in binned:
        if deleted_at(name) < oldest:
            with suppress(OSError, UnavailableError), folder.index.changing():
                if folder.is_game(name):
                    folder.storage.remove(name)
            yield
    kept = (name for name in binned if deleted_at(name) >= oldest)
    return sorted(kept, key=deleted_at, reverse=True)
