"""Why a puzzle's move is best, and why another falls short, in the position's own figures."""

from dataclasses import replace

from game.language.messages import Text, msg, plural, sentences
from game.play.puzzle import Puzzle
from game.rules.core import Event
from game.rules.grid import Square
from game.rules.sums import chance_to_make, number_text
from game.rules.territory import Claim, Territory


def why_best(puzzle: Puzzle[Territory]) -> Text:
    """It fits both a hint and the prize, and follows a line that has named the move."""
    state, (move,) = puzzle.rolled, puzzle.moves
    if not isinstance(move, Claim):
        return _why_pass(state)
    square = move.square
    gain = state.gain(square)
    match puzzle.idea:
        case "joining":
            return plural(
                "It joins {count} group into one, and adds {gain}.",
                "It joins {count} groups into one, and adds {gain}.",
                state.groups_joined(square),
                gain=gain,
            )
        case "blocking":
            told = msg("The other player wants it: it would add {gain} to their score.")
            return told.filled(gain=_for_the_other(state).gain(square))
        case "reaching":
            told = msg("Take the {number} later, to join it to your other squares.")
            return told.filled(number=_stepping_stone(state, square))
        case "rarity":
            told = msg("It is hard to make again. The {number} is easier, and can wait.")
            return told.filled(number=_easiest_gain(state))
        case "strays" if bigger := _biggest_stray(state, square):
            told = msg("It adds {gain}. The {number} is bigger, but would cost you points.")
            return told.filled(gain=gain, number=bigger)
    return msg("It adds {gain} to your score. No other move adds as much.", gain=gain)


def tell_solved(puzzle: Puzzle[Territory]) -> Text:
    (move,), board = puzzle.moves, puzzle.rolled.options.board
    if not isinstance(move, Claim):
        return why_best(puzzle)
    return sentences(msg("The {number} is best.", number=board[move.square]), why_best(puzzle))


def _why_pass(state: Territory) -> Text:
    if not state.pass_ends_game:
        return msg("Every square that you can make would cost you points.")
    mine, theirs = map(number_text, state.points)
    return msg(
        "You lead by {mine} to {theirs}, and a pass ends the game.", mine=mine, theirs=theirs
    )


def _stepping_stone(state: Territory, square: Square) -> int:
    """The number on a free square between this one and the mover's territory."""
    near, land = state.options.grid.neighbours, state.scores[state.mover - 1].territory
    between = (each for each in state.free if each in near[square] and near[each] & land)
    return state.options.board[next(between)]


def _easiest_gain(state: Territory) -> int:
    numbers = (state.options.board[each] for each in state.claimable if state.gain(each) > 0)
    return max(numbers, key=lambda number: chance_to_make(number, len(state.dice), state.sum_kind))


def _biggest_stray(state: Territory, square: Square) -> int | None:
    """A number may be on two squares, and is named only if both would cost points."""
    board = state.options.board
    made = {board[each] for each in state.claimable if board[each] > board[square]}
    harmless = {board[each] for each in state.claimable if state.gain(each) >= 0}
    return max(made - harmless, default=None)


def _for_the_other(state: Territory) -> Territory:
    return replace(state, turn=state.options.seat_after(state.mover))


def tell_short_score(state: Territory, move: Event, goal: int) -> Text:
    after, seat = state.apply(move), state.mover - 1
    figures = {"score": number_text(after.points[seat]), "goal": number_text(goal)}
    if not isinstance(move, Claim):
        return msg("A pass leaves your score at {score}. A square can make it {goal}.", **figures)
    if move.square in after.scores[seat].strays:
        return msg("That square is not joined on, so you have {score}, not {goal}.", **figures)
    return msg("That brings you to {score}. Another square brings you to {goal}.", **figures)


def tell_threat(state: Territory, move: Event, best: Event) -> Text:
    """What the other player could now do, if the best move would have stopped it."""
    if not isinstance(best, Claim) or state.apply(move).outcome:
        return ""
    joins = _for_the_other(state).groups_joined(best.square) > 1
    return msg("Now the other player can join up.") if joins else ""
