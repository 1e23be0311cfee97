"""Reading a file that anybody may have written."""

import codecs
import os
import re
import stat
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.language.messages import Text, msg, sentences
from game.language.scripts.direction import unmarked
from game.language.scripts.letters import STRAY_JOINER
from game.saves.causes import cause_of

SIZE_LIMIT = 1024 * 1024
# A file that opens may outgrow the limit as it is played on, so the game marks it and allows more.
LARGE_MARK = b'{\n  "format": 2,\n  "large": true,\n'
LARGE_LIMIT = 16 * SIZE_LIMIT

WESTERN = "cp1252"

# No Western name is all accented letters, as a word of another script looks in Windows-1252.
_OTHER_SCRIPT = re.compile(rb"(?<![A-Za-z\xa1-\xff])[\xaa-\xff][\xa1-\xff]+(?![A-Za-z\xa1-\xff])")
_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".fods", ".numbers")
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_DOCUMENT_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
_INVISIBLE = f"[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff]|{STRAY_JOINER}"
_ODD_SPACE = re.compile(r"[^\S \t\n]")
_LINE_END = re.compile("[\r\v\f\x85\u2028\u2029]")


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
    except OSError as error:
        raise unavailable(error) from None
    if len(data) > limit:
        raise too_large(limit)
    return data


def unavailable(error: OSError) -> UnavailableError:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return MissingError(msg("There is no file with this name."))
    return UnavailableError(msg("The file cannot be read: {cause}.", cause=cause_of(error)))


def too_large(limit: int) -> FileError:
    size = limit // SIZE_LIMIT
    return FileError(msg("The file is larger than the limit of {size} MB.", size=size))


def _read_path(path: Path, most_bytes: int) -> bytes:
    if stat.S_ISDIR(path.stat().st_mode):
        raise UnavailableError(msg("This is a folder, not a file."))
    with path.open("rb") as file:
        return file.read(most_bytes)


def decode(data: bytes) -> str:
    """Text as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252."""
    if data.startswith(_WIDE_MARKS):
        encodings = ["utf-16"]
    elif 50 * data.count(0) > len(data):  # UTF-16 with no mark: zero bytes, all on one side
        encodings = ["utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"]
    else:
        encodings = ["utf-8-sig", WESTERN]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise FileError(msg("This is not a text file."))


def decode_names(data: bytes, code_page: str) -> str:
    """As `decode`, where every letter matters. Only another script is read in `code_page`."""
    if b"\0" in data or data.startswith(_WIDE_MARKS) or not _OTHER_SCRIPT.search(data):
        return decode(data)
    for encoding in ["utf-8-sig"] if code_page == WESTERN else ["utf-8-sig", code_page]:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    raise FileError(
        msg("The file’s encoding is not known. Copy the names and paste them, or save it as UTF-8.")
    )


def read_text_file(path: Path, advice: Text) -> bytes:
    """`advice` says what to do with a workbook or a document."""
    if path.suffix.lower() in _WORKBOOK_ENDINGS and os.path.lexists(path):
        raise FileError(sentences(msg("This is a workbook."), advice))
    data = read_limited(path)
    if data.startswith(_DOCUMENT_MARKS):
        raise FileError(sentences(msg("This is a workbook or a document, not plain text."), advice))
    return data


def plainly_spaced(text: str) -> str:
    """With one kind of space and one of line end, and without marks that cannot be seen."""
    return _ODD_SPACE.sub(" ", _LINE_END.sub("\n", re.sub(_INVISIBLE, "", unmarked(text))))
