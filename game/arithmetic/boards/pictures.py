"""A board at a glance."""

from math import isqrt

from game.rules.grid import Board
from game.ui.canvas import Canvas
from game.ui.theme import INK, PAPER, Box, grid


def draw_small_board(canvas: Canvas, box: Box, board: Board) -> None:
    """A board's numbers, as large as a small picture allows."""
    side = isqrt(len(board))
    for cell, number in zip(grid(box, side, side, box.width / 60), board, strict=True):
        canvas.rounded(cell, PAPER, cell.width / 6)
        canvas.text(str(number), cell, cell.width * 0.6, INK)
