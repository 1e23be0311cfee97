"""The data folder: every change to it, and what the player is told when one goes wrong."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count, islice
from pathlib import Path

from game.saves.disk import locked, write_atomically
from game.saves.documents import NewerFormatError
from game.saves.files import SIZE_LIMIT, FileError, MissingError, UnavailableError

HOME_VARIABLE = "ROLL_AND_CLAIM_HOME"
LOCK_NAME = "folder.lock"
DAMAGED_ENDING = ".damaged"
ENTRIES_COUNTED = 100

NOT_SAVING = "The game cannot save on this computer just now. You can still play."


def default_folder() -> Path:
    if named := os.environ.get(HOME_VARIABLE):
        return Path(os.path.expanduser(named))  # noqa: PTH111 (Path's raises on an unknown user)
    from platformdirs import user_data_path

    return user_data_path("roll-and-claim", appauthor=False)


class DataFolder:
    """The methods that change it raise OSError, and leave the caller to choose what follows."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.notices: list[str] = []
        self._told: set[str] = set()
        self._is_changing = False

    def tell(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices.append(notice)

    def tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.tell(notice)

    def entries(self) -> Iterator[os.DirEntry[str]]:
        with suppress(OSError), os.scandir(self.path) as entries:
            yield from entries

    def write(self, name: str, data: bytes) -> None:
        if name.endswith(".json") and len(data) > SIZE_LIMIT:  # it would never open again
            raise OSError(errno.EFBIG, os.strerror(errno.EFBIG))
        with self.changing():
            write_atomically(self.path / name, data)

    def remove(self, name: str) -> None:
        with self.changing():
            (self.path / name).unlink(missing_ok=True)

    def cope_with(self, error: FileError, name: str, what: str) -> None:
        """Set a file aside if it is damaged, and tell the player why it did not open."""
        if isinstance(error, NewerFormatError):
            self.tell_once(f"{what} is from a newer version of the game. It was left as it is.")
        elif not isinstance(error, UnavailableError) and self._set_aside(name):
            self.tell_once(f"{what} was damaged, so it was set aside in the data folder.")
        elif not isinstance(error, MissingError):
            self.tell_once(f"{what} could not be read. It was left as it is.")

    @contextmanager
    def changing(self, accept_strangers: bool = False) -> Iterator[None]:
        """Keep other copies of the game out while a file is read, compared and written.

        The lock file notes how the folder was left, which is how `has_strangers` can tell.
        """
        if self._is_changing:
            yield
            return
        self.path.mkdir(parents=True, exist_ok=True)
        with locked(self.path / LOCK_NAME) as lock:
            self._is_changing = True
            all_known = accept_strangers
            with suppress(OSError):
                all_known = all_known or lock.read() == self._fingerprint()
            try:
                yield
            finally:
                self._is_changing = False
            with suppress(OSError):
                if all_known:
                    lock.truncate(0)
                    lock.write(self._fingerprint())

    def has_strangers(self) -> bool:
        """Whether anything but the game has added or removed files, found without listing them."""
        try:
            return (self.path / LOCK_NAME).read_bytes() != self._fingerprint()
        except OSError:
            return True

    def _fingerprint(self) -> bytes:
        # The count is for drives whose folders have a coarse time, or none.
        entry_count = sum(1 for _ in islice(self.entries(), ENTRIES_COUNTED))
        return f"{self.path.stat().st_mtime_ns} {entry_count}".encode()

    def _set_aside(self, name: str) -> bool:
        try:
            with self.changing():
                places = (self.path / f"{name}.{number}{DAMAGED_ENDING}" for number in count(1))
                (self.path / name).rename(next(place for place in places if not place.exists()))
        except OSError:
            return False
        return True
