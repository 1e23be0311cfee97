"""What Territory's screens say about a turn, in a seven-year-old's words."""

from collections.abc import Sequence

from game.engine.match import Step
from game.games.territory.prospects import has_chance, is_pass_risky, is_shut_in
from game.language.messages import Message, Text, msg, plural, sentences
from game.rules.core import Event
from game.rules.grid import Square
from game.rules.sums import number_text
from game.rules.territory import Claim, Score, Territory
from game.sums.notes import sum_of

NO_SQUARE = msg("{name}, no square can be made, so pass")


def tell_turn(rolled: Territory, move: Step, name: Text) -> Text:
    if made := sum_of(rolled, move):
        return msg("{name} made {sum}.", name=name, sum=made.equation)
    if rolled.claimable:
        return msg("{name} passed.", name=name)
    return msg("{name} could make no square, and passed.", name=name)


def tell_number(state: Territory, square: Square, names: Sequence[Text]) -> Text:
    number = state.options.board[square]
    if not (owner := state.owner(square)):
        return str(number)
    is_stray = square in state.scores[owner - 1].strays
    # Translators: a square that a player holds, by its number.
    told = msg("{name}’s stray {number}") if is_stray else msg("{name}’s {number}")
    return told.filled(name=names[owner - 1], number=number)


def tell_shut_in(state: Territory, names: Sequence[Text], before: Territory | None = None) -> Text:
    """Everybody who is shut in, but for those who already were `before`."""
    seats = (seat for seat in state.options.seats if not (before and is_shut_in(before, seat)))
    shut_in = (names[seat - 1] for seat in seats if is_shut_in(state, seat))
    # Translators: no free square touches this player's territory, so it cannot grow.
    return sentences(*(msg("{name} is shut in.", name=name) for name in shut_in))


def tell_nothing_helps(state: Territory) -> Message:
    """For a mover whom no claim would give a point. It is still to be given their `name`."""
    if state.pass_ends_game and state.ahead == state.mover:
        return msg("{name}, pass to win!")
    if not state.claimable:
        return NO_SQUARE
    if is_shut_in(state, state.mover):
        return msg("{name}, you are shut in, and no square adds points")
    if is_pass_risky(state):
        return msg("{name}, no square adds points")
    return msg("{name}, no square helps, so pass")


def tell_why_claim(state: Territory, names: Sequence[Text]) -> Text:
    """What the same mover might still get from a claim."""
    if is_pass_risky(state):
        return pass_warning(state, names)
    is_behind = state.ahead != state.mover
    if is_behind and is_shut_in(state, state.mover) and has_chance(state, state.mover):
        return msg("Pass, or start a bigger territory somewhere else.")
    return msg("You may still claim a square, if you want to.")


def tell_rise(rolled: Territory, move: Event) -> Text:
    if not isinstance(move, Claim) or rolled.gain(move.square) <= 0:
        return ""
    return _with_scores(msg("The score rose from {old} to {new}."), rolled, move.square)


def tell_fall(rolled: Territory, move: Event) -> Text:
    if not isinstance(move, Claim) or rolled.gain(move.square) >= 0:
        return ""
    if not _moves_the_territory(rolled, move.square):
        told = msg("That square is not joined on, so the score fell from {old} to {new}.")
    elif (number := _lone_number(rolled)) is None:
        told = msg("The old territory is now strays, so the score fell from {old} to {new}.")
    else:
        told = msg(
            "The {number} is now a stray, so the score fell from {old} to {new}.", number=number
        )
    return _with_scores(told, rolled, move.square)


def stray_warning(state: Territory, square: Square) -> Text:
    if not _moves_the_territory(state, square):
        told = msg(
            "It does not touch your territory, so your score would fall from {old} to {new}."
        )
    elif (number := _lone_number(state)) is None:
        told = msg(
            "Your old territory would be strays, so your score would fall from {old} to {new}."
        )
    else:
        told = msg(
            "Your {number} would be a stray, so your score would fall from {old} to {new}.",
            number=number,
        )
    return _with_scores(told, state, square)


def _moves_the_territory(state: Territory, square: Square) -> bool:
    """Whether a claim that lowers the score does so by making another group the one to count."""
    return square in state.options.score(state.held[state.mover - 1] | {square}).territory


def _lone_number(state: Territory) -> int | None:
    """Of the mover's territory, if it is one square."""
    first, *others = state.scores[state.mover - 1].territory
    return None if others else state.options.board[first]


def _with_scores(told: Message, state: Territory, square: Square) -> Text:
    old = state.points[state.mover - 1]
    return told.filled(old=number_text(old), new=number_text(old + state.gain(square)))


def tell_better(rolled: Territory, move: Event, name: Text) -> Text:
    if made := sum_of(rolled, Step(move)):
        return msg("{name} could have made {sum}.", name=name, sum=made.equation)
    return msg("{name} could have passed.", name=name)


def praise_joining(score: Score, name: Text) -> Text:
    if len(score.territory) < 2:
        return ""
    return plural(
        "{name} joined {count} square into one territory.",
        "{name} joined {count} squares into one territory.",
        len(score.territory),
        name=name,
    )


def who_would_win(state: Territory, names: Sequence[Text]) -> Text:
    high, low, *_ = map(number_text, sorted((s.total for s in state.scores), reverse=True))
    if state.ahead is None:
        return msg("It would be a draw, {high} to {low}.", high=high, low=low)
    name = names[state.ahead - 1]
    return msg("{name} would win, {high} to {low}.", name=name, high=high, low=low)


def pass_warning(state: Territory, names: Sequence[Text]) -> Text:
    """For a pass that is risky."""
    if state.pass_ends_game:
        return sentences(msg("If you pass too, the game ends."), who_would_win(state, names))
    rival = names[state.options.seat_after(state.mover) - 1]
    return msg("If you pass, {name} can end the game and win.", name=rival)
