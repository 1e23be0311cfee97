"""What Territory's screens say about a turn, in a seven-year-old's words."""

from collections.abc import Sequence

from game.arithmetic.notes import sum_on
from game.engine.match import Step
from game.rules.core import other
from game.rules.sums import Sum, number_text, simplest_sum
from game.rules.territory import Claim, Territory


def sum_of(rolled: Territory, step: Step) -> Sum | None:
    """A claim's own sum, or the simplest if the record holds none."""
    if not isinstance(step.event, Claim):
        return None
    return sum_on(step) or simplest_sum(rolled.dice, rolled.options.board[step.event.square])


def tell_turn(rolled: Territory, moves: Sequence[Step]) -> str:
    if made := sum_of(rolled, moves[0]):
        return f"made {made.equation}."
    return "passed." if rolled.claimable else "could make no square, and passed."


def miss(made: Sum, answer: int) -> str:
    return f"{made} makes {number_text(made.total)}, not {answer}."


def who_would_win(state: Territory, names: tuple[str, str]) -> str:
    high, low = sorted((score.total for score in state.scores), reverse=True)
    scores = f"{number_text(high)} to {number_text(low)}"
    if state.ahead is None:
        return f"It would be a draw, {scores}."
    return f"{names[state.ahead - 1]} would win, {scores}."


def pass_warning(state: Territory, names: tuple[str, str]) -> str:
    """What a pass would lead to, short enough for its button."""
    if state.pass_ends_game:
        return "This ends the game"
    rival = other(state.mover)
    if state.pass_offers_the_end and state.ahead == rival:
        return f"Then {names[rival - 1]} can end it and win"
    return ""
