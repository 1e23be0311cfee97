"""Words once they are shaped: which glyphs stand where. Lengths are in type sizes."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from game.paper.fonts import Font


class Glyph(NamedTuple):
    number: int
    x: float  # from the start of the line
    rise: float
    advance: float
    is_moved: bool  # it does not just follow the one before, with its usual width


class Cluster(NamedTuple):
    """The fewest letters that have glyphs to themselves, such as a letter and its accents."""

    font: "Font"
    letters: str  # from left to right, which is how a reader of PDFs expects them
    glyphs: tuple[Glyph, ...]

    @property
    def is_missing(self) -> bool:
        return any(self.font.is_empty_box(glyph.number) for glyph in self.glyphs)


class ShapedLine(NamedTuple):
    clusters: tuple[Cluster, ...]  # from left to right
    width: float
