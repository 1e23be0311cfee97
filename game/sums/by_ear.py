"""A board of numbers in words, for a player who cannot see it."""

from collections.abc import Iterable

from game.language.messages import Text, msg, sentences, series
from game.rules.cards import Card
from game.rules.grid import Grid, Square
from game.rules.sums import number_text
from game.sums.board_view import Marks
from game.ui.widgets import LIT


def square_label(number: Text, grid: Grid, square: Square) -> Text:
    return msg("{number}, on {square}", number=number, square=grid.name(square))


def tell_card(card: Card) -> Text:
    return msg("The card is {card}.", card=card.label)


def tell_marks(marks: Marks, square: Square) -> Text:
    """What is drawn over a square, and so no more than a player who looks would know."""
    gain = marks.lit.get(square)
    return series(
        LIT if square in marks.lit else "",
        "" if gain is None else msg("worth {points}", points=number_text(gain)),
        marks.poor.get(square, "") if square in marks.lit else "",
        marks.tags.get(square, ""),
    )


def tell_rows(grid: Grid, numbers: Iterable[Text]) -> Text:
    """Row 1: 8, Mia’s 3, 12."""
    each, told = list(numbers), msg("Row {row}: {squares}.")
    rows = (series(*each[at : at + grid.side]) for at in grid.squares[:: grid.side])
    return sentences(*(told.filled(row=n, squares=row) for n, row in enumerate(rows, start=1)))
