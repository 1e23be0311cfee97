"""Choosing boards to print, and making the PDF."""

from dataclasses import replace
from functools import partial
from random import Random

from game.arithmetic.board_view import draw_small_board
from game.arithmetic.paper.sheets import (
    MOST_SHUFFLED,
    BoardSheet,
    published_sheets,
    shuffled_sheets,
)
from game.engine.tasks import Script
from game.language.messages import msg, plural
from game.paper.printer import Sheet
from game.rules.claiming import ClaimingOptions
from game.screens.base import Scene, Services
from game.screens.descriptor import Game
from game.screens.dialog import Answer, Dialog
from game.ui.page import Guard, Page
from game.ui.pager import Pager
from game.ui.text_field import DigitField
from game.ui.theme import GOLD, SOFT, Box, columns, grid
from game.ui.widgets import button, choice, option

KINDS = {
    "published": msg("The four published boards"),
    "saved": msg("Saved boards"),
    "shuffled": msg("Shuffled boards"),
}
PAPERS = {"a4": "A4", "letter": msg("Letter")}
PANEL = Box(100, 170, 1080, 350)
STEPS = {"−10": -10, "−1": -1, "+1": 1, "+10": 10}
NAMES_A_PAGE = 9


class PrintScene(Scene):
    def __init__(self, services: Services, game: Game) -> None:
        super().__init__(services)
        options, printer = game.options(), game.kit.printing
        assert printer and isinstance(options, ClaimingOptions)
        self._options, self._printer = options, printer
        self._kind = "published"
        self._count = DigitField(services.platform, "count", "30", 3, self._make)
        self._left_out: set[str] = set()
        self._pager = Pager("boards", NAMES_A_PAGE)

    @property
    def _shuffled(self) -> int:
        """0 if what is typed cannot be printed."""
        count = int(self._count.text or 0)
        return count if count <= MOST_SHUFFLED else 0

    def draw(self, page: Page) -> None:
        choice(page, Box(100, 96, 1080, 54), "kind", KINDS, self._kind, self._choose_kind)
        page.panel(PANEL)
        room = PANEL.inflate(-64, -48)
        draw = {
            "published": self._draw_published,
            "saved": self._draw_saved,
            "shuffled": self._draw_shuffled,
        }
        draw[self._kind](page, room)
        count = self._shuffled if self._kind == "shuffled" else len(self._chosen_sheets())
        page.text(msg("Paper"), Box(100, 544, 100, 52), 23, align="left")
        choice(page, Box(190, 544, 280, 52), "paper", PAPERS, self.settings.paper, self._set_paper)
        pages = plural("{count} page", "{count} pages", (count + 1) // 2)
        summary = plural(
            "{count} board on {pages}", "{count} boards on {pages}", count, pages=pages
        )
        page.text(summary, Box(680, 544, 500, 52), 23, SOFT, align="right")
        make = self._make if count and not self.tasks.busy else None
        label = msg("Making it…") if self.tasks.busy else msg("Make the PDF")
        button(page, Box(440, 630, 400, 66), "make", label, make, gold=True)
        self.draw_heading(page, msg("Print Territory boards"))

    def _draw_saved(self, page: Page, room: Box) -> None:
        names = list(self.store.boards)
        if not names:
            words = msg(
                "No boards are saved yet. Make one under “Your own” when you set up a game."
            )
            page.text(words, room, 25, SOFT, bold=False, wrap=True)
            return
        foot = Box(room.centerx - 166, room.bottom - 52, 332, 50)
        start = self._pager.draw(page, foot, len(names))
        for name, cell in zip(
            names[start:], grid(room.move_to(height=228), 3, 3, 16), strict=False
        ):
            toggle = partial(self._left_out.symmetric_difference_update, {name})
            is_in = name not in self._left_out
            caption = msg("Will be printed") if is_in else msg("Left out")
            option(page, cell, ("board", name), name, toggle, chosen=is_in, caption=caption)

    def _draw_shuffled(self, page: Page, room: Box) -> None:
        page.text(msg("How many?"), room.move_to(height=50), 28)
        cells = columns(Box(room.centerx - 350, room.y + 90, 700, 80), 5, 18)
        self._count.draw(page, cells.pop(2), msg("How many boards"), size=50)
        for cell, (label, step) in zip(cells, STEPS.items(), strict=True):
            button(page, cell, ("count", step), label, partial(self._step, step), guard=Guard.NONE)
        for digit in range(10):
            page.bind(str(digit), partial(self._type, digit))
        words = msg(
            "Up to {most}, all different. Each has a code that opens it in the game.",
            most=MOST_SHUFFLED,
        )
        line, complaint = Box(room.x, room.bottom - 80, room.width, 60), self._count.complaint
        colour = GOLD if complaint or not self._shuffled else SOFT
        page.text(complaint or words, line, 23, colour, bold=False)

    def _choose_kind(self, kind: str) -> None:
        self._kind = kind

    def _set_paper(self, paper: str) -> None:
        self.store.settings = replace(self.store.settings, paper=paper)

    def _step(self, step: int) -> None:
        self._count.text = str(min(MOST_SHUFFLED, max(1, int(self._count.text or 0) + step)))

    def _type(self, digit: int) -> None:
        self.focus.id = self._count.id
        self._count.insert(str(digit))

    def _chosen_sheets(self) -> list[BoardSheet]:
        if self._kind == "shuffled":
            return shuffled_sheets(self._options, self._shuffled, Random())
        if self._kind == "published":
            return published_sheets(self._options)
        boards = self.store.boards.items()
        return [
            Sheet(name, replace(self._options, board=board))
            for name, board in boards
            if name not in self._left_out
        ]

    def _make(self) -> None:
        if not self.tasks.busy and (self._shuffled or self._kind != "shuffled"):
            self.tasks.start(self._write_pdf())

    def _write_pdf(self) -> Script:
        data = yield from self._printer.pdf(self._chosen_sheets(), self.settings.paper)
        try:
            path = self.services.platform.outbox.save(str(self._printer.document), ".pdf", data)
        except OSError as error:
            cause = msg("The system says: {cause}.", cause=error.strerror or str(error))
            self.stack.push(Dialog(self.services, msg("The PDF could not be saved"), cause))
            return
        is_shown = self.services.platform.viewer.open_in_viewer(path)
        where = (
            msg("They are in {path}")
            if is_shown
            else msg("No viewer could be started. Open {path}")
        )
        answers = (Answer("ok", msg("OK")), Answer("menu", msg("Menu"), self.stack.go_home))
        self.stack.push(
            Dialog(self.services, msg("Your boards are ready"), where.filled(path=path), answers)
        )

    def _draw_published(self, page: Page, room: Box) -> None:
        for sheet, cell in zip(published_sheets(self._options), columns(room, 4, 28), strict=True):
            draw_small_board(page, cell.move_to(height=cell.width).move(0, 10), sheet.options.board)
            page.text(sheet.title, Box(cell.x, cell.bottom - 48, cell.width, 44), 25)
