"""Playing Territory well: keeping your squares joined."""

from collections.abc import Sequence
from random import Random

from game.engine.journey_goals import Goal, JourneyGoals, Turn
from game.engine.tasks import Thinking
from game.games.territory.prospects import sure_winner
from game.language.messages import Text, msg, plural
from game.rules.core import Event
from game.rules.grid import Square
from game.rules.tables import Table
from game.rules.territory import Pass, Territory, TerritoryOptions
from game.sums.board_codes import board_for, new_code


def _most_joined(turns: Sequence[Turn[Territory]]) -> int:
    rolled, _, after = turns[-1]
    return max(map(len, after.options.groups(after.held[rolled.mover - 1])), default=0)


def _joining_move(state: Territory, rng: Random) -> Thinking[Event]:
    """The square that makes the largest group, and then leaves it the most room."""
    options, held = state.options, state.held[state.mover - 1]

    def promise(square: Square) -> tuple[int, int]:
        group = next(each for each in options.groups(held | {square}) if square in each)
        return len(group), len(options.neighbours[square].intersection(state.free))

    yield
    return state.options.claim(max(state.claimable, key=promise)) if state.claimable else Pass()


def _tell_joining(count: int) -> Text:
    return plural("Join {count} square", "Join {count} squares", count)


GOALS = {"join": Goal(_tell_joining, _most_joined, _joining_move)}


class TerritoryGoals(JourneyGoals[Territory]):
    knack = msg("Join your squares when you can")
    goals = GOALS

    def options(self, table: Table, is_small: bool, rng: Random) -> TerritoryOptions:
        board = board_for(new_code(rng, table, 4 if is_small else table.side))
        return TerritoryOptions(board=board, sums=(table.sums,), scoring=table.scoring, first=1)

    def shows_knack(self, turn: Turn[Territory]) -> bool | None:
        state, (move,), after = turn
        joins = [state.options.claim(each) for each in state.claimable if state.groups_joined(each)]
        has_won = after.outcome is not None and after.outcome.winner == state.mover
        return (has_won or move in joins) if joins and not sure_winner(state) else None
