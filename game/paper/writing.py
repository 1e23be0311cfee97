"""Pages become a PDF file, which holds just the glyphs that they use. pydyf writes it."""

import io
import zlib
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any

import pydyf  # type: ignore[import-untyped]

from game.engine.tasks import Thinking
from game.language.languages import Language
from game.language.messages import Text
from game.language.scripts.direction import unmarked
from game.language.scripts.marking import marked
from game.paper import Pdf
from game.paper.glyphs import Cluster
from game.paper.page import Page
from game.paper.text_operators import text_string

if TYPE_CHECKING:
    from game.paper.fonts import Font

_PACKED_AT_ONCE = 32 * 1024
_LONGEST_MAP_BLOCK = 100  # the PDF standard's limit


def write_pdf(title: Text, language: Language, pages: Iterable[Page]) -> Thinking[Pdf]:
    pdf = pydyf.PDF()
    pdf.info["Title"] = text_string(unmarked(marked(title, language)))
    pdf.catalog["Lang"] = pydyf.String(language.code)
    if language.is_right_to_left:
        pdf.catalog["ViewerPreferences"] = pydyf.Dictionary({"Direction": "/R2L"})
    fonts = pydyf.Dictionary()
    pdf.add_object(fonts)
    used: defaultdict[Font, dict[int, str]] = defaultdict(dict)
    lacks_letters = False
    for page in pages:
        drawing = b"\n".join(map(_as_bytes, page.stream.stream))
        if page.language != language:
            drawing = b"/Span <</Lang (%s)>> BDC\n%s\nEMC" % (page.language.code.encode(), drawing)
        entry = {
            "Type": "/Page",
            "Parent": pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, page.width, page.height]),
            "Resources": pydyf.Dictionary({"Font": fonts.reference}),
            "Contents": (yield from _add_packed(pdf, drawing)),
        }
        pdf.add_page(pydyf.Dictionary(entry))
        for cluster in (cluster for line in page.lines for cluster in line.clusters):
            _note_letters(cluster, used[cluster.font])
            lacks_letters |= cluster.is_missing
    for font, letters_of in used.items():
        fonts[font.key] = yield from _add_font(pdf, font, letters_of)
    output = io.BytesIO()
    pdf.write(output)
    return Pdf(output.getvalue(), lacks_letters)


def _note_letters(cluster: Cluster, letters_of: dict[int, str]) -> None:
    """What each glyph stands for. Where that varies, the page says it again beside the glyph."""
    first, *others = sorted(cluster.glyphs, key=lambda glyph: not glyph.advance)
    if cluster.font.glyph_of(cluster.letters) == first.number or not letters_of.get(first.number):
        letters_of[first.number] = "" if cluster.is_missing else cluster.letters
    for glyph in others:
        letters_of.setdefault(glyph.number, "")


def _as_bytes(item: str | bytes) -> bytes:
    return item.encode() if isinstance(item, str) else item


def _add(pdf: Any, item: Any) -> bytes:
    pdf.add_object(item)
    return bytes(item.reference)


def _add_packed(pdf: Any, data: bytes, **extra: int | str) -> Thinking[bytes]:
    """Add a stream. pydyf would compress them all at the end, in one long pause."""
    packer, packed = zlib.compressobj(), b""
    for start in range(0, len(data), _PACKED_AT_ONCE):
        packed += packer.compress(data[start : start + _PACKED_AT_ONCE])
        yield
    return _add(pdf, pydyf.Stream([packed + packer.flush()], {"Filter": "/FlateDecode", **extra}))


def _add_font(pdf: Any, font: "Font", letters_of: dict[int, str]) -> Thinking[bytes]:
    data = font.subset(letters_of)
    # Six capitals of its own mark a font as a subset: ISO 32000-1, section 9.6.4.
    tag = "".join(chr(ord("A") + (zlib.crc32(data) >> 5 * place) % 26) for place in range(6))
    name = f"/{tag}+{font.name}"
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,  # "symbolic": not only the Latin alphabet
        "FontBBox": pydyf.Array(font.box_of(letters_of)),
        "ItalicAngle": 0,
        "Ascent": font.ascent,
        "Descent": font.descent,
        "CapHeight": font.cap_height,
        "StemV": 80,  # required, but a TrueType font does not give it
    }
    if font.is_truetype:
        kind = {"Subtype": "/CIDFontType2", "CIDToGIDMap": "/Identity"}
        descriptor["FontFile2"] = yield from _add_packed(pdf, data, Length1=len(data))
    else:
        kind = {"Subtype": "/CIDFontType0"}
        descriptor["FontFile3"] = yield from _add_packed(pdf, data, Subtype="/OpenType")
    glyphs = {
        "Type": "/Font",
        **kind,
        "BaseFont": name,
        "CIDSystemInfo": "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
        "FontDescriptor": _add(pdf, pydyf.Dictionary(descriptor)),
        "W": pydyf.Array(f"{glyph} [{font.width_of(glyph)}]" for glyph in sorted(letters_of)),
    }
    entry = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": pydyf.Array([_add(pdf, pydyf.Dictionary(glyphs))]),
        "ToUnicode": (yield from _add_packed(pdf, _unicode_map(letters_of))),
    }
    return _add(pdf, pydyf.Dictionary(entry))


def _unicode_map(letters_of: dict[int, str]) -> bytes:
    """What lets a viewer search, copy and read aloud text that is stored as glyph numbers."""
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    pairs = (
        f"<{glyph:04x}> <{letters.encode('utf-16-be').hex()}>"
        for glyph, letters in sorted(letters_of.items())
        if letters
    )
    while block := list(islice(pairs, _LONGEST_MAP_BLOCK)):
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()
