"""Reading a file that anybody may have written."""

import errno
import os
import re
import stat
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import ModuleType

from game.language.messages import Text, msg, sentences
from game.language.scripts.direction import unmarked
from game.language.scripts.letters import STRAY_JOINER

SIZE_LIMIT = 1024 * 1024  # for what a person types: a board or a class list
LARGE_LIMIT = 16 * SIZE_LIMIT  # for what the game writes, which grows as it is played on

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
WESTERN = "cp1252"
# Windows's for Central Europe and for the game's languages, and that of Excel on a Mac.
SCHOOL_CODE_PAGES = (WESTERN, "cp1250", "cp1251", "cp1256", "gb18030", "mac-roman")

_WORKBOOK_ENDINGS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".fods", ".numbers")
_DOCUMENT_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
_INVISIBLE = f"[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u2060\ufeff]|{STRAY_JOINER}"
_ODD_SPACE = re.compile(r"[^\S \t\n]")
_LINE_END = re.compile("[\r\v\f\x85\u2028\u2029]")
NOT_FETCHED = msg("The game could not be downloaded. Check the internet connection.")
_NOT_TEXT = msg("This is not a text file.")

_CAUSES = {
    errno.EACCES: msg("Permission denied"),
    errno.EPERM: msg("Operation not permitted"),
    errno.ENOSPC: msg("No space left on device"),
    errno.EDQUOT: msg("Disk quota exceeded"),
    errno.EROFS: msg("Read-only file system"),
    errno.EIO: msg("Input/output error"),
    errno.EFBIG: msg("File too large"),
    errno.ENAMETOOLONG: msg("File name too long"),
    errno.ENOENT: msg("No such file or directory"),
}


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


def read_limited(path: Path, limit: int = LARGE_LIMIT) -> bytes:
    return read_within_limit(partial(_read_path, path), limit)


def read_within_limit(read: Callable[[int], bytes], limit: int = LARGE_LIMIT) -> bytes:
    """`read` gives at most so many bytes from the start of a file."""
    try:
        data = read(limit + 1)
    except OSError as error:
        raise unavailable(error) from None
    if len(data) > limit:
        raise too_large(limit)
    return data


def unavailable(error: OSError) -> UnavailableError:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return MissingError(msg("There is no file with this name."))
    return UnavailableError(msg("The file cannot be read: {cause}.", cause=cause_of(error)))


def refused_in(folder: object, error: OSError) -> Text:
    refused = msg("The system refused to write in {folder}: {cause}.")
    return refused.filled(folder=folder, cause=cause_of(error))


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
    among = [*UNICODE, WESTERN]  # with every code page to choose from, José is often Josť
    found = _chardet().detect(
        data, max_bytes=LARGE_LIMIT, include_encodings=among, compat_names=False
    )
    if not found["encoding"]:
        raise FileError(_NOT_TEXT)
    return data.decode(found["encoding"], "replace")


def possible_texts(data: bytes) -> list[str]:
    """What a school's file may say, the likeliest first. Unicode says only one thing."""
    found = _chardet().detect_all(
        data,
        ignore_threshold=True,  # a few names give little confidence, even in the right code page
        max_bytes=SIZE_LIMIT,
        include_encodings=[*UNICODE, *SCHOOL_CODE_PAGES],
        compat_names=False,
    )
    if not found[0]["encoding"]:
        raise FileError(_NOT_TEXT)
    return [data.decode(each["encoding"], "replace") for each in found]


def _chardet() -> ModuleType:
    try:
        import chardet  # its models take 50 MB, and a browser fetches it with the first file
    except ImportError:
        raise FileError(NOT_FETCHED) from None
    return chardet


def read_text_file(path: Path, advice: Text) -> bytes:
    """`advice` says what to do with a workbook or a document."""
    if path.suffix.lower() in _WORKBOOK_ENDINGS and os.path.lexists(path):
        raise FileError(sentences(msg("This is a workbook."), advice))
    data = read_limited(path, SIZE_LIMIT)
    refuse_documents(data, advice)
    return data


def refuse_documents(data: bytes, advice: Text) -> None:
    if data.startswith(_DOCUMENT_MARKS):
        raise FileError(sentences(msg("This is a workbook or a document, not plain text."), advice))


def plainly_spaced(text: str) -> str:
    """With one kind of space and one of line end, and without marks that cannot be seen."""
    return _ODD_SPACE.sub(" ", _LINE_END.sub("\n", re.sub(_INVISIBLE, "", unmarked(text))))


def cause_of(error: OSError) -> Text:
    """A rare one stays in the system's words, as does one to which the system has added."""
    said = error.strerror or str(error)
    known = _CAUSES.get(error.errno or 0)
    return known if known and str(known) == said else said
