"""Reading a file that anybody may have written."""

import codecs
import stat
from pathlib import Path

from game.language.messages import Text

SIZE_LIMIT = 1024 * 1024


class FileError(Exception):
    """A file or a paste cannot be used. The message names the cause, for a person to read."""

    def __init__(self, message: Text, event: int | None = None) -> None:
        super().__init__(str(message))
        self.message = message
        self.event = event  # in a record, the offending event, counted from 1


class UnavailableError(FileError):
    """The system would not give the file's bytes, which says nothing against the bytes."""


class MissingError(UnavailableError):
    """There is no such file."""


def read_limited(path: Path) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise UnavailableError("This is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(SIZE_LIMIT + 1)
    except (FileNotFoundError, NotADirectoryError):
        raise MissingError("There is no file with this name.") from None
    except OSError as error:
        raise UnavailableError(f"The file cannot be read: {error.strerror or error}.") from None
    if len(data) > SIZE_LIMIT:
        raise FileError("The file is larger than the limit of 1 MB.")
    return data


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
    raise FileError("This is not a text file.")
