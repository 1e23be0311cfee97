"""The 5 by 5 board: free squares, merged territories, strays, and the marks laid over them."""

from collections.abc import Collection, Mapping
from functools import cache
from typing import NamedTuple

from game.rules.core import PLAYERS, Player
from game.rules.grid import NEIGHBOURS, SIDE, SQUARES, Board, Square
from game.rules.sums import number_text
from game.rules.territory import Score, Territory
from game.ui.canvas import Canvas
from game.ui.motion import ease_out, phase, swell, wobble
from game.ui.theme import BLACK, GOLD, INK, PAPER, SOFT, WHITE, Box, edge_of, grid, mix
from game.ui.widgets import focus_ring
from game.views.players import Standing, mark_art
from game.views.sparkles import draw_burst

FILLS = {1: "#ff9248", 2: "#2a63d4"}  # one light and one dark, so that they differ in grey
INKS = {1: INK, 2: PAPER}
STRIPES = {1: mix(FILLS[1], WHITE, 0.35), 2: mix(FILLS[2], BLACK, 0.3)}
LIT = "#ffefad"
FULL_SIZE = 104  # the side of a square in play; every measure here is for that size
GAP, RADIUS, DEPTH = 10, 14, 6
SMALLEST_FOR_NUMBERS, SMALLEST_FOR_LABELS = 22, 70


class Marks(NamedTuple):
    lit: Mapping[Square, int] = {}  # with what each would do to the score
    tags: Mapping[Square, str] = {}  # ringed in gold, with a word
    hovered: Square | None = None
    focused: Square | None = None
    played: Square | None = None  # claimed next in the game, though another was better
    last: Square | None = None  # the latest claim
    arriving: float = 1.0  # how far the latest claim has flowed in
    joining: float = 1.0  # how far the celebration of two joined groups has come
    refused: Square | None = None
    shaking: float = 1.0


NO_MARKS = Marks()


def standing_of(score: Score, *, in_full: bool = False) -> Standing:
    size, strays = len(score.territory), len(score.strays)
    squares = f", {size} square{'' if size == 1 else 's'}" if in_full else ""
    stray_label = {0: "No strays", 1: "1 stray"}.get(strays, f"{strays} strays")
    return Standing(score.total, ((f"Territory{squares}", score.worth), (stray_label, -score.cost)))


@cache
def _stripes(colour: str) -> str:
    reaches = ((-108, 30), (-54, 56), (0, 78), (54, 56), (108, 30))
    lines = "".join(
        f"M{at / 2 - half} {at / 2 + half}l{2 * half} {-2 * half}" for at, half in reaches
    )
    return f'<path d="{lines}" stroke="{colour}" stroke-width="17" stroke-linecap="round"/>'


class BoardView:
    """One geometry serves drawing and clicks."""

    def __init__(self, box: Box) -> None:
        side = min(box.size)
        self._unit = unit = side / (SIDE * FULL_SIZE + (SIDE - 1) * GAP + DEPTH)
        left, top = box.centerx - (side - DEPTH * unit) / 2, box.centery - side / 2
        pitch, size = (FULL_SIZE + GAP) * unit, FULL_SIZE * unit
        self.cells = [
            Box(left + n % SIDE * pitch, top + n // SIDE * pitch, size, size) for n in SQUARES
        ]
        self.radius = RADIUS * unit

    def draw(self, canvas: Canvas, state: Territory, marks: Marks = NO_MARKS) -> None:
        for square in state.free:
            self._free_square(canvas, state, square, marks)
        if marks.last is not None and marks.arriving < 1:
            self.slab(canvas, self.cells[marks.last], PAPER)
        for player in PLAYERS:
            pieces = self._pieces(state.held[player - 1], marks)
            for colour, drop in ((edge_of(FILLS[player]), DEPTH), (FILLS[player], 0)):
                for piece, is_square in pieces:
                    lowered = piece.move(0, drop * self._unit)
                    if is_square:
                        canvas.rounded(lowered, colour, self.radius)
                    else:
                        canvas.fill(lowered, colour)
            for square in sorted(state.held[player - 1]):
                self._held_square(canvas, state, square, player)
        self._marks(canvas, state, marks)

    def slab(self, canvas: Canvas, cell: Box, colour: str) -> None:
        canvas.slab(cell, colour, self.radius, DEPTH * self._unit)

    def number(self, canvas: Canvas, cell: Box, text: str, ink: str = INK) -> None:
        if cell.width >= SMALLEST_FOR_NUMBERS:
            size = 48 if cell.width >= SMALLEST_FOR_LABELS else 58
            canvas.text(text, cell, size * self._unit, ink)

    def label(self, canvas: Canvas, cell: Box, text: str, size: float, ink: str = INK) -> None:
        if cell.width >= SMALLEST_FOR_LABELS:
            line = cell.move(0, 36 * self._unit).inflate(-6, 0)
            canvas.text(text, line, max(15, size * self._unit), ink)

    def ring(self, canvas: Canvas, cell: Box, colour: str = GOLD) -> None:
        unit = self._unit
        ring = cell.inflate(8 * unit, (8 + DEPTH) * unit).move(0, DEPTH * unit / 2)
        canvas.outline(ring, colour, self.radius + 4 * unit, 7 * unit)

    def _free_square(self, canvas: Canvas, state: Territory, square: Square, marks: Marks) -> None:
        cell = self.cells[square]
        if square == marks.refused:
            cell = cell.move(5 * wobble(marks.shaking), 0)
        if square == marks.hovered:
            cell = cell.move(0, -3)
        is_lit = square in marks.lit
        self.slab(canvas, cell, LIT if is_lit else WHITE if square == marks.hovered else PAPER)
        self.number(canvas, cell, str(state.options.board[square]))
        if is_lit:
            self.ring(canvas, cell)
            gain = marks.lit[square]
            if gain < 0:  # a dark tag, as on a stray, so that a loss is never read as a gain
                self._cost(canvas, (cell.centerx, cell.bottom - 16 * self._unit), gain)
            else:
                self.label(canvas, cell, f"+{gain}", 21)

    def _pieces(self, held: Collection[Square], marks: Marks) -> list[tuple[Box, bool]]:
        """A player's squares, and the bridges and middles that merge them into one shape."""
        cells, last = self.cells, marks.last
        grown, flowed = ease_out(phase(marks.arriving, 0, 0.5)), phase(marks.arriving, 0.35, 1)
        pieces = [(cells[s].scale_by(grown) if s == last else cells[s], True) for s in sorted(held)]
        for square in sorted(held):
            for near in sorted(NEIGHBOURS[square]):
                if near > square and near in held:
                    share = ease_out(flowed) if last in (square, near) else 1.0
                    both, is_across = cells[square].union(cells[near]), near == square + 1
                    reach = (FULL_SIZE * 2 - RADIUS * 2 - 4) * self._unit
                    bridge = both.inflate(-reach, 0) if is_across else both.inflate(0, -reach)
                    if share < 1:
                        bridge = (
                            bridge.scale_by(1, share) if is_across else bridge.scale_by(share, 1)
                        )
                    pieces.append((bridge, False))
            block = (square, square + 1, square + SIDE, square + SIDE + 1)
            is_whole = square + 1 in NEIGHBOURS[square] and all(s in held for s in block)
            if is_whole and (last not in block or flowed > 0.6):
                pieces.append((cells[square].union(cells[block[-1]]).scale_by(0.2), False))
        return pieces

    def _held_square(self, canvas: Canvas, state: Territory, square: Square, owner: Player) -> None:
        cell, unit, ink = self.cells[square], self._unit, INKS[owner]
        number, worth = state.options.board[square], state.options.worth(square)
        is_stray = square in state.scores[owner - 1].strays
        if is_stray:
            canvas.sprite(_stripes(STRIPES[owner]), cell.center, cell.width)
        if cell.width >= SMALLEST_FOR_NUMBERS:
            canvas.sprite(mark_art(owner, ink), (cell.x + 16 * unit, cell.y + 16 * unit), 17 * unit)
        self.number(canvas, cell, str(number), ink)
        if is_stray:
            self._cost(canvas, (cell.right - 28 * unit, cell.bottom - 16 * unit), -worth)
        elif worth != number:
            self.label(canvas, cell, f"worth {worth}", 18, ink)

    def _cost(self, canvas: Canvas, centre: tuple[float, float], amount: int) -> None:
        if self.cells[0].width >= SMALLEST_FOR_LABELS:
            canvas.pill(number_text(amount), centre, max(15, 18 * self._unit), INK, PAPER)

    def _marks(self, canvas: Canvas, state: Territory, marks: Marks) -> None:
        if marks.last is not None and (owner := state.owner(marks.last)):
            cell = self.cells[marks.last]
            frame = cell.inflate(2, 2)
            canvas.outline(frame.scale_by(1 + 0.2 * swell(marks.arriving)), WHITE, self.radius, 3)
            for square in state.held[owner - 1] if marks.joining < 1 else ():
                delay = 0.09 * (
                    abs(square % SIDE - marks.last % SIDE)
                    + abs(square // SIDE - marks.last // SIDE)
                )
                count, reach = (12, 1.2) if square == marks.last else (2, 0.45)
                progress = phase(marks.joining, min(delay, 0.45), min(delay, 0.45) + 0.55)
                draw_burst(canvas, self.cells[square].center, cell.width * reach, count, progress)
        tags = [(self.cells[square], word, GOLD) for square, word in marks.tags.items()]
        if marks.played is not None:
            tags.append((self.cells[marks.played], "Played", SOFT))
        for cell, _, colour in tags:
            self.ring(canvas, cell, colour)
        if marks.focused is not None:
            focus_ring(canvas, self.cells[marks.focused], self.radius)
        for cell, word, colour in tags:
            canvas.pill(word, (cell.centerx, cell.y + 3), 18, INK, colour)


def draw_small_board(canvas: Canvas, box: Box, board: Board) -> None:
    """A board's numbers, as large as a small picture allows."""
    for cell, number in zip(grid(box, SIDE, SIDE, box.width / 60), board, strict=True):
        canvas.rounded(cell, PAPER, cell.width / 6)
        canvas.text(str(number), cell, cell.width * 0.6, INK)
