"""What the saved games hold, so that "Continue", the tallies and the report need not read them all.

The file starts with a line of fixed length, which each change to the folder overwrites: the
folder's stamp, and the games that may be unfinished. Each later line holds some games' results
and digests. It is only a guide. A line whose checksum is wrong is passed over, and a failed
write is harmless.
"""

import json
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from heapq import nlargest
from io import BytesIO
from itertools import islice
from operator import attrgetter
from typing import Any

from game.engine.tasks import Thinking
from game.platform.storage import FileInfo, Storage
from game.saves.json_fields import Document

INDEX_FILE = "games.index"
LAYOUT = 4  # part of every checksum, so that no version misreads another's lines
HEAD_BYTES = 8192
MOST_BYTES = 64 * 1024 * 1024  # some 150,000 games
RESULTS_A_LINE = 200
NEWCOMERS = 50  # how many files get a look when some were put in the folder by hand
CLOCK_SLACK = 10**10  # nanoseconds by which a drive's dates may run ahead


@dataclass
class _Head:
    unfinished: list[str]  # the last played first
    is_current: bool  # nothing but the game has added or removed a file since it was written


class Index:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._held: _Head | None = None

    @contextmanager
    def changing(self) -> Iterator[_Head]:
        """Lock the folder for the game's own changes, which then call for no search."""
        if self._held:
            yield self._held
            return
        with self._storage.locked():
            before = self._read_head()
            head = self._held = replace(before)
            try:
                yield head
            finally:
                self._held = None
                if head.is_current or head != before:
                    self._write_head(head)

    def unfinished(self, list_games: Callable[[], Iterable[FileInfo]]) -> list[str]:
        """Those played here come first, in the order of play, whatever their files' dates say."""
        head = self._read_head()
        if head.is_current or not (files := list(list_games())):
            return head.unfinished
        newcomers = {
            *nlargest(NEWCOMERS, files),
            *nlargest(NEWCOMERS, files, attrgetter("arrived")),
        }
        now = time.time_ns() + CLOCK_SLACK
        by_date = sorted(newcomers, key=lambda file: (file.changed <= now, file), reverse=True)
        with self.changing() as head:
            self.add(file.name for file in by_date)
            head.is_current = True
        return head.unfinished

    def put_first(self, name: str) -> None:
        with self.changing() as head:
            head.unfinished = list(dict.fromkeys([name, *head.unfinished]))

    def add(self, names: Iterable[str]) -> None:
        with self.changing() as head:
            head.unfinished = list(dict.fromkeys([*head.unfinished, *names]))

    def drop(self, names: set[str]) -> None:
        with self.changing() as head:
            head.unfinished = [name for name in head.unfinished if name not in names]

    def results(self) -> Thinking[Document]:
        """What was stored for each game, by its `result_key`. A bad line shows as a stale key."""
        results: Document = {}
        for line in islice(BytesIO(self._result_lines()), MOST_BYTES // HEAD_BYTES):
            results.update(_unsealed(line) or {"spoilt": None})
            yield
        return results

    def add_results(self, results: Document) -> None:
        """It costs the same however many there are already."""
        with suppress(OSError), self.changing():
            info = self._storage.info(INDEX_FILE)
            if not info or not HEAD_BYTES <= info.size <= MOST_BYTES:
                self._write_results(b"")
            try:
                self._storage.append(INDEX_FILE, _sealed(results))
            except OSError:  # it may be another account's
                self._write_results(self._result_lines() + _sealed(results))

    def replace_results(self, results: Document) -> Thinking[None]:
        entries = iter(results.items())
        self._write_results(b"")
        while some := dict(islice(entries, RESULTS_A_LINE)):
            yield
            self.add_results(some)

    def forget_results(self) -> bool:
        """They hold names. False if they are still there."""
        if self._storage.info(INDEX_FILE):
            self._write_results(b"")
        return not (info := self._storage.info(INDEX_FILE)) or info.size <= HEAD_BYTES

    def _read_head(self) -> _Head:
        with suppress(OSError):
            if found := _unsealed(self._storage.read(INDEX_FILE, HEAD_BYTES)):
                return _Head(found["unfinished"], found["stamp"] == self._storage.stamp())
        return _Head([], is_current=False)

    def _write_head(self, head: _Head) -> None:
        with suppress(OSError):
            try:
                self._storage.overwrite_start(INDEX_FILE, self._head_line(head))
            except OSError:  # there is none yet, or it is another account's
                self._storage.write(INDEX_FILE, b"")
                self._storage.overwrite_start(INDEX_FILE, self._head_line(head))

    def _head_line(self, head: _Head) -> bytes:
        stamp = self._storage.stamp() if head.is_current else None
        names = head.unfinished
        while len(line := _sealed({"stamp": stamp, "unfinished": names})) >= HEAD_BYTES:
            names = names[: len(names) * 3 // 4]
        return line[:-1].ljust(HEAD_BYTES - 1) + b"\n"

    def _result_lines(self) -> bytes:
        with suppress(OSError):
            if (info := self._storage.info(INDEX_FILE)) and info.size <= MOST_BYTES:
                return self._storage.read(INDEX_FILE, info.size)[HEAD_BYTES:]
        return b""

    def _write_results(self, lines: bytes) -> None:
        with suppress(OSError), self.changing() as head:
            self._storage.write(INDEX_FILE, self._head_line(head) + lines)


def result_key(file: FileInfo) -> str:
    """It changes whenever the file does."""
    return f"{file.name} {file.changed} {file.size}"


def _sealed(content: Document) -> bytes:
    text = json.dumps(content, separators=(",", ":")).encode()
    return _checksum(text) + b" " + text + b"\n"


def _unsealed(line: bytes) -> Any:
    checksum, _, text = line.rstrip().partition(b" ")
    return json.loads(text) if text and checksum == _checksum(text) else None


def _checksum(text: bytes) -> bytes:
    return b"%08x" % zlib.crc32(text, LAYOUT)
