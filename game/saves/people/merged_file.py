"""A file whose content only grows, so that saving is a union and two copies lose nothing."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, Protocol, Self, TypeVar

from game.platform.storage import FileInfo
from game.saves.data_folder import DataFolder
from game.saves.json_fields import NEWEST_FORMAT, Document, document_bytes, parse_document
from game.saves.text_files import FileError, MissingError, UnavailableError


class Growing(Protocol):
    def __or__(self, other: Self, /) -> Self: ...


Value = TypeVar("Value", bound=Growing)


class MergedFile(Generic[Value]):
    """Making one reads the file."""

    def __init__(
        self,
        folder: DataFolder,
        name: str,
        empty: Value,
        parse: Callable[[Document], Value],
        to_json: Callable[[Value], Document],
    ) -> None:
        self.name = name
        self.value = empty
        self._folder = folder
        self._empty = empty
        self._parse = parse
        self._to_json = to_json
        self._on_disk = empty
        self._data: bytes | None = None  # the bytes of `_on_disk`
        self._seen: FileInfo | None = None
        self._is_old = False  # the file is in an older format
        self.is_unsaved = False
        self.was_reached = False  # it has been read, or found not to be there
        self._read()

    @property
    def is_known(self) -> bool:
        """False while there is a file that could not be read."""
        return self._data is not None or not self._folder.storage.info(self.name)

    def add(self, more: Value) -> None:
        """What cannot be saved holds, and is tried again."""
        self.value |= more
        self._write()

    def renew(self) -> None:
        """Write it in the newest format, if reading an older one takes work."""
        if self._is_old:
            self._write()

    def save_all(self) -> None:
        """Take in another copy's changes, try again what failed, and put back what has gone."""
        if self.is_unsaved or self._folder.storage.info(self.name) != self._seen:
            self._write()

    def _write(self) -> None:
        with suppress(OSError), self._folder.locked():
            may_replace = self._read()
            self.is_unsaved = self.value != self._on_disk
            if (self.is_unsaved or self._is_old) and may_replace:
                data = document_bytes(self._to_json(self.value))
                self._folder.write(self.name, data)
                self._on_disk, self._data, self.is_unsaved = self.value, data, False
                self._is_old = False
                self._seen = self._folder.storage.info(self.name)

    def _read(self) -> bool:
        """False if there is a file that we cannot use, and that is still in the way."""
        info = self._folder.storage.info
        seen = info(self.name)
        try:
            if (data := self._folder.read(self.name)) != self._data:
                document = parse_document(data)
                self._on_disk, self._data = self._parse(document), data
                self._is_old = document["format"] < NEWEST_FORMAT
                self.value |= self._on_disk
        except FileError as error:
            self._folder.cope_with(error, self.name)
            if isinstance(error, UnavailableError) and not isinstance(error, MissingError):
                self._seen = None  # so that it is read again
                return False
            self._on_disk, self._data, self._seen = self._empty, None, info(self.name)
            self.was_reached = True
            return not self._seen
        self._seen, self.was_reached = seen, True
        return True
