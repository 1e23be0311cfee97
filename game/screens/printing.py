"""What a game must give to be played on paper, and the screen that makes its PDF."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Generic

from game.engine.tasks import Script, Thinking
from game.language.messages import Text, msg
from game.paper.pdf import Page as PaperPage
from game.paper.pdf import write_pdf
from game.paper.sheets import Layout, Rules, Sheet
from game.screens.base import Scene, Services
from game.screens.dialog import Dialog
from game.screens.handing_over import saved_for_keeping
from game.ui.page import Page
from game.ui.theme import SOFT, Box, columns
from game.ui.widgets import button, choice, stepper

if TYPE_CHECKING:
    from game.screens.descriptor import Game


TABS = Box(100, 84, 1080, 52)
PANEL = Box(100, 152, 1080, 378)
LAYOUT, PAPER = Box(110, 554, 366, 50), Box(512, 554, 280, 50)
SURROUND = (20, 24)  # a panel round each, so that its two arrows belong together
MAKE = Box(440, 634, 400, 66)
PAPERS: dict[str, Text] = {"a4": "A4", "letter": msg("Letter")}


class PrintScene(Scene, Generic[Rules]):
    """With `given` options it prints those. Without, it has a tab for each game that prints."""

    def __init__(self, services: Services, game: "Game", given: Rules | None = None) -> None:
        super().__init__(services)
        assert game.kit.printing
        self.printer, self.printed, self.given = game.kit.printing, game, given
        self.options: Any = given or game.options()
        self._wanted = Layout.PAGE if given else Layout.HALVES

    def sheets(self) -> Sequence[Sheet[Rules]]:
        return [Sheet(self.printed.title, self.options)]

    @property
    def can_print(self) -> bool:
        return True

    def draw_choices(self, page: Page, room: Box) -> None:
        picture, words = columns(room, 2, 24)
        self.printed.draw_cover(self.dice_view(page), picture)
        page.text(self.printer.contents, words, 27, SOFT, bold=False, wrap=True)

    @property
    def layout(self) -> Layout:
        return self._wanted if self._wanted in self.printer.layouts(self.options) else Layout.PAGE

    def draw(self, page: Page) -> None:
        if not self.given:
            games = self.services.games.values()
            titles = {game.name: game.title for game in games if game.kit.printing}
            choice(page, TABS, "tab", titles, self.printed.name, self._show)
        page.panel(PANEL)
        self.draw_choices(page, PANEL.inflate(-56, -40))
        layouts, want = self.printer.layouts(self.options), partial(setattr, self, "_wanted")
        for box in (LAYOUT, PAPER):
            page.panel(box.inflate(*SURROUND))
        stepper(page, LAYOUT, "layout", layouts, self.layout, want, msg("Layout"))
        stepper(page, PAPER, "paper", PAPERS, self.settings.paper, self._set_paper, msg("Paper"))
        label = msg("Making it…") if self.tasks.busy else msg("Make the PDF")
        make = self.make if self.can_print and not self.tasks.busy else None
        button(page, MAKE, "make", label, make, gold=True)
        self.draw_heading(page, msg("Print {game}", game=self.printed.title))

    def make(self) -> None:
        if self.can_print and not self.tasks.busy:
            self.tasks.start(self._write_pdf(self.sheets()))

    def _show(self, name: str) -> None:
        if name != self.printed.name:
            scene = print_scene(self.services, self.services.games[name])
            scene.focus = self.focus
            self.stack.pop()
            self.stack.push(scene)

    def _set_paper(self, paper: str) -> None:
        self.store.settings = replace(self.store.settings, paper=paper)

    def _write_pdf(self, sheets: Sequence[Sheet[Rules]]) -> Script:
        data = yield from self.printer.pdf(sheets, self.layout, self.settings.paper)
        if path := saved_for_keeping(self.services, self.printer.document, ".pdf", data):
            where = msg("It is in {path}")
            if not self.services.platform.viewer.open_in_viewer(path):
                where = msg("No viewer could be started. Open {path}")
            title = msg("Your PDF is ready")
            self.stack.push(Dialog(self.services, title, where.filled(path=path)))


class Printer(ABC, Generic[Rules]):
    document: Text  # names the file
    contents: Text = ""  # says what will come out, unless the game's own screen shows it
    screen: type[PrintScene[Any]] = PrintScene

    @abstractmethod
    def layouts(self, options: Rules) -> Mapping[Layout, Text]:
        """Those that suit the options, with their names. A whole page always does."""

    @abstractmethod
    def pages(
        self, sheets: Sequence[Sheet[Rules]], layout: Layout, paper: str
    ) -> Iterator[PaperPage]: ...

    def pdf(self, sheets: Sequence[Sheet[Rules]], layout: Layout, paper: str) -> Thinking[bytes]:
        """A page at a time, so that the window can draw in between."""
        return write_pdf(str(self.document), self.pages(sheets, layout, paper))


def print_scene(services: Services, game: "Game", given: Rules | None = None) -> Scene:
    assert game.kit.printing
    return game.kit.printing.screen(services, game, given)
