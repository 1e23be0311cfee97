"""PDF pages of lines and text. HarfBuzz and pydyf are large, and load when something is printed."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from game.engine.tasks import Thinking
from game.language.languages import Language
from game.language.messages import Text
from game.paper.glyphs import Line
from game.paper.pdf import Pdf

if TYPE_CHECKING:
    from game.paper.page import Page


def shaped(words: str, bold: bool) -> Line:
    from game.paper import shaping

    return shaping.shaped(words, bold)


def new_stream() -> Any:
    """Takes the drawing of one page."""
    import pydyf  # type: ignore[import-untyped]

    return pydyf.Stream()


def write_pdf(title: Text, language: Language, pages: Iterable["Page"]) -> Thinking[Pdf]:
    from game.paper import writing

    return writing.write_pdf(title, language, pages)
