"""A board of numbers in its frame: free squares, the land that taken ones make, and marks."""

from collections.abc import Collection, Iterable, Mapping
from functools import cache, lru_cache, reduce
from math import isqrt
from typing import NamedTuple

from game.art.effects import squashed
from game.art.furniture import FRAME_DEPTH, FRAME_RIM, draw_frame
from game.language.messages import Text, msg
from game.rules.grid import SIDE, Board, Square
from game.rules.sums import number_text
from game.sums.outlines import outline_of
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PAPER, WHITE, edge_of
from game.ui.geometry import Box, Point, around, grid
from game.ui.low_vision.contrast import surface
from game.ui.motion import wobble
from game.ui.widgets import focus_ring

FELT = "#2c7c42"
LIT, GAIN = "#ffe37a", "#0f7434"
POOR, POOR_STRIPES = "#eeecf4", "#d2cfe2"
FULL_SIZE = 100  # the side of a square in the published game; every measure here is for that size
GAP, RADIUS, DEPTH, RIM = 10, 17, 7, 4
FULL_BOARD, MARGIN = 594, 12  # across the frame; and between it and the squares
SMALLEST_FOR_NUMBERS, SMALLEST_FOR_LABELS = 22, 60
THREE_DIGITS = 0.86  # of the usual size, so that they keep clear of the next square's


class Marks(NamedTuple):
    lit: Mapping[Square, int | None] = {}  # with what each would do to the score, if anything
    poor: Mapping[Square, Text] = {}  # would cost or stray, so never gold; perhaps with a word
    tags: Mapping[Square, Text] = {}  # ringed, with a word
    hovered: Square | None = None
    focused: Square | None = None
    played: Square | None = None  # taken next in the game, though another was better
    last: Square | None = None  # the latest to be taken
    arriving: float = 1.0  # how far that one has settled
    refused: Square | None = None
    shaking: float = 1.0


NO_MARKS = Marks()


class BoardView:
    """One geometry serves drawing and clicks. The box holds the frame too, if there is one."""

    def __init__(self, box: Box, side: int = SIDE, *, is_framed: bool = True) -> None:
        room = min(box.size)
        self.side = side
        self.scale = scale = room / (FULL_BOARD + FRAME_DEPTH) if is_framed else 0
        self.frame = around(box.center, room - FRAME_DEPTH * scale).move(
            0, -FRAME_DEPTH * scale / 2
        )
        inner = self.frame.width - 2 * (FRAME_RIM + MARGIN) * scale
        self.unit = unit = inner / (side * FULL_SIZE + (side - 1) * GAP)
        left, top = around(self.frame.center, inner).topleft
        self.pitch, size = (FULL_SIZE + GAP) * unit, FULL_SIZE * unit
        self.cells = [
            Box(left + n % side * self.pitch, top + n // side * self.pitch, size, size - 3 * unit)
            for n in range(side**2)
        ]
        self.radius = RADIUS * unit
        self.has_numbers, self.has_labels = (
            size >= SMALLEST_FOR_NUMBERS,
            size >= SMALLEST_FOR_LABELS,
        )

    # One square

    def spot(self, cell: Box, across: float, down: float) -> Point:
        """So far from its middle, on a square of the full size."""
        return cell.centerx + across * self.unit, cell.centery + down * self.unit

    def slab(self, canvas: Canvas, cell: Box, colour: str) -> None:
        canvas.slab(cell, colour, self.radius, DEPTH * self.unit)

    def tile(self, canvas: Canvas, cell: Box, colour: str) -> None:
        """A taken square that is not yet part of any land."""
        self.slab(canvas, cell, colour)
        canvas.outline(cell, WHITE, self.radius, RIM * self.unit)

    def number(
        self, canvas: Canvas, cell: Box, text: str, ink: str = INK, size: float = 50
    ) -> None:
        if self.has_numbers:
            size *= (1 if self.has_labels else 1.14) * (1 if len(text) < 3 else THREE_DIGITS)
            canvas.text(text, cell, size * self.unit, ink)

    def label(self, canvas: Canvas, cell: Box, text: Text, size: float, ink: str = INK) -> None:
        if self.has_labels:
            line = cell.move(0, 34 * self.unit).inflate(-6, 0)
            canvas.text(text, line, max(15, size * self.unit), ink)

    def badge(self, canvas: Canvas, cell: Box, art: str) -> None:
        """Whose square it is, for those who cannot tell by its colour."""
        if self.has_numbers:
            canvas.sprite(art, self.spot(cell, -31, -29), 19 * self.unit)

    def figure(self, canvas: Canvas, cell: Box, text: Text, colour: str, across: float = 0) -> None:
        """What a square gains or costs, on a tag at its top."""
        if self.has_labels:
            size = min(24, max(17, 22 * self.unit))
            canvas.pill(text, self.spot(cell, across, -48), size, colour, WHITE)

    def ring(self, canvas: Canvas, cell: Box, colour: str = GOLD) -> None:
        unit = self.unit
        ring = cell.inflate(12 * unit, (10 + DEPTH) * unit).move(0, (DEPTH - 2) * unit / 2)
        canvas.outline(ring, colour, self.radius + 6 * unit, 7 * unit)

    # The layers of a position, lowest first

    def draw_free(
        self, canvas: Canvas, board: Board, free: Iterable[Square], marks: Marks, felt: str = FELT
    ) -> None:
        """The frame, and the squares that are still to be had."""
        self.draw_floor(canvas, felt)
        self.draw_squares(canvas, board, free, marks)

    def draw_floor(self, canvas: Canvas, felt: str) -> None:
        draw_frame(canvas, self.frame, felt, FRAME_RIM * self.scale)

    def draw_squares(
        self, canvas: Canvas, board: Board, free: Iterable[Square], marks: Marks
    ) -> None:
        marked = {*marks.lit, marks.hovered, marks.refused}.intersection(free := tuple(free))
        canvas.still(self._plain_squares, board, tuple(s for s in free if s not in marked))
        for square in filter(marked.__contains__, free):
            self._marked_square(canvas, square, board[square], marks)

    def draw_merged(
        self,
        canvas: Canvas,
        squares: Collection[Square],
        fill: str,
        marks: Marks = NO_MARKS,
        *,
        is_cut_off: bool = False,
    ) -> None:
        """Land: one shape with a rim, which is broken if the land is cut off."""
        arriving = {s for s in squares if s == marks.last and marks.arriving < 1}
        if settled := frozenset(squares) - arriving:
            canvas.still(self._land, settled, fill, is_cut_off)
        for square in arriving:
            self.tile(canvas, squashed(self.cells[square], marks.arriving), fill)

    def draw_marks(self, canvas: Canvas, marks: Marks) -> None:
        tags = {s: (word, WHITE if s in marks.poor else GOLD) for s, word in marks.tags.items()}
        if marks.played is not None:
            tags[marks.played] = (msg("Played"), WHITE)
        for square, (_, colour) in tags.items():
            self.ring(canvas, self.cells[square], colour)
            self._dark_line(canvas, self.cells[square])
        if marks.focused is not None:
            focus_ring(canvas, self.cells[marks.focused], self.radius)
        for square, gain in marks.lit.items():
            if word := marks.poor.get(square):
                self.figure(canvas, self.cells[square], word, INK)
            elif gain is not None:
                colour = INK if square in marks.poor else GAIN
                self.figure(canvas, self.cells[square], signed(gain), colour)
        for square, (word, colour) in tags.items():
            canvas.pill(word, self.spot(self.cells[square], 0, 38), 18, colour, INK)

    def _plain_squares(self, canvas: Canvas, board: Board, squares: Iterable[Square]) -> None:
        for square in squares:
            self.slab(canvas, self.cells[square], PAPER)
            self.number(canvas, self.cells[square], str(board[square]))

    def _marked_square(self, canvas: Canvas, square: Square, number: int, marks: Marks) -> None:
        across = 5 * wobble(marks.shaking) if square == marks.refused else 0
        cell = self.cells[square].move(across, -3 if square == marks.hovered else 0)
        if square not in marks.lit:
            self.slab(canvas, cell, WHITE if square == marks.hovered else PAPER)
        elif square in marks.poor:
            self.slab(canvas, cell, POOR)
            draw_stripes(canvas, cell, POOR_STRIPES)
            self._dark_line(canvas, cell)
        else:
            self.slab(canvas, cell, LIT)
            self.ring(canvas, cell)
            self._dark_line(canvas, cell)
        self.number(canvas, cell, str(number))

    def _dark_line(self, canvas: Canvas, cell: Box) -> None:
        """It shows in grey, where gold is as pale as paper."""
        canvas.outline(cell, INK, self.radius, (9 if canvas.has_thick_marks else 4) * self.unit)

    def _land(
        self, canvas: Canvas, squares: frozenset[Square], fill: str, is_cut_off: bool
    ) -> None:
        unit, first = self.unit, self.cells[0]
        places = {(square % self.side, square // self.side) for square in squares}
        origin = first.x - GAP * unit / 2, first.y - (GAP + 3) * unit / 2
        inset = (GAP + RIM) * unit / 2
        shore = outline_of(places, origin, self.pitch, inset, self.radius - RIM * unit / 2)
        fill = surface(fill) if canvas.has_thick_marks else fill
        side, width = edge_of(fill), f'stroke-width="{RIM * unit:.1f}"'
        dashes = f'stroke-dasharray="{11 * unit:.1f} {9 * unit:.1f}"' if is_cut_off else ""
        shapes = (
            f'<path d="{shore}" fill="{side}" stroke="{side}" {width} '
            f'transform="translate(0 {(DEPTH - 1) * unit:.1f})"/>'
            f'<path d="{shore}" fill="{fill}" stroke="{side}" {width}/>'
            f'<path d="{shore}" fill="none" stroke="{WHITE}" {width} {dashes}/>'
        )
        bounds = reduce(Box.union, (self.cells[square] for square in squares))
        canvas.drawing(shapes, bounds.inflate(4, 2 * DEPTH * unit + 4))


@lru_cache(maxsize=4)
def board_view(box: Box, side: int) -> BoardView:
    """The same view in every frame, so that what is still on it is not drawn again."""
    return BoardView(box, side)


def signed(gain: int) -> str:
    return f"+{gain}" if gain > 0 else number_text(gain)


def draw_stripes(canvas: Canvas, cell: Box, colour: str, opacity: float = 1) -> None:
    """The sign of a stray."""
    canvas.sprite(_stripes(colour), cell.center, cell.width, opacity=opacity)


def draw_small_board(canvas: Canvas, box: Box, board: Board) -> None:
    """A board's numbers, as large as a small picture allows."""
    side = isqrt(len(board))
    with canvas.in_order(box):
        for cell, number in zip(grid(box, side, side, box.width / 60), board, strict=True):
            canvas.rounded(cell, PAPER, cell.width / 6)
            canvas.text(str(number), cell, cell.width * 0.6, INK)


@cache
def _stripes(colour: str) -> str:
    reaches = ((-108, 22), (-54, 49), (0, 72), (54, 49), (108, 22))
    lines = "".join(
        f"M{at / 2 - half} {at / 2 + half}l{2 * half} {-2 * half}" for at, half in reaches
    )
    return f'<path d="{lines}" stroke="{colour}" stroke-width="17" stroke-linecap="round"/>'
