"""Snake's picture on the menu, and its pages of rules."""

from dataclasses import replace
from functools import partial

from game.art.dice import DiceView
from game.games.snake.board import draw_board
from game.games.snake.body import LINE, SKIN, SPOT, head_art
from game.language.messages import Text, msg
from game.play.kit import RulesPage
from game.rules.grid import parse_square
from game.rules.snake import Snake, SnakeOptions
from game.sums.board_view import Marks, board_view
from game.sums.card_rules import CARD_RULES
from game.sums.cover import lay_out_cover
from game.ui.geometry import Box

_COIL = 'd="M-76 62q-4-56 34-40t46-2t34-40" fill="none" stroke-linecap="round"'
ICON = (
    f'<path {_COIL} stroke="{LINE}" stroke-width="44"/>'
    f'<path {_COIL} stroke="{SKIN}" stroke-width="35"/>'
    f'<path {_COIL} stroke="{SPOT}" stroke-width="14" stroke-dasharray="1 27"/>'
    f'<g transform="translate(44 -40) scale(.72)">{head_art()}</g>'
)
COVER_BOARD = (2, 9, 4, 11, 7, 6, 8, 10, 12, 3, 5, 7, 9, 6, 8, 4)


def _position(options: SnakeOptions, green: str, blue: str) -> Snake:
    greens, blues = (frozenset(map(options.grid.parse, names.split())) for names in (green, blue))
    return Snake(options=options, starter=1, turn=1, green=greens, blue=blues)


def _draw_board(green: str, blue: str, tags: dict[str, Text], dice: DiceView, box: Box) -> None:
    state = _position(SnakeOptions(), green, blue)
    tagged = {parse_square(name): word for name, word in tags.items()}
    poor = {square: "" for square in tagged if replace(state, green=state.green | {square}).strays}
    marks = Marks(tags=tagged, poor=poor)
    draw_board(dice.canvas, board_view(box, state.options.grid.side), state, marks)


def draw_cover(dice: DiceView, box: Box) -> None:
    state = _position(SnakeOptions(board=COVER_BOARD), "a4 b4 b3 b2 c2 d2 d3 d4", "a1")
    draw_board(dice.canvas, lay_out_cover(dice, box, state.options.grid.side, (4, 5)), state)


RULES_PAGES = (
    CARD_RULES,
    RulesPage(
        msg("Grow one snake together"),
        (
            msg("You are all one team. On your turn, roll three dice."),
            msg("Add or subtract two or three of them to make the number on a free square."),
            msg("That square turns green. Green squares that touch side to side make the snake."),
        ),
        partial(_draw_board, "a2 a3 b3", "", {"c3": msg("Joins"), "c4": msg("Does not")}),
        msg("You can choose more dice, other sums and other boards before you start."),
    ),
    RulesPage(
        msg("Or block a square"),
        (
            msg("Instead of making a number, you may block any free square. It turns blue."),
            msg("If your dice make no free square, you must block."),
            msg("The snake cannot go through blue, so block far away from it."),
        ),
        partial(_draw_board, "a2 a3 b3 c3", "e1 a5", {"d1": msg("Far away")}),
    ),
    RulesPage(
        msg("Cross the board to win"),
        (
            msg("Join left to right, or top to bottom. That ends the game at once."),
            msg("You win if every green is in the snake, and there are more greens than blues."),
            msg("An edge turns green when the snake gets there. Then head for the finish line."),
        ),
        partial(_draw_board, "a2 a3 b3 c3 c4 d4", "e1 a5", {"e4": msg("You win")}),
    ),
    RulesPage(
        msg("Three ways to lose"),
        (
            msg("The snake crosses, but leaves a stray: a striped green square outside it."),
            msg("The snake crosses, but there are as many blues as greens, or more."),
            msg("The blue squares leave no way across."),
        ),
        partial(_draw_board, "a3 b3 c3 c4 d4 d1", "a5", {"e4": msg("Loses")}),
        msg("A stray is safe once you join it up. The game asks before any move that would lose."),
    ),
)
