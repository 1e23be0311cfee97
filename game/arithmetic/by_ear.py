"""A board of numbers and its dice, in words, for a player who cannot see them."""

from collections.abc import Callable

from game.arithmetic.board_view import Marks
from game.language.messages import Message, Text, msg, sentences, series
from game.rules.grid import Board, Square, grid_of
from game.rules.sums import number_text
from game.ui.states import LIT

# Translators: said of a square that nobody has taken.
FREE = msg("free")


def square_label(board: Board, square: Square) -> Text:
    return msg("{number}, on {square}", number=board[square], square=grid_of(board).name(square))


def tell_marks(marks: Marks, square: Square) -> Text:
    """What is drawn over a square, and so no more than a player who looks would know."""
    gain = marks.lit.get(square)
    return series(
        LIT if square in marks.lit else "",
        "" if gain is None else msg("worth {points}", points=number_text(gain)),
        marks.tags.get(square, ""),
    )


def tell_rows(board: Board, owned_as: Callable[[Square], Message | None]) -> Text:
    """Row 1: 8, Mia’s 3, 12. `owned_as` gives a taken square's words, less its `number`."""

    def tell(square: Square) -> Text:
        owned, number = owned_as(square), board[square]
        return owned.filled(number=number) if owned else str(number)

    side = grid_of(board).side
    rows = (series(*map(tell, range(at, at + side))) for at in range(0, len(board), side))
    return sentences(
        *(msg("Row {row}: {things}.", row=n, things=row) for n, row in enumerate(rows, 1))
    )
