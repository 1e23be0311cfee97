"""What one printed board looks like: half a page, complete in itself once it is cut off."""

from collections.abc import Iterator, Sequence

from game.arithmetic.paper.sheets import BoardSheet
from game.language.messages import Text, msg
from game.paper.lettering import TITLE_SIZES, fitted_title, fonts, paragraph
from game.paper.pdf import Page
from game.paper.printer import PAPERS, Printer
from game.platform.interface import TITLE
from game.rules.claiming import ClaimingOptions
from game.rules.grid import COLUMN_LETTERS, SIDE, Board
from game.screens.descriptor import Game

# All in points. The half page that they must fit is A4's width by half of Letter's height.
SQUARE = 58  # just over 2 cm
GRID = SIDE * SQUARE
LABELS = 14  # room for the row numbers
GUTTER = 20
PANEL = 211
HEADING = 48
WIDTH = LABELS + GRID + GUTTER + PANEL
HEIGHT = HEADING + GRID
CUT_MARGIN = 18

DIE_PIPS = (
    ((-1, -1), (1, 1)),
    ((-1, -1), (0, 0), (1, 1)),
    ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
)


class BoardPrinter(Printer[ClaimingOptions]):
    game: Game
    rules: Sequence[Text]
    score_rows: Sequence[Text]

    def pages(self, sheets: Sequence[BoardSheet], paper: str) -> Iterator[Page]:
        width, height = PAPERS[paper]
        for start in range(0, len(sheets), 2):
            page = Page(width, height)
            for sheet, middle in zip(sheets[start : start + 2], (0.255, 0.745), strict=False):
                SheetPainter(page, self).draw(sheet, middle * height)
            page.line((CUT_MARGIN, height / 2), (width - CUT_MARGIN, height / 2), 0.4, dash=4)
            yield page


class SheetPainter:
    def __init__(self, page: Page, printer: BoardPrinter) -> None:
        self.page, self.printer = page, printer
        self.plain, self.bold = fonts()

    def draw(self, sheet: BoardSheet, middle: float) -> None:
        """`middle` is how far down the page the sheet's centre lies."""
        left, top = (self.page.width - WIDTH) / 2 + LABELS, middle - HEIGHT / 2
        panel, below = left + GRID + GUTTER, top + HEADING
        title, size = fitted_title(sheet.title, self.bold, GRID, TITLE_SIZES)
        self.page.text(title or self.printer.game.title, left, top + 22, self.bold, size)
        self._grid(sheet.options.board, left, below)
        self._badge(sheet.code, panel, top)
        self._names(panel, below)
        self._score_box(panel, below + 64)
        y = below + 173
        for rule in self.printer.rules:
            y = paragraph(self.page, rule, panel, y, PANEL, 9)
        self.page.text(self.printer.game.credit, panel, below + GRID, self.plain, 7)

    def _grid(self, board: Board, left: float, top: float) -> None:
        page = self.page
        for index, letter in enumerate(COLUMN_LETTERS):
            along = index * SQUARE
            page.text(letter, left + along + SQUARE / 2, top - 6, self.plain, 9, align=0.5)
            page.text(str(index + 1), left - 9, top + along + 32, self.plain, 9, align=0.5)
            if index:
                page.line((left + along, top), (left + along, top + GRID), 0.9)
                page.line((left, top + along), (left + GRID, top + along), 0.9)
        page.box(left, top, GRID, GRID, radius=10, weight=2.2)
        for square, number in enumerate(board):
            row, column = divmod(square, SIDE)
            x, y = left + (column + 0.5) * SQUARE, top + (row + 0.5) * SQUARE
            page.text(str(number), x, y + 9, self.bold, 26, align=0.5)

    def _badge(self, code: str | None, left: float, top: float) -> None:
        """Four dice, and the board's code or else the game's name."""
        for index, pips in enumerate(DIE_PIPS):
            x, y = left + 9 + index * 22, top + 14
            self.page.box(x - 9, y - 9, 18, 18, radius=4.5, weight=1.1)
            for across, down in pips:
                self.page.dot(x + 4.4 * across, y + 4.4 * down, 3.2)
        right = left + PANEL
        caption = msg("Board code") if code else TITLE
        self.page.text(caption, right, top + 7, self.plain, 8, align=1)
        self.page.text(code or self.printer.game.title, right, top + 23, self.bold, 16, align=1)

    def _names(self, left: float, top: float) -> None:
        for player in (1, 2):
            base = top + 29 * player - 10
            self.page.text(_name(player), left, base, self.bold, 10)
            self.page.line((left + 44, base + 1), (left + PANEL - 56, base + 1), 0.7)
            self.page.text(msg("colour"), left + PANEL - 25, base, self.plain, 8, align=1)
            self.page.box(left + PANEL - 20, base - 18, 20, 20, radius=4, weight=0.9)

    def _score_box(self, left: float, top: float) -> None:
        page, header, row, column = self.page, 18, 25, PANEL / 3
        labels = self.printer.score_rows
        height = header + len(labels) * row
        page.box(left, top, PANEL, height, radius=7, weight=1.4)
        for player in (1, 2):
            x = left + player * column
            page.line((x, top), (x, top + height), 0.7)
            page.text(_name(player), x + column / 2, top + 12.5, self.bold, 9, align=0.5)
        for index, label in enumerate(labels):
            y, is_total = top + header + index * row, label == labels[-1]
            page.line((left, y), (left + PANEL, y), 1.4 if is_total else 0.7)
            font = self.bold if is_total else self.plain
            page.text(label, left + column - 9, y + 16, font, 10, align=1)


def _name(player: int) -> Text:
    return msg("Player {seat}", seat=player)
