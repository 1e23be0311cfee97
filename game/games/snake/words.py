"""What Snake's screens say about a turn and an ending, in a seven-year-old's words."""

from game.engine.match import Step
from game.language.messages import Text, msg, plural, sentences
from game.rules.core import Event
from game.rules.grid import Square
from game.rules.snake import Block, Ending, Snake
from game.sums.notes import sum_of


def tell_turn(rolled: Snake, move: Step, name: Text) -> Text:
    if made := sum_of(rolled, move):
        return msg("{name} made {sum}.", name=name, sum=made.equation)
    return msg("{name} blocked the {number}.", name=name, number=_blocked(rolled, move.event))


def tell_better(rolled: Snake, move: Event, name: Text) -> Text:
    if made := sum_of(rolled, Step(move)):
        return msg("{name} could have made {sum}.", name=name, sum=made.equation)
    return msg("{name} could have blocked the {number}.", name=name, number=_blocked(rolled, move))


def tell_number(state: Snake, square: Square) -> Text:
    number = state.options.board[square]
    if square in state.blue:
        # Translators: a square, by its colour and its number.
        return msg("blue {number}", number=number)
    if square in state.green:
        # Translators: a square, by its colour and its number. A stray is green, and not joined on.
        told = msg("green {number}") if square in state.snake else msg("stray {number}")
        return told.filled(number=number)
    return str(number)


def tell_counts(state: Snake) -> Text:
    green, blue = len(state.green), len(state.blue)
    # Translators: how many squares of each colour there are.
    return msg("{green} green and {blue} blue.", green=green, blue=blue)


def tell_danger(state: Snake) -> Text:
    """What the team must put right before the snake crosses."""
    if state.strays:
        return plural(
            "Join up the striped square before you cross.",
            "Join up the striped squares before you cross.",
            len(state.strays),
        )
    if state.blue and len(state.blue) >= len(state.green):
        return msg("You need more greens than blues.")
    return ""


def tell_why_it_loses(after: Snake) -> Text:
    """Of a move that has not been made yet."""
    match after.outcome and after.outcome.reason:
        case Ending.STRAY:
            return plural(
                "The snake would cross, but leave a green square behind. "
                "To win, every green must be in the snake.",
                "The snake would cross, but leave {count} green squares behind. "
                "To win, every green must be in the snake.",
                len(after.strays),
            )
        case Ending.TOO_FEW:
            crossing = msg("The snake would cross with {green} green and {blue} blue.")
            need = msg("To win, you need more greens than blues.")
            return sentences(crossing.filled(green=len(after.green), blue=len(after.blue)), need)
    return msg("A blue square there would leave the snake no way across the board.")


def tell_ending(state: Snake) -> Text:
    counts = {"green": len(state.green), "blue": len(state.blue)}
    match state.outcome and state.outcome.reason:
        case Ending.CROSSED:
            told = msg("The snake crossed in one piece, with {green} green to {blue} blue.")
            return told.filled(**counts)
        case Ending.STRAY:
            return plural(
                "The snake crossed, but left a green square behind.",
                "The snake crossed, but left {count} green squares behind.",
                len(state.strays),
            )
        case Ending.TOO_FEW:
            told = msg("The snake crossed, but {green} green is not more than {blue} blue.")
            return told.filled(**counts)
    return msg("The blue squares left the snake no way across.")


def _blocked(rolled: Snake, move: Event) -> int:
    assert isinstance(move, Block)
    return rolled.options.board[move.square]
