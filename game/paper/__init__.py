"""PDF pages of lines and text."""

from game.paper.glyphs import Line


def shaped(words: str, bold: bool) -> Line:
    """HarfBuzz is large, so it is loaded only when something is printed."""
    from game.paper import shaping

    return shaping.shaped(words, bold)
