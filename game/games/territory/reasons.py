"""Why a game was won: one thing that is true, that decided it, and that the last board shows."""

from collections.abc import Sequence

from game.games.territory.prospects import is_shut_in
from game.language.messages import Text, msg, plural
from game.rules.core import Player, leader
from game.rules.territory import Territory

CLEARLY_MORE = 2  # squares, so that nobody needs to count them


def tell_reason(states: Sequence[Territory], names: Sequence[Text]) -> Text:
    """The winner is set against whoever came second."""
    end = states[-1]
    if not (winner := end.ahead):
        return ""
    if (richest := leader(*(score.worth for score in end.scores))) and richest != winner:
        cost = end.scores[richest - 1].cost
        told = plural(
            "Strays cost {name} {count} point.", "Strays cost {name} {count} points.", cost
        )
        return told.filled(name=names[richest - 1])
    others = [player for player in end.options.seats if player != winner]
    second = max(others, key=lambda player: end.points[player - 1])
    if _lost_by_being_shut_in(states, second, winner):
        return msg("{name} was shut in, with no room to grow.", name=names[second - 1])
    size = len(end.scores[winner - 1].territory)
    if all(size >= len(end.scores[player - 1].territory) + CLEARLY_MORE for player in others):
        told = plural(
            "{name} joined the most: {count} square.",
            "{name} joined the most: {count} squares.",
            size,
        )
        return told.filled(name=names[winner - 1])
    return ""


def _lost_by_being_shut_in(states: Sequence[Territory], loser: Player, winner: Player) -> bool:
    """Their last territory had no room to grow, and most of the winner's lead came after that."""
    end = states[-1]
    territory = end.scores[loser - 1].territory
    shut = next(
        (
            state
            for state in states
            if state.scores[loser - 1].territory == territory and is_shut_in(state, loser)
        ),
        end,
    )
    grown = len(end.scores[winner - 1].territory) - len(shut.scores[winner - 1].territory)
    then, now = (state.points[winner - 1] - state.points[loser - 1] for state in (shut, end))
    return grown >= CLEARLY_MORE and now >= 2 * then
