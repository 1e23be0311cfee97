"""Snake on the board: the greens, the blues, and a rim that shows the edges reached."""

from game.games.snake.body import SKIN, draw_snake
from game.language.messages import msg
from game.rules.grid import Edge
from game.rules.snake import Snake
from game.sums.board_view import NO_MARKS, BoardView, Marks, board_view
from game.ui.canvas import Canvas
from game.ui.colours import BUTTON, GOLD, INK, PAPER, WHITE, mix
from game.ui.geometry import Box, columns, rows
from game.ui.icons import icon

GREEN, BLUE = "#3fae45", "#2450b8"  # one light and one dark, so that they differ in grey
STRIPES = mix(GREEN, WHITE, 0.5)
RIM = 0.036  # on each side, as a share of the box that holds the board
_SMALL_CROSS = f'<path d="M-70-70L70 70M70-70L-70 70" stroke="{BLUE}" stroke-width="54"/>'
BLOCKED = (  # a blue square away from the board, as the sign for blocking
    f'<rect x="-80" y="-80" width="160" height="160" rx="32" fill="{BLUE}"/>'
    f'<g transform="scale(.7)">{icon("cross", PAPER)}</g>'
)
OPPOSITE = {
    Edge.TOP: Edge.BOTTOM,
    Edge.BOTTOM: Edge.TOP,
    Edge.LEFT: Edge.RIGHT,
    Edge.RIGHT: Edge.LEFT,
}


def view_in(box: Box, state: Snake) -> BoardView:
    """It leaves room for the rim."""
    return board_view(box.scale_by(1 - 2 * RIM), state.options.grid.side)


def draw_board(
    canvas: Canvas,
    view: BoardView,
    state: Snake,
    marks: Marks = NO_MARKS,
    *,
    is_blocking: bool = False,
) -> None:
    board = state.options.board
    _draw_rim(canvas, view, state)
    view.draw_free(canvas, board, state.free, marks)
    for square in marks.lit:
        if state.is_apart(square):
            view.label(canvas, view.cells[square], msg("stray"), 20)
    for square in state.free if is_blocking else ():
        view.badge(canvas, view.cells[square], _SMALL_CROSS)
        if square == marks.hovered:
            canvas.outline(view.cells[square].move(0, -3), BLUE, view.radius, 6)
    for square in sorted(state.blue):
        view.draw_merged(canvas, [square], BLUE, marks)
        canvas.sprite(icon("cross", PAPER), view.cells[square].center, view.cells[0].width * 0.8)
    view.draw_merged(canvas, state.green, GREEN, marks)
    for square in sorted(state.strays):
        view.stripe(canvas, view.cells[square], STRIPES)
        view.number(canvas, view.cells[square], str(board[square]), INK)
    draw_snake(canvas, view, state, marks)
    view.draw_marks(canvas, marks, state.snake, framed=marks.last not in state.snake)


def _draw_rim(canvas: Canvas, view: BoardView, state: Snake) -> None:
    """An edge that is reached is a solid bar, and the one to head for is a row of dashes."""
    squares = view.cells[0].union(view.cells[-1].move(0, 6 * view.unit))
    thickness = squares.width * RIM * 0.7
    tall, wide = squares.inflate(0, 3.2 * thickness), squares.inflate(3.2 * thickness, 0)
    bars = {
        Edge.TOP: tall.cut_top(thickness)[0],
        Edge.BOTTOM: tall.cut_bottom(thickness)[0],
        Edge.LEFT: wide.cut_left(thickness)[0],
        Edge.RIGHT: wide.cut_right(thickness)[0],
    }
    for edge, bar in bars.items():
        is_upright = edge in (Edge.LEFT, Edge.RIGHT)
        if edge in state.edges_reached:
            canvas.rounded(bar, SKIN, thickness / 2)
        elif OPPOSITE[edge] in state.edges_reached and not state.outcome:
            for dash in (rows if is_upright else columns)(bar, 3 * view.side, thickness * 1.2):
                canvas.rounded(dash, GOLD, thickness / 2)
        else:
            thin = bar.scale_by(0.4, 1) if is_upright else bar.scale_by(1, 0.4)
            canvas.rounded(thin, BUTTON, thickness / 2)
