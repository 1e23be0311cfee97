"""Two files that spare reading every game: one for "Continue", and one of the games' summaries.

They are only guides. A line whose checksum is wrong is passed over, and a failed write is harmless.
"""

import json
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import BytesIO
from itertools import islice
from typing import Any

from game.engine.tasks import Thinking
from game.platform.storage import FileInfo
from game.saves.data_folder import DataFolder
from game.saves.games.summary import Summary
from game.saves.json_fields import Document
from game.saves.text_files import SIZE_LIMIT

UNFINISHED_FILE, INDEX_FILE = "unfinished.index", "games.index"
# Part of every checksum, so that no version trusts another's lines. Raise it when their form
# changes, or the rule by which sums are counted.
LAYOUT = 7
MOST_UNFINISHED = 200
MOST_BYTES = 64 * SIZE_LIMIT  # some 150,000 games
MOST_LINES = 200_000  # a game that is played here has a line of its own
SUMMARIES_A_LINE = 200


class Unfinished:
    """The files of the games that may be unfinished, the last played first."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._unwritten: list[str] | None = None  # while the folder takes no writing

    def names(self) -> list[str]:
        if self._unwritten is not None:
            return self._unwritten
        with suppress(OSError):
            return _unsealed(self._folder.storage.read(UNFINISHED_FILE, SIZE_LIMIT)) or []
        return []

    def put_first(self, name: str) -> None:
        self._change(lambda names: [name, *names])

    def add(self, more: Iterable[str]) -> None:
        self._change(lambda names: [*names, *more])

    def drop(self, gone: set[str]) -> None:
        self._change(lambda names: [name for name in names if name not in gone])

    def _change(self, change: Callable[[list[str]], list[str]]) -> None:
        with suppress(OSError), self._folder.locked():
            before = self.names()
            if (after := list(dict.fromkeys(change(before)))[:MOST_UNFINISHED]) != before:
                self._unwritten = after
                self._folder.write(UNFINISHED_FILE, _sealed(after))
                self._unwritten = None


class Summaries:
    """Each game's summary as text, by its file's `version_of`.

    Whoever writes a game should `note` it, and then `flush`, or the next report must replay it.
    """

    def __init__(self, folder: DataFolder) -> None:
        self._folder, self._storage = folder, folder.storage
        self._waiting: Document = {}

    def read(self) -> Thinking[Document]:
        """A bad line shows as the key of a file that has gone, so that the index is made again."""
        summaries: Document = {}
        for line in islice(BytesIO(self._lines()), MOST_LINES):
            summaries.update(_unsealed(line) or {"spoilt": None})
            yield
        return summaries

    def by_name(self) -> Thinking[dict[str, str]]:
        """Those whose files are still as they were. It changes nothing."""
        stored, found = (yield from self.read()), {}
        for file in self._folder.files():
            yield
            if text := stored.get(version_of(file)):
                found[file.name] = text
        return found

    def note(self, name: str, summary: Summary) -> None:
        """Of a file as it is now, so keep the folder locked from writing or checking it."""
        if file := self._storage.info(name):
            self.add(version_of(file), summary.to_text())

    def add(self, version: str, text: str) -> None:
        """They are written a line at a time, so that work which is cut short is not wasted."""
        self._waiting[version] = text
        if len(self._waiting) == SUMMARIES_A_LINE:
            self.flush()

    def flush(self) -> None:
        if not self._waiting:
            return
        line, self._waiting = _sealed(self._waiting), {}
        with suppress(OSError), self._folder.locked():
            info = self._storage.info(INDEX_FILE)
            if not info or info.size > MOST_BYTES:
                self._storage.write(INDEX_FILE, b"")
            try:
                self._storage.append(INDEX_FILE, line)
            except OSError:  # it may be another account's
                self._storage.write(INDEX_FILE, self._lines() + line)

    def replace(self, summaries: Iterable[tuple[str, str]]) -> Thinking[None]:
        self._waiting = {}
        with suppress(OSError):
            self._folder.write(INDEX_FILE, b"")
        for version, text in summaries:
            self.add(version, text)
            if not self._waiting:
                yield
        self.flush()

    def _lines(self) -> bytes:
        with suppress(OSError):
            if (info := self._storage.info(INDEX_FILE)) and info.size <= MOST_BYTES:
                return self._storage.read(INDEX_FILE, info.size)
        return b""


def version_of(file: FileInfo) -> str:
    """It changes whenever the file does."""
    return f"{file.name} {file.changed} {file.size}"


def _sealed(content: object) -> bytes:
    text = json.dumps(content, separators=(",", ":")).encode()
    return _checksum(text) + b" " + text + b"\n"


def _unsealed(line: bytes) -> Any:
    checksum, _, text = line.rstrip().partition(b" ")
    return json.loads(text) if text and checksum == _checksum(text) else None


def _checksum(text: bytes) -> bytes:
    return b"%08x" % zlib.crc32(text, LAYOUT)
