"""Choosing a tier of puzzles to print."""

from collections.abc import Iterator, Mapping

from game.language.messages import Text, msg, plural
from game.paper.page import Page as PaperPage
from game.paper.sheets import Layout
from game.play.kit import GameServices
from game.printing.layout import OWN_OPTION, SUMMARY, SURROUND, TABS
from game.printing.pdf_screen import PdfScene
from game.printing.puzzle_pages import LAYOUTS, puzzle_pages, title_of
from game.puzzles.filters import PuzzleFilters
from game.ui.colours import SOFT
from game.ui.geometry import Box, columns
from game.ui.page import Page


class PuzzlePrintScene(PdfScene):
    def __init__(self, services: GameServices, game: str) -> None:
        super().__init__(services, Layout.PAGE)
        self.filters = PuzzleFilters(services, game)

    def layouts(self) -> Mapping[Layout, Text]:
        return LAYOUTS

    def document(self) -> tuple[Text, Iterator[PaperPage]]:
        filters, paper = self.filters, self.paper
        title = title_of(filters.book, self.services.games[filters.game].title, filters.table)
        return title, puzzle_pages(
            filters.book, title, filters.table, [filters.tier], self.layout, paper
        )

    def draw_choices(self, page: Page, room: Box) -> None:
        self.filters.draw_tiers(page, room.move_to(height=76))
        kit = self.services.games[self.filters.game].kit
        cells = columns(Box(room.x, room.y + 104, room.width, room.height - 104), 4, 24)
        for puzzle, cell in zip(self.filters.puzzles, cells, strict=False):
            kit.draw_still(page, cell, puzzle.rolled)

    def draw(self, page: Page) -> None:
        self.filters.draw_games(page, TABS)
        super().draw(page)
        if self.filters.book.follows_table:
            page.panel(OWN_OPTION.inflate(*SURROUND))
            self.filters.draw_tables(page, OWN_OPTION)
        count = len(self.filters.puzzles)
        summary = plural("{count} puzzle, with its answer", "{count} puzzles, with answers", count)
        page.text(summary, SUMMARY, 22, SOFT, align="right", aloud=True)
        self.draw_heading(page, msg("Print puzzles"))
