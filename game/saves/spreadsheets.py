"""Pasted cells, CSV files and workbooks, all as rows of text."""

import csv
import re
import unicodedata
import warnings
from collections.abc import Iterable, Sequence
from datetime import datetime
from io import BytesIO, StringIO
from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple, TypeAlias
from zipfile import ZipFile

from game.language.messages import msg, sentences
from game.saves.text_files import (
    NOT_FETCHED,
    SIZE_LIMIT,
    FileError,
    plainly_spaced,
    possible_texts,
    read_limited,
    refuse_documents,
)

MOST_NAMES = 500
LINES_ABOVE = 20  # how many titles and notes may stand over the headings
MOST_ROWS = MOST_NAMES + 2 * LINES_ABOVE
MOST_COLUMNS = 200
LONGEST_CELL = 240
UNPACKED_LIMIT = 8 * SIZE_LIMIT
ROWS_IN_EXCEL = 2**20

Row: TypeAlias = tuple[str, ...]
Rows: TypeAlias = tuple[Row, ...]  # all of one length, and no row or column is empty

TOO_LONG = msg("A list can hold {most} names. Add a class at a time.", most=MOST_NAMES)
_TOO_WIDE = msg("This has too many columns. Copy only those with the names.")
_NO_NAMES = msg("No names were found. Put each child on a line of their own.")
_ADVICE = msg("Copy the names and paste them, or save it as CSV.")
_SEPARATORS = str.maketrans("،，、؛；", ",,,;;")  # noqa: RUF001 (Arabic's and Chinese's own)


class Reading(NamedTuple):
    """One sheet of a workbook, or a text file as one encoding has it."""

    rows: Rows
    sheet: str = ""


def read_spreadsheet(path: Path) -> list[Reading]:
    """The likeliest first. Raises FileError."""
    data = read_limited(path, SIZE_LIMIT)
    if data.startswith(b"PK") and b"xl/workbook.xml" in data:
        readings = _sheets(data)
    else:
        refuse_documents(data, _ADVICE)
        readings = [Reading(_rows_in(text)) for text in possible_texts(data)]
    return _with_words(readings)


def pasted_cells(text: str) -> Reading:
    if len(text) > SIZE_LIMIT:
        raise FileError(msg("The text is larger than the limit of 1 MB."))
    return _with_words([Reading(_rows_in(text))])[0]


def _with_words(readings: list[Reading]) -> list[Reading]:
    worded = [each for each in readings if any(map(str.isalpha, "".join(map("".join, each.rows))))]
    if not worded:
        raise FileError(_NO_NAMES)
    return worded


def _rows_in(text: str) -> Rows:
    text = re.sub(r"(?i)\A\W?sep=.*", "", plainly_spaced(text).translate(_SEPARATORS))
    separator = _separator(re.sub('"[^"]*"', "", text).strip().split("\n")[:MOST_ROWS])
    cells = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return _table(cells)
    except csv.Error:  # a quotation mark that is only a mark
        return _table(line.split(separator) for line in text.split("\n"))


def _separator(lines: list[str]) -> str:
    """A line's only comma, with a space after it, belongs to the name: Smith, Mia."""
    counts = {mark: sum(mark in line for line in lines) for mark in "\t;|"}
    counts[","] = sum(line.count(",") > (", " in line) for line in lines)
    most = max(counts.values())
    return next(mark for mark, count in counts.items() if 2 * count >= most)


def _sheets(data: bytes) -> list[Reading]:
    try:
        from openpyxl import load_workbook  # a browser fetches it with the first workbook
    except ImportError:
        raise FileError(NOT_FETCHED) from None
    try:
        _check_unpacked(ZipFile(BytesIO(data)))
        with warnings.catch_warnings(action="ignore"):  # about styles and the like
            book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            readings = []
            for sheet in book.worksheets:
                if sheet.sheet_state == "visible":
                    sheet.reset_dimensions()  # some programs write a wrong size
                    rows = _table(islice(sheet.values, ROWS_IN_EXCEL))
                    readings.append(Reading(rows, _tidied(sheet.title)))
            return readings
    except FileError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise FileError(sentences(msg("This workbook cannot be read."), _ADVICE)) from error


def _check_unpacked(archive: ZipFile) -> None:
    parts = archive.infolist()
    is_large = sum(part.file_size for part in parts) > UNPACKED_LIMIT
    # An XML entity can grow without end, and no spreadsheet writes one.
    if is_large or any(b"<!ENTITY" in archive.read(part).replace(b"\0", b"") for part in parts):
        size = UNPACKED_LIMIT // SIZE_LIMIT
        cause = msg("Unpacked, this workbook is larger than the limit of {size} MB.", size=size)
        raise FileError(sentences(cause, _ADVICE))


def _table(lines: Iterable[Sequence[object]]) -> Rows:
    rows: list[list[str]] = []
    for line in filter(any, lines):
        if any(line[MOST_NAMES:]):
            raise FileError(_TOO_WIDE)
        cells = ["" if cell is None else cell for cell in line[:MOST_NAMES]]
        if any(map(str.isalnum, "".join(map(str, cells)))):  # not a ruled line
            rows.append(list(map(_tidied, cells)))
        if len(rows) > MOST_ROWS:
            raise FileError(TOO_LONG)
    columns = list(filter(any, zip_longest(*rows, fillvalue="")))
    if len(rows) > 1 and len(columns) > MOST_COLUMNS:
        raise FileError(_TOO_WIDE)
    return tuple(zip(*columns, strict=True))


def _tidied(cell: object) -> str:
    text = str(cell.date() if isinstance(cell, datetime) else cell)[:LONGEST_CELL]
    words = unicodedata.normalize("NFC", plainly_spaced(text)).split()
    return " ".join(words).removeprefix("=").strip('"“” ')
