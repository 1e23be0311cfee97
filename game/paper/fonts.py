"""Fonts as HarfBuzz reads them: the game's own, and the machine's for any other letter."""

import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

import uharfbuzz as hb  # type: ignore[import-untyped]

from game.platform.font_files import FontFiles, font_folders

EM = 1000  # a PDF measures glyphs in thousandths of the type size
NO_SUCH_GLYPH = 0  # in every font, an empty box

_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT", b"vhea", b"vmtx", b"VORG")
_BARS_EMBEDDING = 0x0302  # of `fsType`: not at all, only whole, or only as bitmaps


class Font:
    """Its measures are in thousandths of the type size."""

    def __init__(self, path: Path) -> None:
        # Not by its path: on Windows, HarfBuzz cannot open every folder's name.
        face = hb.Face(data := path.read_bytes())
        self.shaper = hb.Font(face)
        self.shaper.scale = EM, EM
        name = face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or path.stem
        self.name = re.sub(r"[^A-Za-z0-9-]", "", name)
        self.key = f"F{zlib.crc32(data[:512]):08x}"  # the machine may have a font of the same name
        self.is_truetype = "glyf" in face.table_tags
        extents = self.shaper.get_font_extents("ltr")
        self.ascent, self.descent = extents.ascender, extents.descender
        self.cap_height = self.shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)

    @property
    def may_be_embedded(self) -> bool:
        face = self.shaper.face
        permissions = int.from_bytes(face.reference_table("OS/2").data[8:10])
        return not (permissions & _BARS_EMBEDDING or face.has_color_paint or face.has_color_svg)

    def glyph_of(self, letters: str) -> int | None:
        return self.shaper.get_nominal_glyph(ord(letters)) if len(letters) == 1 else None

    def width_of(self, glyph: int) -> int:
        return int(self.shaper.get_glyph_h_advance(glyph))

    def box_of(self, glyphs: Iterable[int]) -> tuple[int, int, int, int]:
        """The left, bottom, right and top of all of them together."""
        inks = [ink for ink in map(self.shaper.get_glyph_extents, glyphs) if ink]
        across = [x for ink in inks for x in (ink.x_bearing, ink.x_bearing + ink.width)] or [0]
        up = [y for ink in inks for y in (ink.y_bearing, ink.y_bearing + ink.height)] or [0]
        return min(across), min(up), max(across), max(up)

    def is_empty_box(self, glyph: int) -> bool:
        return glyph == NO_SUCH_GLYPH

    def subset(self, glyphs: Iterable[int]) -> bytes:
        """A font file in which these glyphs keep their numbers, and the others are empty."""
        wanted, flags = hb.SubsetInput(), hb.SubsetFlags
        wanted.glyph_set.update(set(glyphs))
        wanted.drop_table_tag_set.update(set(map(int.from_bytes, _UNUSED_TABLES)))
        wanted.flags = flags.RETAIN_GIDS | flags.NOTDEF_OUTLINE | flags.CFF_IDENTITY_CHARSET
        wanted.pin_all_axes_to_default(self.shaper.face)
        return bytes(hb.subset(self.shaper.face, wanted).blob.data)


font_at = cache(Font)


@lru_cache(1024)
def system_font(letters: str) -> Font | None:
    for path in _font_files().having(letters):
        with suppress(OSError, RuntimeError, ValueError):  # a damaged file
            font = font_at(path)
            if font.may_be_embedded and font.subset([NO_SUCH_GLYPH]):
                return font
    return None


@cache
def _font_files() -> FontFiles:
    files = FontFiles()
    files.read(font_folders())
    return files
