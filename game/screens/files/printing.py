"""What a game must give to be played on paper, and the screen that makes its PDF."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic

from game.engine.tasks import Thinking
from game.language.messages import Text, msg
from game.paper import write_pdf
from game.paper.page import Page as PaperPage
from game.paper.page import Paper
from game.paper.pdf import Pdf
from game.paper.sheets import Layout, Rules, Sheet
from game.screens.base import Scene, Services
from game.screens.files.pdf_maker import TABS, PdfScene
from game.screens.puzzles.printing import PuzzlePrintScene
from game.ui.page import Page
from game.ui.theme import SOFT, Box, columns
from game.ui.widgets import button, choice
from game.views.pictograms import PUZZLE

if TYPE_CHECKING:
    from game.screens.descriptor import Game

PUZZLES = Box(100, 634, 250, 66)


class PrintScene(PdfScene, Generic[Rules]):
    """With `given` options it prints those. Without, it has a tab for each game that prints."""

    def __init__(self, services: Services, game: "Game", given: Rules | None = None) -> None:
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
            button(page, PUZZLES, "puzzles", label, self._show_puzzles, picture=PUZZLE)
        self.draw_heading(page, msg("Print {game}", game=self.printed.title))

    def _show(self, name: str) -> None:
        if name != self.printed.name:
            scene = print_scene(self.services, self.services.games[name])
            scene.focus = self.focus
            self.stack.swap(scene)

    def _show_puzzles(self) -> None:
        self.stack.push(PuzzlePrintScene(self.services, self.printed.name))


class Printer(ABC, Generic[Rules]):
    document: Text  # names the file
    contents: Text = ""  # says what will come out, unless the game's own screen shows it
    screen: type[PrintScene[Any]] = PrintScene

    @abstractmethod
    def layouts(self, options: Rules) -> Mapping[Layout, Text]:
        """Those that suit the options, with their names. A whole page always does."""

    @abstractmethod
    def pages(
        self, sheets: Sequence[Sheet[Rules]], layout: Layout, paper: Paper
    ) -> Iterator[PaperPage]: ...

    def pdf(self, sheets: Sequence[Sheet[Rules]], layout: Layout, paper: Paper) -> Thinking[Pdf]:
        """A page at a time, so that the window can draw in between."""
        return write_pdf(self.document, paper.language, self.pages(sheets, layout, paper))


def print_scene(services: Services, game: "Game", given: Rules | None = None) -> Scene:
    assert game.kit.printing
    return game.kit.printing.screen(services, game, given)
