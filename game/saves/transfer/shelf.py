"""A table whose values wait in a temporary file, so that a large one takes little memory."""

import os
import pickle
import tempfile
import weakref
from collections.abc import Collection, Iterable, Iterator, MutableMapping
from contextlib import suppress
from typing import IO, TypeVar

from game.engine.tasks import Thinking
from game.language.messages import Text
from game.saves.text_files import SIZE_LIMIT, refused_in

Value = TypeVar("Value")

IN_MEMORY = 4 * SIZE_LIMIT  # a smaller one never reaches the disk


class NoRoomError(Exception):
    """The temporary file is full, and its shelf of no more use. No source is to blame for that."""

    def __init__(self, message: Text) -> None:
        super().__init__(str(message))
        self.message = message


class Shelf(MutableMapping[str, Value]):
    """Each value that it gives is a copy. The file has no name, and goes when the shelf does."""

    def __init__(self) -> None:
        self._file = tempfile.SpooledTemporaryFile(IN_MEMORY)  # noqa: SIM115
        self._places: dict[str, int] = {}
        weakref.finalize(self, _close, self._file)

    def __setitem__(self, key: str, value: Value) -> None:
        try:
            start = self._file.seek(0, os.SEEK_END)
            pickle.dump(value, self._file)
            self._file.flush()
        except OSError as error:
            raise NoRoomError(refused_in(tempfile.tempdir, error)) from None
        self._places[key] = start

    def __getitem__(self, key: str) -> Value:
        self._file.seek(self._places[key])
        value: Value = pickle.load(self._file)
        return value

    def __delitem__(self, key: str) -> None:
        del self._places[key]

    def __contains__(self, key: object) -> bool:
        return key in self._places

    def __iter__(self) -> Iterator[str]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)


def shelved(values: Iterable[Value]) -> Thinking[Collection[Value]]:
    shelf = Shelf[Value]()
    for number, value in enumerate(values):
        shelf[str(number)] = value
        yield
    return shelf.values()


def _close(file: IO[bytes]) -> None:
    with suppress(OSError):  # it tries again to write what there was no room for
        file.close()
