"""Territory's words on paper."""

from game.arithmetic.paper.painter import BoardPrinter
from game.games.territory import TERRITORY
from game.language.messages import msg


class TerritoryPrinter(BoardPrinter):
    game = TERRITORY
    document = msg("Territory boards")
    score_rows = (msg("Territory"), msg("− Strays"), msg("= Score"))
    # Translators: the words between stars are bold.
    rules = (
        msg(
            "*Take turns.* Roll four dice. Add or subtract two or three of them to make the "
            "number on a free square, and colour it in. Or pass."
        ),
        msg("*Stop* when you both pass in the same round, or when the board is full."),
        msg(
            "*Score.* Numbers 1 to 10 are worth 10, and the rest their number. Your territory is "
            "your best group of squares joined side to side. Your other squares are strays: take "
            "their worth away. Top score wins."
        ),
    )
