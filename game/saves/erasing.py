"""Erasing every game, and every other file of ours that may hold a name."""

import re

from game.engine.tasks import Thinking
from game.language.messages import Message, msg
from game.platform.storage import TEMPORARY_ENDING
from game.saves.data_folder import DAMAGED_ENDING, SETUPS_FILE, DataFolder, may_be_game
from game.saves.error_log import LOG_FILE
from game.saves.games.bin import DELETED_ENDING
from game.saves.games.index import INDEX_FILE, UNFINISHED_FILE
from game.saves.json_fields import NewerFormatError, parse_document
from game.saves.people.players import ROSTER_FILE
from game.saves.people.progress_files import PROGRESS_FILE
from game.saves.text_files import FileError, MissingError, UnavailableError

BY_PRODUCTS: tuple[str, ...] = (LOG_FILE, INDEX_FILE, UNFINISHED_FILE)
BY_PRODUCTS += ("results.cache", "unfinished.cache")  # version 1.0 left names in these
ENDINGS = "|".join(map(re.escape, (DAMAGED_ENDING, DELETED_ENDING, TEMPORARY_ENDING)))
NAMES_A_STEP = 150

NOT_ERASED = msg("Some games or names could not be erased.")
NEWER_KEPT = msg("Games from a newer version were not erased. Erase them in that version.")


def erase_games(folder: DataFolder) -> Thinking[set[Message]]:
    """Gives what the player must be told, if anything is left."""
    names, faults = [], set()
    try:
        for file in folder.storage.listing():
            names.append(file.name)
            if len(names) % NAMES_A_STEP == 0:
                yield
    except OSError:
        faults.add(NOT_ERASED)
    for name in names:
        yield
        try:
            if not may_hold_names(folder, name):
                continue
            if may_be_game(name) and _is_newer(folder, name):
                faults.add(NEWER_KEPT)
            else:
                folder.storage.remove(name)
        except (OSError, UnavailableError) as error:
            if not isinstance(error, MissingError):
                faults.add(NOT_ERASED)
    return faults


def may_hold_names(folder: DataFolder, name: str) -> bool:
    left_over = re.fullmatch(rf"(.+?)(\.\d+({ENDINGS}))+", name)
    origin = left_over[1] if left_over else name
    if origin in BY_PRODUCTS or (left_over and origin in (SETUPS_FILE, ROSTER_FILE)):
        return True
    if re.fullmatch(PROGRESS_FILE, origin):
        return True
    return may_be_game(origin) and folder.is_game(name)


def is_set_aside(name: str) -> bool:
    ours = rf".+\.json(\.\d+{re.escape(DELETED_ENDING)})?|{re.escape(ROSTER_FILE)}|{PROGRESS_FILE}"
    return bool(re.fullmatch(rf"({ours})\.\d+{re.escape(DAMAGED_ENDING)}", name, re.IGNORECASE))


def _is_newer(folder: DataFolder, name: str) -> bool:
    try:
        parse_document(folder.read(name))
    except FileError as error:
        return isinstance(error, NewerFormatError)
    return False
