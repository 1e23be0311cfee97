"""Deleted games wait in the data folder as NAME.TIME.deleted, so that they can be brought back."""

import re
import time
from contextlib import suppress

from game.engine.tasks import Thinking
from game.saves.data_folder import DataFolder, new_name
from game.saves.text_files import UnavailableError

DAY = 24 * 3600 * 10**9
DAYS_KEPT = 30
DAYS_OVERDUE = 10  # a game that is later than this may only have met a clock that was wrong
DELETED_ENDING = ".deleted"
_DELETED = re.compile(rf".+\.json\.(\d+){re.escape(DELETED_ENDING)}", re.IGNORECASE | re.DOTALL)


def put_in_bin(folder: DataFolder, name: str, not_before: int = 0) -> str:
    """The file's name in the bin. `not_before` is a time that has been seen. Raises OSError."""
    binned = _name_in_bin(name, max(time.time_ns(), not_before))
    folder.rename(name, binned)
    return binned


def take_from_bin(folder: DataFolder, binned: str, game: str) -> str:
    """The file's name among the games: its old one, if that is still free. Raises OSError."""
    name = _name_before(binned)
    with folder.locked():
        name = new_name(game) if folder.storage.info(name) else name
        folder.rename(binned, name)
    return name


def deleted_at(name: str) -> int:
    """In nanoseconds since 1970, or 0 if the file is not in the bin."""
    found = _DELETED.fullmatch(name)
    return int(found[1]) if found else 0


def empty_old(folder: DataFolder, binned: list[str]) -> Thinking[list[str]]:
    """Remove those whose time is up, and give the rest, the last deleted first.

    A jump of the clock looks just like a long absence, so after either a game's days begin again.
    """
    now, kept = time.time_ns(), []
    for name in binned:
        days = (now - deleted_at(name)) / DAY
        if days <= DAYS_KEPT:
            kept.append(name)
            continue
        with suppress(OSError, UnavailableError):
            if folder.is_game(name) and days <= DAYS_KEPT + DAYS_OVERDUE:
                folder.remove(name)
            elif folder.is_game(name):
                folder.rename(name, renewed := _name_in_bin(_name_before(name), now + len(kept)))
                kept.append(renewed)
        yield
    return sorted(kept, key=deleted_at, reverse=True)


def _name_in_bin(name: str, when: int) -> str:
    return f"{name}.{when}{DELETED_ENDING}"


def _name_before(binned: str) -> str:
    return binned.rsplit(".", 2)[0]
