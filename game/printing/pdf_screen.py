"""What every screen that prints has: the layout, the paper, and the button that makes the PDF."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from game.engine.tasks import Script
from game.language.messages import Text, msg
from game.paper import write_pdf
from game.paper.page import Page as PaperPage
from game.paper.page import Paper
from game.paper.sheets import Layout
from game.play.kit import GameScene, GameServices
from game.printing.layout import LAYOUT, MAKE, PANEL, PAPER, SURROUND
from game.scene.files import ready_to_print, show_pdf
from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.widgets import button, stepper

PAPERS: dict[str, Text] = {"a4": "A4", "letter": msg("Letter")}


class PdfScene(GameScene):
    def __init__(self, services: GameServices, layout: Layout) -> None:
        super().__init__(services)
        self._wanted = layout

    @abstractmethod
    def layouts(self) -> Mapping[Layout, Text]: ...

    @abstractmethod
    def document(self) -> tuple[Text, Iterator[PaperPage]]:
        """The name of the file, and its pages."""

    @abstractmethod
    def draw_choices(self, page: Page, room: Box) -> None: ...

    @property
    def can_print(self) -> bool:
        return True

    @property
    def layout(self) -> Layout:
        return self._wanted if self._wanted in self.layouts() else Layout.PAGE

    @property
    def paper(self) -> Paper:
        return Paper(self.settings.paper, self.services.language)

    def draw(self, page: Page) -> None:
        page.panel(PANEL)
        self.draw_choices(page, PANEL.inflate(-56, -40))
        want = partial(setattr, self, "_wanted")
        for box in (LAYOUT, PAPER):
            page.panel(box.inflate(*SURROUND))
        stepper(page, LAYOUT, "layout", self.layouts(), self.layout, want, msg("Layout"))
        stepper(page, PAPER, "paper", PAPERS, self.settings.paper, self._set_paper, msg("Paper"))
        label = msg("Making it…") if self.tasks.busy else msg("Make the PDF")
        make = self.make if self.can_print and not self.tasks.busy else None
        button(page, MAKE, "make", label, make, gold=True)

    def make(self) -> None:
        if self.can_print and not self.tasks.busy:
            self.tasks.start(self._write_pdf(*self.document()))

    def _set_paper(self, paper: str) -> None:
        self.store.settings = replace(self.store.settings, paper=paper)

    def _write_pdf(self, name: Text, pages: Iterator[PaperPage]) -> Script:
        if not (yield from ready_to_print(self.services)):
            return
        pdf = yield from write_pdf(name, self.paper.language, pages)
        show_pdf(self.services, name, pdf.data, pdf.warning)
