"""The data folder on a disk: writing that survives a kill, and a lock between two copies."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from platformdirs import user_data_path

from game.platform.storage import HOME_VARIABLE, TEMPORARY_ENDING, FileInfo

LOCK_FILE = "folder.lock"
LOCK_SECONDS = 1.0
PAUSE_SECONDS = 0.002

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO, wanted: bool) -> None:
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK if wanted else msvcrt.LK_UNLCK, 1)
        except OSError as error:  # Wine gives no error number
            raise BlockingIOError(errno.EAGAIN, "The file is locked") from error

else:
    import fcntl

    def _lock(file: BinaryIO, wanted: bool) -> None:
        fcntl.flock(file, (fcntl.LOCK_EX | fcntl.LOCK_NB) if wanted else fcntl.LOCK_UN)


class DiskStorage:
    is_lasting = True
    is_behind = False

    def __init__(self, path: Path | None = None) -> None:
        self.path = (path or _usual_folder()).absolute()
        self._has_existed = False
        self._lock_seconds = LOCK_SECONDS

    def ask_to_last(self) -> None:
        """A disk does already."""

    def name_of(self, path: Path) -> str | None:
        with suppress(OSError):
            if path.absolute().parent.samefile(self.path):
                return path.name
        return None

    def listing(self) -> Iterator[FileInfo]:
        with suppress(FileNotFoundError), os.scandir(self.path) as entries:
            for entry in entries:
                try:
                    if entry.is_file():
                        yield _info(entry.name, entry.stat())
                except OSError:
                    continue

    def info(self, name: str) -> FileInfo | None:
        try:
            return _info(name, (self.path / name).stat())
        except OSError:
            return None

    def read(self, name: str, most_bytes: int) -> bytes:
        path = self.path / name
        if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
        self._has_existed = True
        with path.open("rb") as file:
            # Python sets aside room for all that is asked for.
            return file.read(min(most_bytes, os.fstat(file.fileno()).st_size))

    def write(self, name: str, data: bytes) -> None:
        write_atomically(self.path / name, data)

    def append(self, name: str, data: bytes) -> None:
        path = self.path / name
        if not stat.S_ISREG(path.lstat().st_mode):  # a link may lead to somebody else's file
            raise OSError(errno.EINVAL, os.strerror(errno.EINVAL))
        with path.open("ab") as file:
            file.write(data)

    def set_changed(self, name: str, changed: int) -> None:
        os.utime(self.path / name, ns=(changed, changed))

    def rename(self, name: str, new_name: str) -> None:
        (self.path / name).rename(self.path / new_name)

    def remove(self, name: str) -> None:
        (self.path / name).unlink(missing_ok=True)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Neither a frozen copy, a drive without locks nor another account's lock stops a save."""
        with ExitStack() as stack:
            with suppress(OSError):
                # Making its parents again would put the games where a pulled USB stick was.
                self.path.mkdir(parents=not self._has_existed, exist_ok=True)
                self._has_existed = True
                file = stack.enter_context((self.path / LOCK_FILE).open("a+b", buffering=0))
                file.seek(0)
                seconds, self._lock_seconds = self._lock_seconds, 0.0  # wait in vain only once
                _patiently(lambda: _lock(file, True), seconds)
                self._lock_seconds = LOCK_SECONDS
                stack.callback(_unlock, file)
            yield


def write_atomically(path: Path, data: bytes, patience_seconds: float = 0.0) -> None:
    temporary = path.with_name(f"{path.name}.{os.getpid()}{TEMPORARY_ENDING}")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # Windows refuses while a virus scanner or another copy is reading the old file.
        _patiently(lambda: temporary.replace(path), patience_seconds)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


def _usual_folder() -> Path:
    if named := os.environ.get(HOME_VARIABLE):
        return Path(os.path.expanduser(named))  # noqa: PTH111 (Path's raises on an unknown user)
    return user_data_path("roll-and-claim", appauthor=False)


def _info(name: str, status: os.stat_result) -> FileInfo:
    changed = status.st_mtime_ns
    return FileInfo(changed, name, status.st_size, max(changed, status.st_ctime_ns))


def _unlock(file: BinaryIO) -> None:
    with suppress(OSError):
        _lock(file, False)


def _patiently(action: Callable[[], object], seconds: float) -> None:
    for _ in range(round(seconds / PAUSE_SECONDS)):
        with suppress(PermissionError, BlockingIOError):
            action()
            return
        time.sleep(PAUSE_SECONDS)
    action()
