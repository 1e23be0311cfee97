"""What a game must give, to be played on paper."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from game.engine.tasks import Thinking
from game.language.messages import Text
from game.paper.pdf import Page, write_pdf
from game.rules.core import Options

PAPERS: dict[str, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612, 792)}  # points

Rules = TypeVar("Rules", bound=Options)


class Sheet(NamedTuple, Generic[Rules]):
    """All that one game at one table needs."""

    title: Text
    options: Rules
    code: str | None = None


class Printer(ABC, Generic[Rules]):
    document: Text  # names the file

    @abstractmethod
    def pages(self, sheets: Sequence[Sheet[Rules]], paper: str) -> Iterator[Page]: ...

    def pdf(self, sheets: Sequence[Sheet[Rules]], paper: str) -> Thinking[bytes]:
        """A page at a time, so that the window can draw in between."""
        return write_pdf(str(self.document), self.pages(sheets, paper))
