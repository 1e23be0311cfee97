"""Which files in the data folder are the game's, and what becomes of one that will not open."""

import errno
import os
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from itertools import count

from game.language.messages import Message, Text, msg, sentences
from game.platform.storage import FileInfo, Storage
from game.saves.json_fields import NewerFormatError, is_too_large, json_text
from game.saves.text_files import (
    FileError,
    MissingError,
    UnavailableError,
    read_within_limit,
)

SETTINGS_FILE = "settings.json"
SETUPS_FILE = "setups.json"
BOARDS_FILE = "boards.json"
DAMAGED_ENDING = ".damaged"
FILES_NAMED = 3  # for each kind of fault, so that a folder full of them is not a flood of notices

NEWER = msg("The file {file} is from a newer version of the game. It was left as it is.")
DAMAGED = msg("The file {file} was damaged, so it was set aside in the data folder.")
UNREAD = msg("The file {file} could not be read. It was left as it is.")
MORE_FAULTS = msg("More files did not open. They are all still in the data folder.")
WITH_NO_FOLDER = {  # for storage that a person cannot look into
    DAMAGED: msg("The file {file} was damaged, so it was set aside."),
    MORE_FAULTS: msg("More files did not open. None of them was deleted."),
}


class DataFolder:
    """The methods that change it raise OSError. It may hold other people's files too."""

    def __init__(self, storage: Storage, games: Collection[str]) -> None:
        self.storage = storage
        self._is_locked = False
        self.notices: list[Text] = []
        self._games = games
        self._faulty: defaultdict[Message, set[str]] = defaultdict(set)

    def tell(self, notice: Text) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other running copies of the game out. It may be nested."""
        if self._is_locked:
            yield
            return
        with self.storage.locked():
            self._is_locked = True
            try:
                yield
            finally:
                self._is_locked = False

    def read(self, name: str) -> bytes:
        return read_within_limit(partial(self.storage.read, name))

    def write(self, name: str, data: bytes, changed: int | None = None) -> None:
        """`changed` backdates the file, which places a game in Past games."""
        if is_too_large(data):  # it would never open again
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        with self.locked():
            self.storage.write(name, data)
            if changed is not None:
                with suppress(OSError):
                    self.storage.set_changed(name, changed)

    def rename(self, name: str, new_name: str) -> None:
        with self.locked():
            self.storage.rename(name, new_name)

    def remove(self, name: str) -> None:
        with self.locked():
            self.storage.remove(name)

    def files(self) -> Iterator[FileInfo]:
        with suppress(OSError):
            yield from self.storage.listing()

    def is_game(self, name: str) -> bool:
        return looks_like_game(name, partial(self.read, name), self._games)

    def has_our_name(self, name: str) -> bool:
        return has_our_name(name, self._games)

    def cope_with(self, error: FileError, name: str) -> None:
        """Set a file aside if it is damaged, and tell the player why it did not open."""
        if isinstance(error, NewerFormatError):
            self._tell_about(name, NEWER)
        elif not isinstance(error, UnavailableError) and self._set_aside(name):
            # `check` names a game's fault, and nothing else would name that of a settings file.
            self._tell_about(name, DAMAGED, "" if may_be_game(name) else error.message)
        elif not isinstance(error, MissingError) and not self.storage.is_behind:  # that has a sign
            self._tell_about(name, UNREAD)

    def _tell_about(self, name: str, fault: Message, cause: Text = "") -> None:
        told = self._faulty[fault]
        if name not in told and len(told) <= FILES_NAMED:
            notice = sentences(self._true_here(fault).filled(file=name), cause)
            self.tell(notice if len(told) < FILES_NAMED else self._true_here(MORE_FAULTS))
            told.add(name)

    def _true_here(self, notice: Message) -> Message:
        return notice if self.storage.path else WITH_NO_FOLDER.get(notice, notice)

    def _set_aside(self, name: str) -> bool:
        with suppress(OSError), self.locked():
            places = (f"{name}.{number}{DAMAGED_ENDING}" for number in count(1))
            self.rename(name, next(place for place in places if not self.storage.info(place)))
            return True
        return False


def new_name(game: str) -> str:
    return f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}.json"


def may_be_game(name: str) -> bool:
    return name.lower().endswith(".json") and name not in (SETTINGS_FILE, SETUPS_FILE, BOARDS_FILE)


def looks_like_game(name: str, read: Callable[[], bytes], games: Collection[str]) -> bool:
    """Whether a file, perhaps a damaged one, has a name that we give or names one of our games.

    Raises UnavailableError if that cannot be told.
    """
    if has_our_name(name, games):
        return True
    try:
        return bool(re.search(rf'"game"\s*:\s*"({_any_of(games)})"', json_text(read())))
    except UnavailableError:
        raise
    except FileError:
        return False


def has_our_name(name: str, games: Collection[str]) -> bool:
    return bool(re.match(rf"({_any_of(games)})-\d{{8}}-\d{{6}}-", name))


def _any_of(games: Collection[str]) -> str:
    return "|".join(map(re.escape, games))
