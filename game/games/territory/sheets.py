"""What one printed board looks like: half a page, complete in itself once it is cut off."""

import unicodedata
from dataclasses import dataclass
from itertools import accumulate

from game.paper.pdf import Page
from game.paper.truetype import Font, bundled_font
from game.rules.grid import COLUMN_LETTERS, SIDE, Board

# All in points. The half page that they must fit is A4's width by half of Letter's height.
SQUARE = 58  # just over 2 cm
GRID = SIDE * SQUARE
LABELS = 14  # room for the row numbers
GUTTER = 20
PANEL = 211
HEADING = 48
WIDTH = LABELS + GRID + GUTTER + PANEL
HEIGHT = HEADING + GRID

TITLE_SIZES = range(22, 11, -1)
LONGEST_TITLE = 200  # more letters than could ever fit
RULE_SIZE = 9
RULE_LEADING = 11

RULES = (
    (
        "Take turns.",
        "Roll four dice. Add or subtract two or three of them to make the number on a free "
        "square, and colour it in. Or pass.",
    ),
    ("Stop", "when you both pass in the same round, or when the board is full."),
    (
        "Score.",
        "Numbers 1 to 10 are worth 10, and the rest their number. Your territory is your best "
        "group of squares joined side to side. Your other squares are strays: take their worth "
        "away. Top score wins.",
    ),
)
CREDIT = "Territory is the “Four Dice Game” of tentotwelvemath.com."
SCORE_ROWS = ("Territory", "− Strays", "= Score")
DIE_PIPS = (
    ((-1, -1), (1, 1)),
    ((-1, -1), (0, 0), (1, 1)),
    ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    ((-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)),
)


@dataclass(frozen=True)
class Sheet:
    title: str
    board: Board
    code: str | None = None


class SheetPainter:
    """Draws sheets on one page."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.plain = bundled_font("Nunito-SemiBold")
        self.bold = bundled_font("Nunito-ExtraBold")

    def draw(self, sheet: Sheet, middle: float) -> None:
        """`middle` is how far down the page the sheet's centre lies."""
        left, top = (self.page.width - WIDTH) / 2 + LABELS, middle - HEIGHT / 2
        panel, below = left + GRID + GUTTER, top + HEADING
        title, size = fitted_title(sheet.title, self.bold, GRID)
        self.page.text(title, left, top + 22, self.bold, size)
        self._grid(sheet.board, left, below)
        self._badge(sheet.code, panel, top)
        self._names(panel, below)
        self._score_box(panel, below + 64)
        self._rules(panel, below + 173)
        self.page.text(CREDIT, panel, below + GRID, self.plain, 7)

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
        caption = "Board code" if code else "Roll & Claim"
        self.page.text(caption, right, top + 7, self.plain, 8, align=1)
        self.page.text(code or "Territory", right, top + 23, self.bold, 16, align=1)

    def _names(self, left: float, top: float) -> None:
        for player in (1, 2):
            base = top + 29 * player - 10
            self.page.text(f"Player {player}", left, base, self.bold, 10)
            self.page.line((left + 44, base + 1), (left + PANEL - 56, base + 1), 0.7)
            self.page.text("colour", left + PANEL - 25, base, self.plain, 8, align=1)
            self.page.box(left + PANEL - 20, base - 18, 20, 20, radius=4, weight=0.9)

    def _score_box(self, left: float, top: float) -> None:
        page, header, row, column = self.page, 18, 25, PANEL / 3
        height = header + len(SCORE_ROWS) * row
        page.box(left, top, PANEL, height, radius=7, weight=1.4)
        for player in (1, 2):
            x = left + player * column
            page.line((x, top), (x, top + height), 0.7)
            page.text(f"Player {player}", x + column / 2, top + 12.5, self.bold, 9, align=0.5)
        for index, label in enumerate(SCORE_ROWS):
            y, is_total = top + header + index * row, label == SCORE_ROWS[-1]
            page.line((left, y), (left + PANEL, y), 1.4 if is_total else 0.7)
            font = self.bold if is_total else self.plain
            page.text(label, left + column - 9, y + 16, font, 10, align=1)

    def _rules(self, left: float, y: float) -> None:
        for lead, rule in RULES:
            self.page.text(lead, left, y, self.bold, RULE_SIZE)
            indent = self.bold.width(f"{lead} ", RULE_SIZE)
            for line in _wrapped(rule, self.plain, indent):
                self.page.text(line, left + indent, y, self.plain, RULE_SIZE)
                indent, y = 0, y + RULE_LEADING
            y += 3


def fitted_title(title: str, font: Font, room: float) -> tuple[str, int]:
    """The title on one line, and its size: made smaller first, and cut only after that."""
    title = unicodedata.normalize("NFC", " ".join(title.split())[:LONGEST_TITLE]) or "Territory"
    width = font.width(title, 1)
    for size in TITLE_SIZES:
        if width * size <= room:
            return title, size
    size = TITLE_SIZES[-1]
    room -= font.width("…", size)
    kept = sum(edge <= room for edge in accumulate(font.width(letter, size) for letter in title))
    return f"{title[:kept].rstrip()}…", size


def _wrapped(text: str, font: Font, indent: float) -> list[str]:
    lines: list[list[str]] = [[]]
    x = indent
    for word in text.split():
        if x + font.width(word, RULE_SIZE) > PANEL:
            lines.append([])
            x = 0
        lines[-1].append(word)
        x += font.width(f"{word} ", RULE_SIZE)
    return [" ".join(line) for line in lines]
