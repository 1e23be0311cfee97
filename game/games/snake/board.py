"""Snake on the board: the greens, the blues, and a frame that shows the edges reached."""

from collections.abc import Collection

from game.art.furniture import FRAME_RADIUS, FRAME_RIM
from game.games.snake.body import LINE, SKIN, Slither, draw_snake
from game.rules.grid import Edge, Square
from game.rules.snake import Snake
from game.sums.board_view import NO_MARKS, BoardView, Marks, draw_stripes
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PAPER, WHITE, mix
from game.ui.geometry import Box, around, columns, rows
from game.ui.icons import icon

GREEN, BLUE = "#45b649", "#2f5fd8"  # one light and one dark, so that they differ in grey
EARTH = "#5a3a22"  # under the squares, where felt would hide the greens
STRIPES = mix(GREEN, WHITE, 0.5)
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


def ways_out(state: Snake) -> dict[Edge, list[Square]]:
    """The edges to head for, each with those of its squares that the snake can still get to."""
    grid = state.options.grid
    if state.outcome:
        return {}
    region = next((g for g in grid.groups([*state.green, *state.free]) if g & state.snake), ())
    ways = {
        OPPOSITE[edge]: [s for s in sorted(region) if OPPOSITE[edge] in grid.edges([s])]
        for edge in sorted(state.edges_reached)
    }
    return {edge: squares for edge, squares in ways.items() if squares}


def draw_board(
    canvas: Canvas,
    view: BoardView,
    state: Snake,
    marks: Marks = NO_MARKS,
    slither: Slither | None = None,
    *,
    claimed: tuple[Square, ...] = (),
    is_blocking: bool = False,
) -> None:
    """The order in which squares were `claimed`, as far as it is known, places the head."""
    view.draw_free(canvas, state.options.board, state.free, marks, EARTH)
    for square in state.free if is_blocking else ():
        view.badge(canvas, view.cells[square], _SMALL_CROSS)
        if square == marks.hovered:
            canvas.outline(view.cells[square].move(0, -3), BLUE, view.radius, 6)
    canvas.still(_draw_taken, view, state)
    canvas.still(draw_snake, view, state, claimed, slither and slither.posed)
    if marks.last is not None and marks.last not in state.snake:
        canvas.outline(view.cells[marks.last], WHITE, view.radius, 3)
    view.draw_marks(canvas, marks)


def draw_cross(canvas: Canvas, view: BoardView, cell: Box) -> None:
    canvas.sprite(icon("cross", PAPER), cell.center, view.cells[0].width * 0.8)


def _draw_taken(canvas: Canvas, view: BoardView, state: Snake) -> None:
    _draw_edges(canvas, view, state)
    for square in sorted(state.blue):
        view.slab(canvas, view.cells[square], BLUE)
        draw_cross(canvas, view, view.cells[square])
    view.draw_merged(canvas, state.snake, GREEN)
    for group in state.options.grid.groups(state.strays):
        view.draw_merged(canvas, group, GREEN, is_cut_off=True)
    for square in sorted(state.strays):
        draw_stripes(canvas, view.cells[square], STRIPES)
        view.number(canvas, view.cells[square], str(state.options.board[square]), INK)


def _draw_edges(canvas: Canvas, view: BoardView, state: Snake) -> None:
    """An edge that is reached is a solid bar, and one to head for has dashes.

    They are gold only when crossing is the next thing to do.
    """
    thickness = FRAME_RIM * view.scale
    across = view.frame.inflate(-2 * FRAME_RADIUS * view.scale, 0)
    down = view.frame.inflate(0, -2 * FRAME_RADIUS * view.scale)
    bars = {
        Edge.TOP: across.cut_top(thickness)[0],
        Edge.BOTTOM: across.cut_bottom(thickness)[0],
        Edge.LEFT: down.cut_left(thickness)[0],
        Edge.RIGHT: down.cut_right(thickness)[0],
    }
    for edge in sorted(state.edges_reached):
        _draw_bars(canvas, [bars[edge]], SKIN, LINE)
    for edge, squares in ways_out(state).items():
        bar, is_upright = bars[edge], edge in (Edge.LEFT, Edge.RIGHT)
        for cell in (view.cells[square].scale_by(0.9) for square in squares):
            if is_upright:
                dashes = rows(
                    around((bar.centerx, cell.centery), thickness, cell.height), 2, 1.2 * thickness
                )
            else:
                dashes = columns(
                    around((cell.centerx, bar.centery), cell.width, thickness), 2, 1.2 * thickness
                )
            _draw_bars(canvas, dashes, PAPER if state.strays else GOLD, EARTH)


def _draw_bars(canvas: Canvas, bars: Collection[Box], colour: str, edge: str) -> None:
    for bar in bars:
        thickness = min(bar.size)
        canvas.rounded(bar.inflate(thickness / 5, thickness / 5), edge, thickness)
        canvas.rounded(bar.inflate(-thickness / 5, -thickness / 5), colour, thickness)
