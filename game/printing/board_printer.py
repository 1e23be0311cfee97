"""What a number game must say, for its boards to be printed."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import TypeVar

from game.language.messages import Text, msg
from game.paper.page import Page, Paper
from game.paper.printer import Printer
from game.paper.sheets import Layout, Sheet
from game.printing import board_layouts
from game.printing.board_parts import Wording
from game.printing.board_words import all_play_alike
from game.rules.claiming import ClaimingOptions

Rules = TypeVar("Rules", bound=ClaimingOptions)


class BoardPrinter(Printer[Rules]):
    @abstractmethod
    def wording(self, options: Rules) -> Wording: ...

    def layouts(self, options: Rules) -> dict[Layout, Text]:
        names: dict[Layout, Text] = {
            Layout.HALVES: msg("Two to a page"),
            Layout.PAGE: msg("Room for sums"),
            Layout.LARGE: msg("Large print"),
        }
        if options.players > 2 or not all_play_alike(options) or self.wording(options).map:
            del names[Layout.HALVES]
        return names

    def pages(self, sheets: Sequence[Sheet[Rules]], layout: Layout, paper: Paper) -> Iterator[Page]:
        draw = {
            Layout.HALVES: board_layouts.halves,
            Layout.PAGE: board_layouts.whole,
            Layout.LARGE: board_layouts.large,
        }
        return draw[layout]([(sheet, self.wording(sheet.options)) for sheet in sheets], paper)
