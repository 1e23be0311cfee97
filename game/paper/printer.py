"""What a game must give to be played on paper."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic

from game.engine.tasks import Thinking
from game.language.messages import Text
from game.paper import Pdf, write_pdf
from game.paper.page import Page, Paper
from game.paper.sheets import Layout, Rules, Sheet


class Printer(ABC, Generic[Rules]):
    document: Text  # names the file
    contents: Text = ""  # says what will come out, unless the game's own screen shows it

    @abstractmethod
    def layouts(self, options: Rules) -> Mapping[Layout, Text]:
        """Those that suit the options, with their names. A whole page always does."""

    @abstractmethod
    def pages(
        self, sheets: Sequence[Sheet[Rules]], layout: Layout, paper: Paper
    ) -> Iterator[Page]: ...

    def pdf(self, sheets: Sequence[Sheet[Rules]], layout: Layout, paper: Paper) -> Thinking[Pdf]:
        """A page at a time, so that the window can draw in between."""
        return write_pdf(self.document, paper.language, self.pages(sheets, layout, paper))
