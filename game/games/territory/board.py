"""Territory on the board: each player's squares, their strays and what they score."""

from functools import cache

from game.arithmetic.board_view import NO_MARKS, BoardView, Marks
from game.language.messages import msg, plural
from game.rules.core import Player
from game.rules.grid import Square
from game.rules.territory import Score, Territory
from game.ui.canvas import Canvas
from game.ui.theme import BLACK, INK, PAPER, WHITE, mix
from game.views.players import Standing, mark_art

FILLS = {1: "#ff9248", 2: "#2a63d4"}  # one light and one dark, so that they differ in grey
INKS = {1: INK, 2: PAPER}
STRIPES = {1: mix(FILLS[1], WHITE, 0.35), 2: mix(FILLS[2], BLACK, 0.3)}


def standing_of(score: Score, *, in_full: bool = False) -> Standing:
    sized = plural("Territory, {count} square", "Territory, {count} squares", len(score.territory))
    strays = plural("{count} stray", "{count} strays", len(score.strays))
    lines = (
        (sized if in_full else msg("Territory"), score.worth),
        (strays if score.strays else msg("No strays"), -score.cost),
    )
    return Standing(score.total, lines)


def draw_board(canvas: Canvas, view: BoardView, state: Territory, marks: Marks = NO_MARKS) -> None:
    view.draw_free(canvas, state.options.board, state.free, marks)
    for player, held in enumerate(state.held, start=1):
        view.draw_merged(canvas, held, FILLS[player], marks)
        for square in sorted(held):
            _draw_held(canvas, view, state, square, player)
    view.draw_marks(canvas, marks, next((held for held in state.held if marks.last in held), ()))


def _draw_held(
    canvas: Canvas, view: BoardView, state: Territory, square: Square, owner: Player
) -> None:
    cell, ink = view.cells[square], INKS[owner]
    number, worth = state.options.board[square], state.options.worth(square)
    is_stray = square in state.scores[owner - 1].strays
    if is_stray:
        canvas.sprite(_stripes(STRIPES[owner]), cell.center, cell.width)
    view.badge(canvas, cell, mark_art(owner, ink))
    view.number(canvas, cell, str(number), ink)
    if is_stray:
        view.cost(canvas, (cell.right - 28 * view.unit, cell.bottom - 16 * view.unit), -worth)
    elif worth != number:
        view.label(canvas, cell, msg("worth {points}", points=worth), 18, ink)


@cache
def _stripes(colour: str) -> str:
    reaches = ((-108, 30), (-54, 56), (0, 78), (54, 56), (108, 30))
    lines = "".join(
        f"M{at / 2 - half} {at / 2 + half}l{2 * half} {-2 * half}" for at, half in reaches
    )
    return f'<path d="{lines}" stroke="{colour}" stroke-width="17" stroke-linecap="round"/>'
