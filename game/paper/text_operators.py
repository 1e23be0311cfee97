"""The PDF operators that draw a line of text, so that it can also be searched and copied."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from game.paper.glyphs import Cluster, Glyph, ShapedLine


def text_string(text: str) -> str:
    """Always UTF-16. pydyf writes ASCII as it is, in which a PDF misreads control characters."""
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


def show_line(line: ShapedLine, x: float, y: float, size: float) -> Iterator[str]:
    def show(*glyphs: Glyph) -> str:
        """By their numbers, so that nothing in a title can be taken for PDF syntax."""
        place = f"{x + glyphs[0].x * size:.3f} {y - glyphs[0].rise * size:.3f}"
        return f"1 0 0 -1 {place} Tm\n<{''.join(f'{each.number:04x}' for each in glyphs)}> Tj"

    yield "BT"
    for font, in_one_font in groupby(line.clusters, lambda cluster: cluster.font):
        yield f"/{font.key} {size:.3f} Tf"
        for is_plain, clusters in groupby(in_one_font, _is_plain):
            if is_plain:
                yield show(*(cluster.glyphs[0] for cluster in clusters))
                continue
            for cluster in clusters:
                # Marks stand off the baseline, where a reader would take them for another line.
                letters = [glyph for glyph in cluster.glyphs if glyph.advance] or cluster.glyphs
                yield from _read_as(cluster.letters, map(show, letters))
                if marks := [glyph for glyph in cluster.glyphs if glyph not in letters]:
                    yield from _read_as("", map(show, marks))
    yield "ET"


def _is_plain(cluster: Cluster) -> bool:
    """One letter in its usual glyph and place, which the font's own tables can describe."""
    glyph, *others = cluster.glyphs
    font = cluster.font
    is_usual = font.glyph_of(cluster.letters) == glyph.number and not others
    return is_usual and not glyph.is_moved


def _read_as(letters: str, operators: Iterable[str]) -> Iterator[str]:
    yield f"/Span <</ActualText {text_string(letters)}>> BDC"
    yield from operators
    yield "EMC"
