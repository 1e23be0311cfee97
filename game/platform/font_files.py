"""Which of the machine's own fonts have a letter, by each one's table of letters."""

import os
import struct
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.language.scripts.letters import JOINERS

_ENDINGS = (".ttf", ".otf", ".ttc")
_SEGMENTS, _GROUPS = 4, 12  # the two formats of a `cmap` table that map Unicode
_UNICODE = ((3, 10), (0, 4), (3, 1), (0, 3))  # platforms and encodings, the fullest first
_LARGEST_TABLE = 1 << 20


def font_folders() -> list[Path]:
    """Those of Windows, macOS and Linux. Most do not exist on any one machine."""
    folders = [
        *(r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"),
        *("/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"),
        *("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"),
    ]
    return [Path(os.path.expanduser(os.path.expandvars(each))) for each in folders]  # noqa: PTH111


class FontFiles:
    def __init__(self) -> None:
        self._letters: dict[Path, _Letters] = {}

    def having(self, text: str) -> Iterator[Path]:
        """Those most like the game's own type come first."""
        codes = {ord(letter) for letter in text if letter not in JOINERS}
        return (path for path, letters in self._letters.items() if all(map(letters.has, codes)))

    def read(self, folders: Iterable[Path]) -> None:
        paths = [
            Path(parent, name)
            for folder in folders
            for parent, _, names in os.walk(folder)
            for name in names
            if name.lower().endswith(_ENDINGS)
        ]
        for path in sorted(paths, key=_unlikeness):
            with suppress(OSError, struct.error, LookupError), path.open("rb") as file:
                self._letters[path] = _letters_of(file)


class _Letters(NamedTuple):
    format: int
    table: bytes

    def has(self, code: int) -> bool:
        try:
            return self._in_groups(code) if self.format == _GROUPS else self._in_segments(code)
        except struct.error:
            return False

    def _number(self, form: str, place: int) -> int:
        return int(struct.unpack_from(form, self.table, place)[0])

    def _in_groups(self, code: int) -> bool:
        groups = range(16, 16 + 12 * self._number(">I", 12), 12)
        at = bisect_left(groups, code, key=lambda group: self._number(">I", group + 4))
        return at < len(groups) and self._number(">I", groups[at]) <= code

    def _in_segments(self, code: int) -> bool:
        step = self._number(">H", 6)  # from each of its four arrays to the next
        ends = range(14, 14 + step, 2)
        at = bisect_left(ends, code, key=lambda end: self._number(">H", end))
        if at == len(ends):
            return False
        places = [ends[at] + 2 + step * array for array in (1, 2, 3)]
        start, shift, jump = (self._number(">H", place) for place in places)
        if code < start:
            return False
        return bool(
            self._number(">H", places[2] + jump + 2 * (code - start))
            if jump
            else (code + shift) & 0xFFFF
        )


def _unlikeness(path: Path) -> tuple[bool, bool, bool, str]:
    name = path.stem.lower()
    is_slanted = "italic" in name or "oblique" in name
    return is_slanted, "serif" in name or "mono" in name, not name.endswith(("bold", "bd")), name


def _letters_of(file: BinaryIO) -> _Letters:
    """Raises LookupError for a font that cannot be drawn at any size, or is not in Unicode."""

    def read(form: str, place: int) -> tuple[int, ...]:
        file.seek(place)
        return struct.unpack(form, file.read(struct.calcsize(form)))

    top = read(">I", 12)[0] if file.read(4) == b"ttcf" else 0  # a collection's first font
    (count,) = read(">H6x", top + 4)
    tables = dict(struct.iter_unpack(">4s4xI4x", file.read(16 * count)))
    if tables.keys().isdisjoint([b"glyf", b"CFF "]) or b"sbix" in tables:
        raise LookupError
    (count,) = read(">H", tables[b"cmap"] + 2)
    places = {(a, b): place for a, b, place in struct.iter_unpack(">HHI", file.read(8 * count))}
    for start in (tables[b"cmap"] + places[each] for each in _UNICODE if each in places):
        format, short_length, long_length = read(">HHI", start)
        if format in (_SEGMENTS, _GROUPS):
            file.seek(start)
            length = long_length if format == _GROUPS else short_length
            return _Letters(format, file.read(min(length, _LARGEST_TABLE)))
    raise LookupError
