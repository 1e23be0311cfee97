"""Pages of lines and real text, with their fonts embedded, written by pydyf."""

import io
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from typing import Any

import pydyf  # type: ignore[import-untyped]

from game.engine.tasks import Thinking
from game.language.messages import Text
from game.paper.truetype import Font

_ROUND_CORNER = 0.448  # how far from a corner its Bézier control points lie, in radii
_PACKED_AT_ONCE = 32 * 1024
_LONGEST_MAP_BLOCK = 100  # the PDF standard's limit


class Page:
    """Measured in points from the top left. Lines and text are black."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.letters: defaultdict[Font, set[str]] = defaultdict(set)
        self.stream = pydyf.Stream()
        self.stream.set_matrix(1, 0, 0, -1, 0, height)

    def enlarge(self, times: float) -> None:
        """All that is drawn from now on, about the top left corner."""
        self.stream.set_matrix(times, 0, 0, times, 0, 0)

    def text(
        self, text: Text, x: float, y: float, font: Font, size: float, align: float = 0
    ) -> None:
        """`y` is the baseline. `align` is 0 to start at `x`, 0.5 to centre, and 1 to end there."""
        text = font.printable(str(text))
        self.letters[font].update(text)
        self.stream.begin_text()
        self.stream.set_font_size(font.name, size)
        self.stream.set_text_matrix(1, 0, 0, -1, x - align * font.width(text, size), y)
        # As glyph numbers, so that nothing in a title can be taken for PDF syntax.
        self.stream.show_text(f"<{''.join(f'{font.glyphs[letter]:04x}' for letter in text)}>")
        self.stream.end_text()

    def line(
        self, start: tuple[float, float], end: tuple[float, float], weight: float, dash: float = 0
    ) -> None:
        self._choose_pen(weight, dash)
        self.stream.move_to(*start)
        self.stream.line_to(*end)
        self.stream.stroke()

    def box(
        self, x: float, y: float, width: float, height: float, radius: float, weight: float
    ) -> None:
        left, top, right, bottom = x, y, x + width, y + height
        pull = radius * _ROUND_CORNER
        self._choose_pen(weight)
        path = self.stream
        path.move_to(left + radius, top)
        path.line_to(right - radius, top)
        path.curve_to(right - pull, top, right, top + pull, right, top + radius)
        path.line_to(right, bottom - radius)
        path.curve_to(right, bottom - pull, right - pull, bottom, right - radius, bottom)
        path.line_to(left + radius, bottom)
        path.curve_to(left + pull, bottom, left, bottom - pull, left, bottom - radius)
        path.line_to(left, top + radius)
        path.curve_to(left, top + pull, left + pull, top, left + radius, top)
        path.close()
        path.stroke()

    def shape(
        self, outline: str, x: float, y: float, scale: float, pen: float = 0, fill: str = "#000000"
    ) -> None:
        """An SVG path of M, L, C and z about (x, y). It is filled, unless there is a pen."""
        path = self.stream
        steps = {"M": path.move_to, "L": path.line_to, "C": path.curve_to, "z": path.close}
        path.push_state()
        path.set_matrix(scale, 0, 0, scale, x, y)
        path.set_color_rgb(*(part / 255 for part in bytes.fromhex(fill[1:])))
        self._choose_pen(pen)
        for step, numbers in re.findall(r"([A-Za-z])([^A-Za-z]*)", outline):
            steps[step](*map(float, re.findall(r"-?[\d.]+", numbers)))
        (path.stroke if pen else path.fill)()
        path.pop_state()

    def dot(self, x: float, y: float, diameter: float) -> None:
        self.line((x, y), (x + 0.01, y), diameter)

    def _choose_pen(self, weight: float, dash: float = 0) -> None:
        """Before a path begins: ISO 32000-1, section 8.2, allows none of this inside one."""
        self.stream.set_line_width(weight)
        self.stream.set_line_cap(1)
        self.stream.set_dash([dash] if dash else [], 0)


def write_pdf(title: str, pages: Iterable[Page]) -> Thinking[bytes]:
    pdf = pydyf.PDF()
    pdf.info["Title"] = _text_string(title)
    fonts = pydyf.Dictionary()
    pdf.add_object(fonts)
    letters: defaultdict[Font, set[str]] = defaultdict(set)
    for page in pages:
        drawing = b"\n".join(map(_as_bytes, page.stream.stream))
        contents = yield from _add_packed(pdf, drawing)
        entry = {
            "Type": "/Page",
            "Parent": pdf.pages.reference,
            "MediaBox": pydyf.Array([0, 0, page.width, page.height]),
            "Resources": pydyf.Dictionary({"Font": fonts.reference}),
            "Contents": contents,
        }
        pdf.add_page(pydyf.Dictionary(entry))
        for font, used in page.letters.items():
            letters[font] |= used
    for font, used in letters.items():
        fonts[font.name] = yield from _add_font(pdf, font, used)
    output = io.BytesIO()
    pdf.write(output)
    return output.getvalue()


def _text_string(text: str) -> str:
    """Always UTF-16. pydyf writes ASCII as it is, in which a PDF misreads control characters."""
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def _as_bytes(item: str | bytes) -> bytes:
    return item.encode() if isinstance(item, str) else item


def _add(pdf: Any, item: Any) -> bytes:
    pdf.add_object(item)
    return bytes(item.reference)


def _add_packed(pdf: Any, data: bytes, **extra: int) -> Thinking[bytes]:
    """Add a stream. pydyf would compress them all at the end, in one long pause."""
    packer, packed = zlib.compressobj(), b""
    for start in range(0, len(data), _PACKED_AT_ONCE):
        packed += packer.compress(data[start : start + _PACKED_AT_ONCE])
        yield
    return _add(pdf, pydyf.Stream([packed + packer.flush()], {"Filter": "/FlateDecode", **extra}))


def _add_font(pdf: Any, font: Font, letters: set[str]) -> Thinking[bytes]:
    letter_of = {font.glyphs[letter]: letter for letter in sorted(letters, reverse=True)}
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": f"/{font.name}",
        "Flags": 4,  # "symbolic": not only the Latin alphabet
        "FontBBox": pydyf.Array(font.box),
        "ItalicAngle": 0,
        "Ascent": font.ascent,
        "Descent": font.descent,
        "CapHeight": font.cap_height,
        "StemV": 80,  # required, but a TrueType font does not give it
        "FontFile2": (yield from _add_packed(pdf, font.data, Length1=len(font.data))),
    }
    glyphs = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": f"/{font.name}",
        "CIDSystemInfo": "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>",
        "CIDToGIDMap": "/Identity",
        "FontDescriptor": _add(pdf, pydyf.Dictionary(descriptor)),
        "W": pydyf.Array(f"{glyph} [{font.widths[glyph]}]" for glyph in sorted(letter_of)),
    }
    entry = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": f"/{font.name}",
        "Encoding": "/Identity-H",
        "DescendantFonts": pydyf.Array([_add(pdf, pydyf.Dictionary(glyphs))]),
        "ToUnicode": (yield from _add_packed(pdf, _unicode_map(letter_of))),
    }
    return _add(pdf, pydyf.Dictionary(entry))


def _unicode_map(letter_of: dict[int, str]) -> bytes:
    """What lets a viewer search, copy and read aloud text that is stored as glyph numbers."""
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ]
    pairs = (f"<{glyph:04x}> <{ord(letter):04x}>" for glyph, letter in sorted(letter_of.items()))
    while block := list(islice(pairs, _LONGEST_MAP_BLOCK)):
        lines += [f"{len(block)} beginbfchar", *block, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()
