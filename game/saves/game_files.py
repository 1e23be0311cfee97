"""Which files in the data folder are games. It may hold other people's files too."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.rules.games import GAMES
from game.saves.files import FileError, decode, read_limited
from game.saves.folder import DataFolder
from game.saves.preferences import BOARDS_FILE, SETTINGS_FILE, SETUPS_FILE

_ANY_GAME = "|".join(GAMES)


class GameFile(NamedTuple):
    """A file as it was listed. These sort by when they were last played."""

    changed: int
    name: str
    size: int
    arrived: int  # a copied file keeps its old `changed`


def new_name(game: str) -> str:
    return f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}.json"


def may_be_game(name: str) -> bool:
    return name.lower().endswith(".json") and name not in (SETTINGS_FILE, SETUPS_FILE, BOARDS_FILE)


def is_game(path: Path) -> bool:
    """Whether a file, perhaps a damaged one, has a name that we give or names one of our games."""
    if re.match(rf"({_ANY_GAME})-\d{{8}}-\d{{6}}-", path.name):
        return True
    try:
        return bool(re.search(rf'"game"\s*:\s*"({_ANY_GAME})"', decode(read_limited(path))))
    except FileError:
        return False


def game_files(folder: DataFolder) -> Iterator[GameFile]:
    """Every file that may be a game, in no order and without opening any."""
    for entry in folder.entries():
        with suppress(OSError):
            if may_be_game(entry.name) and entry.is_file():
                status = entry.stat()
                arrived = max(status.st_mtime_ns, status.st_ctime_ns)
                yield GameFile(status.st_mtime_ns, entry.name, status.st_size, arrived)
