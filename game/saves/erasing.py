"""Erasing every game, and every other file of ours that may hold a name."""

import re
from pathlib import Path

from game.engine.tasks import Thinking
from game.saves.disk import TEMPORARY_ENDING
from game.saves.documents import NewerFormatError, parse_document
from game.saves.error_log import LOG_FILE
from game.saves.files import FileError, read_limited
from game.saves.folder import DAMAGED_ENDING, DataFolder
from game.saves.game_files import is_game, may_be_game
from game.saves.preferences import SETUPS_FILE
from game.saves.result_cache import RESULTS_FILE
from game.saves.shortlist import SHORTLIST_FILE

BY_PRODUCTS = (LOG_FILE, RESULTS_FILE, SHORTLIST_FILE)
LEFT_OVER = rf"(.+)\.\d+({re.escape(DAMAGED_ENDING)}|{re.escape(TEMPORARY_ENDING)})"
NAMES_A_STEP = 500

NOT_ERASED = "Some games or names could not be erased."
NEWER_KEPT = "Games from a newer version were not erased. Erase them in that version."


def erase_games(folder: DataFolder) -> Thinking[None]:
    names = []
    for entry in folder.entries():
        names.append(entry.name)
        if len(names) % NAMES_A_STEP == 0:
            yield
    for name in names:
        yield
        path = folder.path / name
        if not _may_hold_names(path):
            continue
        if may_be_game(name) and _is_newer(path):
            folder.tell(NEWER_KEPT)
            continue
        try:
            path.unlink(missing_ok=True)
        except OSError:
            folder.tell(NOT_ERASED)


def _may_hold_names(path: Path) -> bool:
    name = path.name
    if left_over := re.fullmatch(LEFT_OVER, name):
        name = left_over[1]
        if name == SETUPS_FILE:
            return True
    return name in BY_PRODUCTS or (may_be_game(name) and is_game(path))


def _is_newer(path: Path) -> bool:
    try:
        parse_document(read_limited(path))
    except FileError as error:
        return isinstance(error, NewerFormatError)
    return False
