"""Territory on the board: each player's squares, their strays and what they score."""

from game.art.dice import in_a_row
from game.art.players import Standing, mark_art
from game.language.messages import msg, plural
from game.rules.core import Player
from game.rules.grid import Square
from game.rules.territory import COINS, Territory
from game.sums.board_view import NO_MARKS, BoardView, Marks
from game.ui.canvas import Canvas
from game.ui.colours import BLACK, GOLD, INK, PAPER, WHITE, edge_of, mix

# No two are equally light, so that they differ in grey.
FILLS = {1: "#ff9248", 2: "#2a63d4", 3: "#a6e86b", 4: "#e060a8"}
INKS = {player: PAPER if player == 2 else INK for player in FILLS}
COIN = (
    f'<circle r="88" fill="{GOLD}" stroke="{INK}" stroke-width="16"/>'
    f'<circle r="44" fill="none" stroke="{edge_of(GOLD)}" stroke-width="16"/>'
)


def standing_of(state: Territory, player: Player, *, in_full: bool = False) -> Standing:
    score = state.scores[player - 1]
    size, strays = len(score.territory), len(score.strays)
    if state.options.scoring == COINS:
        return Standing(score.total, ((msg("Squares"), size + strays), (msg("Bonus"), size)))
    sized = plural("Territory, {count} square", "Territory, {count} squares", size)
    lines = (
        (sized if in_full else msg("Territory"), score.worth),
        (
            plural("{count} stray", "{count} strays", strays) if strays else msg("No strays"),
            -score.cost,
        ),
    )
    return Standing(score.total, lines)


def draw_board(canvas: Canvas, view: BoardView, state: Territory, marks: Marks = NO_MARKS) -> None:
    view.draw_free(canvas, state.options.board, state.free, marks)
    for player, held in enumerate(state.held, start=1):
        view.draw_merged(canvas, held, FILLS[player], marks)
        canvas.still(_draw_all_held, view, state, player)
    view.draw_marks(canvas, marks, next((held for held in state.held if marks.last in held), ()))


def _draw_all_held(canvas: Canvas, view: BoardView, state: Territory, owner: Player) -> None:
    for square in sorted(state.held[owner - 1]):
        _draw_held(canvas, view, state, square, owner)


def _draw_held(
    canvas: Canvas, view: BoardView, state: Territory, square: Square, owner: Player
) -> None:
    cell, ink = view.cells[square], INKS[owner]
    number, worth = state.options.board[square], state.options.worth(square)
    is_stray = square in state.scores[owner - 1].strays
    has_coins = state.options.scoring == COINS
    if is_stray and not has_coins:
        stripe = mix(FILLS[owner], WHITE, 0.35) if ink == INK else mix(FILLS[owner], BLACK, 0.3)
        view.stripe(canvas, cell, stripe)
    view.badge(canvas, cell, mark_art(owner, ink))
    view.number(canvas, cell, str(number), ink)
    if has_coins:
        middle, size = (cell.centerx, cell.bottom - 16 * view.unit), 22 * view.unit
        for place in in_a_row(middle, 1 if is_stray else 2, size):
            canvas.sprite(COIN, place, size)
    elif is_stray:
        view.cost(canvas, (cell.right - 28 * view.unit, cell.bottom - 16 * view.unit), -worth)
    elif worth != number:
        view.label(canvas, cell, msg("worth {points}", points=worth), 18, ink)
