"""Making a game's PDF, and reading its text back."""

import re
import zlib

from game.engine.tasks import finish
from game.games import GAMES
from game.paper.sheets import Layout
from game.paper.truetype import bundled_font

TEXT = re.compile(rb"/(\S+) (\S+) Tf\n1 0 0 -1 (\S+) (\S+) Tm\n\[<(\w*)>\] TJ")


def pdf_bytes(sheets, paper, layout=Layout.HALVES):
    return finish(GAMES[sheets[0].options.game].kit.printing.pdf(sheets, layout, paper))


def pages_of(data):
    """Each page's pieces of text, as (text, left, right, baseline)."""
    streams = re.findall(rb"\nstream\n(.*?)\nendstream", data, re.DOTALL)
    pages = [TEXT.findall(zlib.decompress(stream)) for stream in streams]
    return [[piece_of_text(*found) for found in page] for page in pages if page]


def piece_of_text(font_name, size, x, y, glyphs):
    font = bundled_font(font_name.decode())
    letter_of = {glyph: letter for letter, glyph in reversed(font.glyphs.items())}
    text = "".join(letter_of[int(glyph, 16)] for glyph in re.findall(rb"....", glyphs))
    return text, float(x), float(x) + font.width(text, float(size)), float(y)


def texts_of(page):
    return [text for text, *_ in page]


def words_of(data):
    """Each page's text, in one line."""
    return [" ".join(texts_of(page)) for page in pages_of(data)]


def sizes_of(data):
    streams = re.findall(rb"\nstream\n(.*?)\nendstream", data, re.DOTALL)
    return {float(found[1]) for each in streams for found in TEXT.findall(zlib.decompress(each))}
