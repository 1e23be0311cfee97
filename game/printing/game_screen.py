"""The screen that prints a game, for play on paper."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic

from game.art.pictograms import PUZZLE
from game.language.messages import Text, msg
from game.paper.page import Page as PaperPage
from game.paper.sheets import Layout, Rules, Sheet
from game.play.kit import Game, GameServices
from game.printing.layout import OWN_BUTTON, TABS
from game.printing.pdf_screen import PdfScene
from game.printing.puzzle_screen import PuzzlePrintScene
from game.ui.colours import SOFT
from game.ui.geometry import Box, columns
from game.ui.page import Page
from game.ui.widgets import button, choice


class PrintScene(PdfScene, Generic[Rules]):
    """With `given` options it prints those. Without, it has a tab for each game that prints."""

    def __init__(self, services: GameServices, game: Game, given: Rules | None = None) -> None:
        super().__init__(services, Layout.PAGE if given else Layout.HALVES)
        assert game.kit.printing
        self.printer, self.printed, self.given = game.kit.printing, game, given
        self.options: Any = given or game.options()

    def sheets(self) -> Sequence[Sheet[Rules]]:
        return [Sheet(self.printed.title, self.options)]

    def layouts(self) -> Mapping[Layout, Text]:
        return self.printer.layouts(self.options)

    def document(self) -> tuple[Text, Iterator[PaperPage]]:
        pages = self.printer.pages(self.sheets(), self.layout, self.paper)
        return self.printer.document, pages

    def draw_choices(self, page: Page, room: Box) -> None:
        picture, words = columns(room, 2, 24)
        with page.in_order(picture):
            self.printed.draw_cover(self.dice_view(page), picture)
        page.text(self.printer.contents, words, 27, SOFT, bold=False, wrap=True, aloud=True)

    def draw(self, page: Page) -> None:
        if not self.given:
            games = self.services.games.values()
            titles = {game.name: game.title for game in games if game.kit.printing}
            choice(page, TABS, "tab", titles, self.printed.name, self._show)
        super().draw(page)
        if self.printed.kit.puzzles and not self.given:
            label = msg("Print puzzles")
            button(page, OWN_BUTTON, "puzzles", label, self._show_puzzles, picture=PUZZLE)
        self.draw_heading(page, msg("Print {game}", game=self.printed.title))

    def _show(self, name: str) -> None:
        if name != self.printed.name:
            scene = self.services.games[name].print_scene(self.services)
            scene.focus = self.focus
            self.stack.swap(scene)

    def _show_puzzles(self) -> None:
        self.stack.push(PuzzlePrintScene(self.services, self.printed.name))
