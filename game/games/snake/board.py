"""Snake on the board: the greens, the blues, and a frame that shows the edges reached."""

from game.art.furniture import FRAME_RADIUS, FRAME_RIM
from game.games.snake.body import LINE, SKIN, Slither, draw_snake
from game.rules.grid import Edge, Square
from game.rules.snake import Snake
from game.sums.board_view import NO_MARKS, BoardView, Marks, draw_stripes
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PAPER, WHITE, mix
from game.ui.geometry import Box, around, grid
from game.ui.icons import icon

# One light and one dark, so that they differ in grey. The blue is slate, which no player wears.
GREEN, BLUE = "#45b649", "#3c5a8c"
EARTH = "#5a3a22"  # under the squares, where felt would hide the greens
CHEQUERS = 10  # of the finish line, along each square
STRIPES = mix(GREEN, WHITE, 0.5)
_SMALL_CROSS = f'<path d="M-70-70L70 70M70-70L-70 70" stroke="{BLUE}" stroke-width="54"/>'
_WALL = (
    '<path d="M-92-32H92M-92 32H92M0-90V-32M-48-32V32M48-32V32M0 32V90" fill="none" '
    f'stroke="{mix(BLUE, INK, 0.6)}" stroke-width="9" stroke-linecap="round"/>'
    f'<g transform="scale(.75)">{icon("cross", PAPER)}</g>'
)
# A blue square away from the board, as the sign for blocking.
BLOCKED = (
    f'<rect x="-80" y="-80" width="160" height="160" rx="28" fill="{BLUE}"/>'
    f'<g transform="scale(.8)">{_WALL}</g>'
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


def draw_wall(canvas: Canvas, view: BoardView, cell: Box) -> None:
    canvas.sprite(_WALL, cell.center, view.cells[0].width)


def _draw_taken(canvas: Canvas, view: BoardView, state: Snake) -> None:
    _draw_edges(canvas, view, state)
    for square in sorted(state.blue):
        view.slab(canvas, view.cells[square], BLUE)
        draw_wall(canvas, view, view.cells[square])
    view.draw_merged(canvas, state.snake, GREEN)
    for group in state.options.grid.groups(state.strays):
        view.draw_merged(canvas, group, GREEN, is_cut_off=True)
    for square in sorted(state.strays):
        draw_stripes(canvas, view.cells[square], STRIPES)
        view.number(canvas, view.cells[square], str(state.options.board[square]), INK)


def _draw_edges(canvas: Canvas, view: BoardView, state: Snake) -> None:
    """An edge that is reached is a solid bar, and one to head for is a chequered finish line.

    It is gold only when crossing is the next thing to do.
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
        _draw_bar(canvas, bars[edge], SKIN, LINE)
    for edge, squares in ways_out(state).items():
        bar, is_upright = bars[edge], edge in (Edge.LEFT, Edge.RIGHT)
        for x, y in (view.cells[square].center for square in squares):
            if is_upright:
                stretch = around((bar.centerx, y), 1.3 * thickness, view.pitch)
            else:
                stretch = around((x, bar.centery), view.pitch, 1.3 * thickness)
            _draw_finish(canvas, stretch, PAPER if state.strays else GOLD)


def _draw_finish(canvas: Canvas, stretch: Box, colour: str) -> None:
    across, down = (2, CHEQUERS) if stretch.height > stretch.width else (CHEQUERS, 2)
    canvas.fill(stretch, colour)
    for number, chequer in enumerate(grid(stretch, across, down, 0)):
        if sum(divmod(number, across)) % 2:
            canvas.fill(chequer, INK)


def _draw_bar(canvas: Canvas, bar: Box, colour: str, edge: str) -> None:
    thickness = min(bar.size)
    canvas.rounded(bar.inflate(thickness / 5, thickness / 5), edge, thickness)
    canvas.rounded(bar.inflate(-thickness / 5, -thickness / 5), colour, thickness)
