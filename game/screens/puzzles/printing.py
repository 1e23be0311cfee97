"""Choosing a tier of puzzles to print."""

from collections.abc import Iterator, Mapping

from game.language.messages import Text, msg, plural
from game.paper.page import Page as PaperPage
from game.paper.sheets import Layout
from game.puzzles.paper import LAYOUTS, puzzle_pages, title_of
from game.screens.files.pdf_maker import SURROUND, TABS, PdfScene
from game.screens.kit import GameServices
from game.screens.puzzles.shelf import Shelf
from game.ui.page import Page
from game.ui.theme import SOFT, Box, columns

TABLES = Box(828, 554, 342, 50)
SUMMARY = Box(860, 634, 320, 66)


class PuzzlePrintScene(PdfScene):
    def __init__(self, services: GameServices, game: str) -> None:
        super().__init__(services, Layout.PAGE)
        self.shelf = Shelf(services, game)

    def layouts(self) -> Mapping[Layout, Text]:
        return LAYOUTS

    def document(self) -> tuple[Text, Iterator[PaperPage]]:
        shelf, paper = self.shelf, self.paper
        title = title_of(shelf.book, self.services.games[shelf.game].title, shelf.table)
        return title, puzzle_pages(shelf.book, title, shelf.table, [shelf.tier], self.layout, paper)

    def draw_choices(self, page: Page, room: Box) -> None:
        self.shelf.draw_tiers(page, room.move_to(height=76))
        kit = self.services.games[self.shelf.game].kit
        cells = columns(Box(room.x, room.y + 104, room.width, room.height - 104), 4, 24)
        for puzzle, cell in zip(self.shelf.puzzles, cells, strict=False):
            kit.draw_still(page, cell, puzzle.rolled)

    def draw(self, page: Page) -> None:
        self.shelf.draw_games(page, TABS)
        super().draw(page)
        if self.shelf.book.follows_table:
            page.panel(TABLES.inflate(*SURROUND))
            self.shelf.draw_tables(page, TABLES)
        count = len(self.shelf.puzzles)
        summary = plural("{count} puzzle, with its answer", "{count} puzzles, with answers", count)
        page.text(summary, SUMMARY, 22, SOFT, align="right", aloud=True)
        self.draw_heading(page, msg("Print puzzles"))
