"""PDF pages of lines and text. HarfBuzz and pydyf are large, and load when something is printed."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from game.engine.tasks import Thinking
from game.language.languages import Language
from game.language.messages import Text, msg
from game.paper.glyphs import ShapedLine

if TYPE_CHECKING:
    from game.paper.page import Page


class Pdf(NamedTuple):
    data: bytes
    lacks_letters: bool

    @property
    def warning(self) -> Text:
        told = msg("Some letters are not in the game’s fonts. They are printed as boxes.")
        return told if self.lacks_letters else ""


def shaped(words: str, bold: bool) -> ShapedLine:
    from game.paper import shaping

    return shaping.shaped(words, bold)


def new_stream() -> Any:
    """Takes the drawing of one page."""
    import pydyf  # type: ignore[import-untyped]

    return pydyf.Stream()


def write_pdf(title: Text, language: Language, pages: Iterable["Page"]) -> Thinking[Pdf]:
    from game.paper import writing

    return writing.write_pdf(title, language, pages)
