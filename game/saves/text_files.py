"""Reading a file that anybody may have written."""

import codecs
import stat
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.language.messages import Text, msg

SIZE_LIMIT = 1024 * 1024
# A file that opens may outgrow the limit as it is played on, so the game marks it and allows more.
LARGE_MARK = b'{\n  "format": 2,\n  "large": true,\n'
LARGE_LIMIT = 16 * SIZE_LIMIT


class FileError(Exception):
    """A file or a paste cannot be used. `message` names the cause, for a person to read."""

    def __init__(self, message: Text, event: int | None = None) -> None:
        super().__init__(str(message))
        self.message = message
        self.event = event  # in a record, the offending event, counted from 1


class UnavailableError(FileError):
    """The system would not give the file's bytes, which says nothing against the bytes."""


class MissingError(UnavailableError):
    """There is no such file."""


def read_limited(path: Path) -> bytes:
    return read_within_limit(partial(_read_path, path))


def read_within_limit(read: Callable[[int], bytes]) -> bytes:
    """`read` gives at most so many bytes from the start of a file."""
    try:
        data = read((limit := SIZE_LIMIT) + 1)
        if data.startswith(LARGE_MARK):
            data = read((limit := LARGE_LIMIT) + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise MissingError(msg("There is no file with this name.")) from None
    except OSError as error:
        cause = error.strerror or str(error)
        raise UnavailableError(msg("The file cannot be read: {cause}.", cause=cause)) from None
    if len(data) > limit:
        raise FileError(
            msg("The file is larger than the limit of {size} MB.", size=limit // SIZE_LIMIT)
        )
    return data


def _read_path(path: Path, most_bytes: int) -> bytes:
    if stat.S_ISDIR(path.stat().st_mode):
        raise UnavailableError(msg("This is a folder, not a file."))
    with path.open("rb") as file:
        return file.read(most_bytes)


def decode(data: bytes) -> str:
    """Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data:  # UTF-16 with no mark: plain letters put their zero byte on one side
        encodings = ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise FileError(msg("This is not a text file."))
