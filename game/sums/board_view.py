"""A board of numbers: its free squares, the merged shapes of taken ones, and marks over both."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache
from math import isqrt
from typing import NamedTuple

from game.art.effects import draw_burst, draw_impact, squashed
from game.language.messages import Text, msg
from game.rules.grid import SIDE, Board, Square
from game.rules.sums import number_text
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PAPER, SOFT, WHITE, edge_of
from game.ui.geometry import Box, Point, grid
from game.ui.motion import ease_out, phase, swell, wobble
from game.ui.widgets import focus_ring

LIT = "#ffe37a"
FULL_SIZE = 104  # the side of a square in the published game; every measure here is for that size
GAP, RADIUS, DEPTH = 10, 14, 6
SMALLEST_FOR_NUMBERS, SMALLEST_FOR_LABELS = 22, 68


class Marks(NamedTuple):
    lit: Mapping[Square, int | None] = {}  # with what each would do to the score, if anything
    tags: Mapping[Square, Text] = {}  # ringed in gold, with a word
    hovered: Square | None = None
    focused: Square | None = None
    played: Square | None = None  # taken next in the game, though another was better
    last: Square | None = None  # the latest to be taken
    arriving: float = 1.0  # how far that one has flowed in
    landing: float = 1.0  # how far the rings and sparks of a right sum have spread
    joining: float = 1.0  # how far the celebration of two joined groups has come
    refused: Square | None = None
    shaking: float = 1.0


NO_MARKS = Marks()


class BoardView:
    """One geometry serves drawing and clicks."""

    def __init__(self, box: Box, side: int = SIDE) -> None:
        room = min(box.size)
        self.side = side
        self.unit = unit = room / (side * FULL_SIZE + (side - 1) * GAP + DEPTH)
        left, top = box.centerx - (room - DEPTH * unit) / 2, box.centery - room / 2
        pitch, size = (FULL_SIZE + GAP) * unit, FULL_SIZE * unit
        self.cells = [
            Box(left + n % side * pitch, top + n // side * pitch, size, size)
            for n in range(side**2)
        ]
        self.radius = RADIUS * unit

    # One square

    def slab(self, canvas: Canvas, cell: Box, colour: str) -> None:
        canvas.slab(cell, colour, self.radius, DEPTH * self.unit)

    def number(self, canvas: Canvas, cell: Box, text: str, ink: str = INK) -> None:
        if cell.width >= SMALLEST_FOR_NUMBERS:
            size = 48 if cell.width >= SMALLEST_FOR_LABELS else 58
            canvas.text(text, cell, size * self.unit, ink)

    def label(self, canvas: Canvas, cell: Box, text: Text, size: float, ink: str = INK) -> None:
        if cell.width >= SMALLEST_FOR_LABELS:
            line = cell.move(0, 36 * self.unit).inflate(-6, 0)
            canvas.text(text, line, max(15, size * self.unit), ink)

    def badge(self, canvas: Canvas, cell: Box, art: str) -> None:
        """Whose square it is, for those who cannot tell by its colour."""
        if cell.width >= SMALLEST_FOR_NUMBERS:
            canvas.sprite(art, (cell.x + 16 * self.unit, cell.y + 16 * self.unit), 17 * self.unit)

    @staticmethod
    def stripe(canvas: Canvas, cell: Box, colour: str) -> None:
        """The sign of a stray."""
        canvas.sprite(_stripes(colour), cell.center, cell.width)

    def cost(self, canvas: Canvas, centre: Point, amount: int) -> None:
        """A dark tag, so that a loss is never read as a gain."""
        if self.cells[0].width >= SMALLEST_FOR_LABELS:
            canvas.pill(number_text(amount), centre, max(15, 18 * self.unit), INK, PAPER)

    def ring(self, canvas: Canvas, cell: Box, colour: str = GOLD) -> None:
        unit = self.unit
        ring = cell.inflate(8 * unit, (8 + DEPTH) * unit).move(0, DEPTH * unit / 2)
        canvas.outline(ring, colour, self.radius + 4 * unit, 7 * unit)

    # The layers of a position, lowest first

    def draw_free(self, canvas: Canvas, board: Board, free: Iterable[Square], marks: Marks) -> None:
        for square in free:
            self._free_square(canvas, square, board[square], marks)
        if marks.last is not None and marks.arriving < 1:
            self.slab(canvas, self.cells[marks.last], PAPER)

    def draw_merged(
        self, canvas: Canvas, squares: Collection[Square], fill: str, marks: Marks
    ) -> None:
        is_growing = marks.last in squares and marks.arriving < 1
        growth = (marks.last, marks.arriving) if is_growing else (None, 1)
        canvas.still(self._merged, frozenset(squares), fill, *growth)

    def draw_marks(
        self, canvas: Canvas, marks: Marks, joined: Iterable[Square] = (), *, framed: bool = True
    ) -> None:
        """`joined` are the squares that sparkle when the latest one joins two groups."""
        if marks.last is not None:
            frame = self.cells[marks.last].inflate(2, 2)
            if framed:
                swollen = frame.scale_by(1 + 0.2 * swell(marks.arriving))
                canvas.outline(swollen, WHITE, self.radius, 3)
            draw_impact(
                canvas, frame.center, frame.width, marks.landing, 1 + 2 * (marks.joining < 1)
            )
            for square in joined if marks.joining < 1 else ():
                self._sparkle(canvas, square, marks.last, marks.joining)
        tags = [(self.cells[square], word, GOLD) for square, word in marks.tags.items()]
        if marks.played is not None:
            tags.append((self.cells[marks.played], msg("Played"), SOFT))
        for cell, _, colour in tags:
            self.ring(canvas, cell, colour)
            if canvas.has_thick_marks:
                self._dark_line(canvas, cell)
        if marks.focused is not None:
            focus_ring(canvas, self.cells[marks.focused], self.radius)
        for cell, word, colour in tags:
            canvas.pill(word, (cell.centerx, cell.y + 3), 18, INK, colour)

    def _free_square(self, canvas: Canvas, square: Square, number: int, marks: Marks) -> None:
        cell = self.cells[square]
        if square == marks.refused:
            cell = cell.move(5 * wobble(marks.shaking), 0)
        if square == marks.hovered:
            cell = cell.move(0, -3)
        is_lit, gain = square in marks.lit, marks.lit.get(square)
        self.slab(canvas, cell, LIT if is_lit else WHITE if square == marks.hovered else PAPER)
        self.number(canvas, cell, str(number))
        if is_lit:  # the dark line shows in grey, where gold is as pale as paper
            self.ring(canvas, cell)
            self._dark_line(canvas, cell)
        if gain is not None and gain < 0:
            self.cost(canvas, (cell.centerx, cell.bottom - 16 * self.unit), gain)
        elif gain is not None:
            lift = 5 * self.unit if canvas.has_thick_marks else 0
            self.label(canvas, cell.move(0, -lift), f"+{gain}", 21)

    def _dark_line(self, canvas: Canvas, cell: Box) -> None:
        inner = cell.inflate(-2 * self.unit, 0).move(0, self.unit)
        thickness = 9 if canvas.has_thick_marks else 4
        canvas.outline(inner, INK, self.radius - self.unit, thickness * self.unit)

    def _merged(
        self,
        canvas: Canvas,
        held: frozenset[Square],
        fill: str,
        last: Square | None,
        arriving: float,
    ) -> None:
        pieces = self._pieces(held, last, arriving)
        for colour, drop in ((edge_of(fill), DEPTH), (fill, 0)):
            for piece, is_square in pieces:
                lowered = piece.move(0, drop * self.unit)
                if is_square:
                    canvas.rounded(lowered, colour, self.radius)
                else:
                    canvas.fill(lowered, colour)

    def _pieces(
        self, held: Collection[Square], last: Square | None, arriving: float
    ) -> list[tuple[Box, bool]]:
        """The squares, and the bridges and middles that merge them into one shape."""
        cells, side = self.cells, self.side
        grown, flowed = ease_out(phase(arriving, 0, 0.5)), phase(arriving, 0.35, 1)
        landed = {s: squashed(cells[s].scale_by(grown), flowed) for s in held if s == last}
        pieces = [(landed.get(s, cells[s]), True) for s in sorted(held)]
        overlap = (FULL_SIZE * 2 - RADIUS * 2 - 4) * self.unit
        for square in sorted(held):
            right, below = square + 1 if (square + 1) % side else None, square + side
            for near in (right, below):
                if near is not None and near in held:
                    share = ease_out(flowed) if last in (square, near) else 1.0
                    both = cells[square].union(cells[near])
                    if near == right:
                        pieces.append((both.inflate(-overlap, 0).scale_by(1, share), False))
                    else:
                        pieces.append((both.inflate(0, -overlap).scale_by(share, 1), False))
            block = (square, right, below, below + 1)
            if all(s in held for s in block) and (last not in block or flowed > 0.6):
                pieces.append((cells[square].union(cells[below + 1]).scale_by(0.2), False))
        return pieces

    def _sparkle(self, canvas: Canvas, square: Square, last: Square, joining: float) -> None:
        (row, column), (last_row, last_column) = divmod(square, self.side), divmod(last, self.side)
        delay = min(0.45, 0.09 * (abs(column - last_column) + abs(row - last_row)))
        cell = self.cells[square]
        draw_burst(canvas, cell.center, cell.width * 0.45, 2, phase(joining, delay, delay + 0.55))


@lru_cache(maxsize=4)
def board_view(box: Box, side: int) -> BoardView:
    """The same view in every frame, so that what is still on it is not drawn again."""
    return BoardView(box, side)


def draw_small_board(canvas: Canvas, box: Box, board: Board) -> None:
    """A board's numbers, as large as a small picture allows."""
    side = isqrt(len(board))
    with canvas.in_order(box):
        for cell, number in zip(grid(box, side, side, box.width / 60), board, strict=True):
            canvas.rounded(cell, PAPER, cell.width / 6)
            canvas.text(str(number), cell, cell.width * 0.6, INK)


@cache
def _stripes(colour: str) -> str:
    reaches = ((-108, 30), (-54, 56), (0, 78), (54, 56), (108, 30))
    lines = "".join(
        f"M{at / 2 - half} {at / 2 + half}l{2 * half} {-2 * half}" for at, half in reaches
    )
    return f'<path d="{lines}" stroke="{colour}" stroke-width="17" stroke-linecap="round"/>'
