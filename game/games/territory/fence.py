"""The fence round a territory that is shut in."""

from functools import reduce

from game.rules.grid import Square
from game.sums.board_view import DEPTH, GAP, BoardView
from game.sums.outlines import outline_of
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER
from game.ui.geometry import Box, around
from game.ui.icons import icon

RAIL, POST, POST_PITCH, LOCK = 9, 15, 27.5, 38  # on a square of the full size


def draw_fence(canvas: Canvas, view: BoardView, land: frozenset[Square]) -> None:
    """It runs in the gap between the squares, with a padlock at its foot."""
    unit, first = view.unit, view.cells[0]
    places = {(square % view.side, square // view.side) for square in land}
    origin = first.x - GAP * unit / 2, first.y - (GAP + 3 - DEPTH / 2) * unit / 2
    line = f'd="{outline_of(places, origin, view.pitch, 2 * unit, view.radius)}" fill="none"'
    posts = f'stroke-dasharray="0.1 {POST_PITCH * unit:.1f}" stroke-linecap="round"'
    shapes = (
        f'<path {line} stroke="{INK}" stroke-width="{RAIL * unit:.1f}"/>'
        f'<path {line} stroke="{INK}" stroke-width="{POST * unit:.1f}" {posts}/>'
        f'<path {line} stroke="{PAPER}" stroke-width="{POST * unit / 2:.1f}" {posts}/>'
    )
    bounds = reduce(Box.union, (view.cells[square] for square in land))
    canvas.drawing(shapes, bounds.inflate(3 * POST * unit, 3 * POST * unit))
    lock = around(view.spot(view.cells[max(land)], 38, 40), LOCK * unit)
    canvas.rounded(lock.inflate(6 * unit, 6 * unit), PAPER, lock.width)
    canvas.rounded(lock, INK, lock.width / 2)
    canvas.sprite(icon("lock", PAPER), lock.center, lock.width * 0.74)
