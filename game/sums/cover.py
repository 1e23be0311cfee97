"""A number game's picture on the menu: its board, with two dice beside it."""

from game.art.dice import DiceView
from game.sums.board_view import BoardView, board_view
from game.ui.geometry import Box


def lay_out_cover(dice: DiceView, box: Box, side: int, faces: tuple[int, int]) -> BoardView:
    """Draws the dice, and returns the view for the board."""
    size = min(box.height, box.width * 0.68)
    board, beside = box.centred(width=size * 1.45, height=size).cut_left(size)
    dice.die(faces[0], (beside.centerx, beside.y + size * 0.3), size * 0.27, -10)
    dice.die(faces[1], (beside.centerx + size * 0.03, beside.y + size * 0.7), size * 0.27, 12)
    return board_view(board, side)
