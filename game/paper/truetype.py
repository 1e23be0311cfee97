"""The little that a PDF must know about a TrueType font: its glyphs and their widths."""

import struct
from dataclasses import dataclass
from functools import cache

from game import assets_folder

EM = 1000  # a PDF measures glyphs in thousandths of the type size
_WINDOWS_UNICODE = (3, 1)


@dataclass(frozen=True, eq=False)
class Font:
    name: str
    data: bytes
    glyphs: dict[str, int]  # by character
    widths: list[int]  # by glyph
    box: tuple[int, ...]  # left, bottom, right and top of all the glyphs together
    ascent: int
    descent: int
    cap_height: int

    def printable(self, text: str) -> str:
        return "".join(letter if letter in self.glyphs else "?" for letter in text)

    def width(self, text: str, size: float) -> float:
        return sum(self.widths[self.glyphs[letter]] for letter in self.printable(text)) * size / EM


@cache
def bundled_font(name: str) -> Font:
    data = (assets_folder() / "fonts" / f"{name}.ttf").read_bytes()
    (table_count,) = struct.unpack_from(">H", data, 4)
    tables = dict(struct.iter_unpack(">4s4xI4x", data[12 : 12 + 16 * table_count]))
    units, *box = struct.unpack_from(">18xH16x4h", data, tables[b"head"])
    ascent, descent, width_count = struct.unpack_from(">4x2h26xH", data, tables[b"hhea"])
    (cap_height,) = struct.unpack_from(">88xh", data, tables[b"OS/2"])
    (glyph_count,) = struct.unpack_from(">4xH", data, tables[b"maxp"])
    widths = list(struct.unpack_from(">" + "H2x" * width_count, data, tables[b"hmtx"]))
    widths += widths[-1:] * (glyph_count - width_count)
    return Font(
        name,
        data,
        _glyphs(data, tables[b"cmap"]),
        [width * EM // units for width in widths],
        tuple(edge * EM // units for edge in box),
        ascent * EM // units,
        descent * EM // units,
        cap_height * EM // units,
    )


def _glyphs(data: bytes, cmap: int) -> dict[str, int]:
    """Read the character map in its format 4, which lists runs of characters."""
    (map_count,) = struct.unpack_from(">2xH", data, cmap)
    maps = struct.iter_unpack(">2HI", data[cmap + 4 : cmap + 4 + 8 * map_count])
    table = cmap + next(offset for *kind, offset in maps if tuple(kind) == _WINDOWS_UNICODE)

    def word(offset: int) -> int:
        return int.from_bytes(data[table + offset : table + offset + 2])

    column = word(6)  # the size of each of the four lists: ends, starts, shifts and pointers
    glyphs = {}
    for run in range(0, column, 2):
        end = word(14 + run)
        start, shift, pointer = (word(16 + index * column + run) for index in (1, 2, 3))
        listed_at = 16 + 3 * column + run + pointer
        for code in range(start, end + 1):
            base = word(listed_at + 2 * (code - start)) if pointer else code
            if base and (glyph := (base + shift) % 0x10000):
                glyphs[chr(code)] = glyph
    return glyphs
