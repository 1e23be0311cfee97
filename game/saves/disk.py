"""Writing that survives a kill, and a lock between two copies of the game."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

TEMPORARY_ENDING = ".saving"
PAUSE_SECONDS = 0.002
LOCK_TRIES = 500
RENAME_TRIES = 10

if sys.platform == "win32":
    import msvcrt

    def _lock(file: BinaryIO) -> None:
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError as error:  # Wine gives no error number
            raise BlockingIOError(errno.EAGAIN, "The file is locked") from error

    def _unlock(file: BinaryIO) -> None:
        file.seek(0)
        msvcrt.locking(file.fileno(), msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _lock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _unlock(file: BinaryIO) -> None:
        fcntl.flock(file, fcntl.LOCK_UN)


def write_atomically(path: Path, data: bytes) -> None:
    """Whatever happens meanwhile, the file holds its old bytes or all of the new ones."""
    temporary = path.with_name(f"{path.name}.{os.getpid()}{TEMPORARY_ENDING}")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # Windows refuses while a virus scanner or another copy is reading the old file.
        _patiently(lambda: temporary.replace(path), RENAME_TRIES)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


@contextmanager
def locked(path: Path) -> Iterator[BinaryIO]:
    """The file, open to this process alone. The system frees it if the process is killed."""
    with path.open("a+b", buffering=0) as file:
        file.seek(0)
        # Neither a frozen copy nor a network drive without locks may stop a game being saved.
        with suppress(OSError):
            _patiently(lambda: _lock(file), LOCK_TRIES)
        try:
            yield file
        finally:
            with suppress(OSError):
                _unlock(file)


def _patiently(action: Callable[[], object], tries: int) -> None:
    for tries_left in reversed(range(tries)):
        try:
            action()
        except OSError as error:
            if not tries_left or error.errno not in (errno.EACCES, errno.EAGAIN):
                raise
            time.sleep(PAUSE_SECONDS)
        else:
            return
