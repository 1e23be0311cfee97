"""The data folder in the browser's own storage, which only one tab holds at a time."""

import errno
import json
import os
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from pathlib import Path

from game.platform.browser import host
from game.platform.storage import FileInfo

NANOSECONDS = 1_000_000  # in one of the page's milliseconds


class BrowserStorage:
    """Until the page has read the files it refuses everything, as a drive that is away does.

    The saves then hold their changes, and merge them with what turns out to be stored.
    """

    path = None

    def __init__(self, files: host.Storage) -> None:
        self._files = files
        self._latest = 0

    @property
    def is_lasting(self) -> bool:
        return self._files.isLasting

    def ask_to_last(self) -> None:
        self._files.askToLast()

    @property
    def is_behind(self) -> bool:
        return self._files.isBehind

    def name_of(self, path: Path) -> str | None:
        return None  # a person cannot reach these files, to choose one

    def listing(self) -> Iterator[FileInfo]:
        return iter(list(self._infos.values()))

    def info(self, name: str) -> FileInfo | None:
        return self._infos.get(name) if self._files.isRead else None

    def read(self, name: str, most_bytes: int) -> bytes:
        return self._whole(name)[:most_bytes]

    def write(self, name: str, data: bytes) -> None:
        self._put(name, data)

    def set_changed(self, name: str, changed: int) -> None:
        self._put(name, self._whole(name), changed)

    def append(self, name: str, data: bytes) -> None:
        self._put(name, self._whole(name) + data)

    def rename(self, name: str, new_name: str) -> None:
        data, changed = self._whole(name), self._infos[name].changed
        self.remove(name)
        self._put(new_name, data, changed)

    def remove(self, name: str) -> None:
        if self._infos.pop(name, None):
            self._files.remove(name)

    def locked(self) -> AbstractContextManager[None]:
        return nullcontext()

    @cached_property
    def _infos(self) -> dict[str, FileInfo]:
        if not self._files.isRead:
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        return {
            name: FileInfo(changed * NANOSECONDS, name, size, arrived * NANOSECONDS)
            for name, size, changed, arrived in json.loads(self._files.listing())
        }

    def _whole(self, name: str) -> bytes:
        if name not in self._infos:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT), name)
        return self._files.read(name).to_bytes()

    def _put(self, name: str, data: bytes, changed: int | None = None) -> None:
        # The page's clock is coarse, and of two changes the later must sort last.
        now = self._latest = max(time.time_ns() // NANOSECONDS, self._latest + 1)
        when = now if changed is None else changed // NANOSECONDS
        self._infos[name] = FileInfo(when * NANOSECONDS, name, len(data), now * NANOSECONDS)
        self._files.put(name, data, when, now)
