"""Words become glyphs: joined, reordered and accented as their script needs, by HarfBuzz."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby, pairwise

import uharfbuzz as hb  # type: ignore[import-untyped]

from game.language.scripts.letters import clusters
from game.language.scripts.runs import Run, runs_of
from game.language.scripts.typefaces import NUNITO
from game.paper.fonts import EM, Font, font_at, system_font
from game.paper.glyphs import Cluster, Glyph, ShapedLine

# Nunito's letters stay apart and evenly spaced, for those who are learning to read.
_PLAIN = {"kern": False, "liga": False, "calt": False}
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")  # from a file name that is not Unicode


@lru_cache(4096)  # a class's boards all have the same words and numbers
def shaped(words: str, bold: bool) -> ShapedLine:
    """`words` carry their own marks of direction."""
    found: list[Cluster] = []
    x = 0.0
    for run, font in _runs_with_fonts(_HALF_A_PAIR.sub("?", words), bold):
        buffer = _shape(run, font)
        starts = sorted({info.cluster for info in buffer.glyph_infos})
        letters_at = {start: run.text[start:end] for start, end in pairwise([*starts, None])}
        placed = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        for start, together in groupby(placed, lambda each: each[0].cluster):
            glyphs = []
            for info, place in together:
                number, advance = info.codepoint, place.x_advance
                is_moved = any((place.x_offset, place.y_offset, advance - font.width_of(number)))
                at = x + place.x_offset / EM, place.y_offset / EM
                glyphs.append(Glyph(number, *at, advance / EM, is_moved))
                x += advance / EM
            letters = letters_at[start][:: -1 if run.is_right_to_left else 1]
            found.append(Cluster(font, letters, tuple(glyphs)))
    return ShapedLine(tuple(found), x)


def _runs_with_fonts(words: str, bold: bool) -> Iterator[tuple[Run, Font]]:
    """From left to right. Letters that no font has get Nunito's empty box."""
    for run in runs_of(words):
        if font := font_at(run.typeface.path(bold)) if run.typeface else system_font(run.text):
            yield run, font
            continue
        parts = [
            (run._replace(text="".join(letters)), font or font_at(NUNITO.path(bold)))
            for font, letters in groupby(clusters(run.text), system_font)
        ]
        yield from reversed(parts) if run.is_right_to_left else parts


def _shape(run: Run, font: Font) -> hb.Buffer:
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(letter) for letter in run.text])
    buffer.script, buffer.direction = run.script, "rtl" if run.is_right_to_left else "ltr"
    hb.shape(font.shaper, buffer, _PLAIN if run.typeface is NUNITO else {})
    return buffer
