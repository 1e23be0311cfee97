"""Making a game's PDF, and reading it back from nothing but the file."""

import re
import zlib
from typing import NamedTuple

import uharfbuzz as hb

from game.engine.tasks import finish
from game.games import GAMES
from game.language.languages import SOURCE
from game.paper.page import Paper
from game.paper.sheets import Layout

TEXT_STEP = re.compile(
    r"/(?P<font>\S+) (?P<size>\S+) Tf"
    r"|ActualText <feff(?P<said>\w*)>>> BDC|EMC"
    r"|1 0 0 -1 (?P<x>\S+) (?P<y>\S+) Tm\n<(?P<glyphs>\w*)> Tj"
)


class Piece(NamedTuple):
    """A line of text. Its letters are in the order in which they are seen, from the left."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    inks: list  # each glyph's left, top, right and bottom
    has_box: bool  # in place of a letter


class Font:
    def __init__(self, data, number):
        entry = body(data, number)
        descendant = body(data, re.search(rb"/DescendantFonts \[(\d+)", entry)[1])
        descriptor = body(data, re.search(rb"/FontDescriptor (\d+)", descendant)[1])
        file = stream(data, re.search(rb"/FontFile\d (\d+)", descriptor)[1])
        self.outlines = hb.Font(hb.Face(file))
        self.outlines.scale = 1000, 1000
        self.widths = {int(n): int(w) for n, w in re.findall(rb"(\d+) \[(\d+)\]", descendant)}
        listed = stream(data, re.search(rb"/ToUnicode (\d+)", entry)[1]).decode()
        pairs = re.findall(r"^<(\w+)> <(\w+)>$", listed, re.MULTILINE)
        self.letters = {int(glyph, 16): decoded(letters) for glyph, letters in pairs}


def pdf_bytes(sheets, paper, layout=Layout.HALVES, language=SOURCE):
    printer = GAMES[sheets[0].options.game].kit.printing
    return finish(printer.pdf(sheets, layout, Paper(paper, language))).data


def body(data, number):
    return re.search(rb"\n%s 0 obj\n(.*?)\nendobj" % number, data, re.DOTALL)[1]


def stream(data, number):
    return zlib.decompress(body(data, number).partition(b"\nstream\n")[2])


def drawings(data):
    return [stream(data, number).decode() for number in re.findall(rb"/Contents (\d+)", data)]


def decoded(digits):
    return bytes.fromhex(digits).decode("utf-16-be")


def pieces_of(data):
    """Each page's lines of text, before any enlargement."""
    listed = body(data, re.search(rb"/Resources <</Font (\d+)", data)[1])
    fonts = {name.decode(): Font(data, n) for name, n in re.findall(rb"/(\S+) (\d+) 0 R", listed)}
    pages = (re.findall(r"\nBT\n(.*?)\nET", each, re.DOTALL) for each in drawings(data))
    return [[_piece(operators, fonts) for operators in page] for page in pages]


def _piece(operators, fonts):
    text, said, edges, inks, baselines, has_box = "", None, [], [], [], False
    for step in TEXT_STEP.finditer(operators):
        if step["font"]:
            font, size = fonts[step["font"]], float(step["size"])
        elif not step["glyphs"]:
            said = step["said"]
            text += decoded(said or "")
        else:
            x, y, unit = float(step["x"]), float(step["y"]), size / 1000
            baselines.append(y)
            for glyph in (int(digits, 16) for digits in re.findall("....", step["glyphs"])):
                text += font.letters[glyph] if said is None else ""
                has_box |= glyph == 0
                across, up, width, height = (
                    n * unit for n in font.outlines.get_glyph_extents(glyph)
                )
                if width:
                    inks.append((x + across, y - up, x + across + width, y - up - height))
                edges += [x, x := x + font.widths[glyph] * unit]
    return Piece(text, min(edges), max(edges), baselines[0], size, inks, has_box)


def pages_of(data):
    """Each page's lines of text, as (text, left, right, baseline)."""
    return [[piece[:4] for piece in page] for page in pieces_of(data)]


def texts_of(page):
    return [text for text, *_ in page]


def words_of(data):
    """Each page's text, in one line."""
    return [" ".join(texts_of(page)) for page in pieces_of(data)]


def sizes_of(data):
    return {piece.size for page in pieces_of(data) for piece in page}
