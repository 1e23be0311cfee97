"""Playing Territory well: keeping your squares joined, and using what a map brings."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TypeAlias

from game.engine.journey_goals import Goal, JourneyGoals, Turn
from game.engine.tasks import Thinking
from game.games.territory.flags import (
    Lie,
    between_closed,
    flags_apart,
    over_closed,
    planting,
    squares_between,
)
from game.games.territory.prospects import sure_winner
from game.language.messages import Text, msg, plural
from game.rules.core import Event
from game.rules.grid import Square
from game.rules.tables import Table
from game.rules.territory import Pass, Territory, TerritoryOptions
from game.sums.board_codes import board_for, new_code

Squares: TypeAlias = frozenset[Square]
Measure: TypeAlias = Callable[[Territory, Squares], int]  # if the starter held these


def _goal(words: Text, measure: Measure, *, ignores_score: bool = False) -> Goal[Territory]:
    def now(state: Territory, _: Sequence[Turn[Territory]]) -> int:
        return max(0, measure(state, state.held[0]))

    def guide(state: Territory, rng: Random) -> Thinking[Event]:
        """The square that does the most, and then leaves the most ways to do more."""
        promise = {}
        for square in state.claimable:
            held = state.held[0] | {square}
            next_steps = sorted(measure(state, held | {each}) for each in state.free)
            is_joined = state.groups_joined(square) > 0
            promise[square] = measure(state, held), next_steps[::-1], is_joined, rng.random()
            yield
        return state.options.claim(max(promise, key=promise.__getitem__)) if promise else Pass()

    return Goal(words, now, guide, ignores_score)


def _best_group(worth: Callable[[TerritoryOptions, Squares], int]) -> Measure:
    def measure(state: Territory, held: Squares) -> int:
        return max((worth(state.options, each) for each in state.options.groups(held)), default=0)

    return measure


def _beside_closed(options: TerritoryOptions, group: Squares) -> int:
    return sum(bool(options.grid.neighbours[square] & options.map.closed) for square in group)


def _longest_line(state: Territory, held: Squares) -> int:
    places = set(map(state.options.grid.place, held))

    def run(row: int, column: int, down: int) -> int:
        return 1 + run(row + down, column + 1 - down, down) if (row, column) in places else 0

    return max((run(*place, down) for place in places for down in (0, 1)), default=0)


def join(count: int) -> Goal[Territory]:
    words = plural("Join {count} square", "Join {count} squares", count)
    return _goal(words, _best_group(lambda _, group: len(group)))


def line(count: int) -> Goal[Territory]:
    words = plural("Join {count} square in a line", "Join {count} squares in a line", count)
    return _goal(words, _longest_line)


def shore(count: int) -> Goal[Territory]:
    words = plural(
        "Join {count} square next to the pond", "Join {count} squares next to the pond", count
    )
    return _goal(words, _best_group(_beside_closed))


def bank(count: int) -> Goal[Territory]:
    words = plural(
        "Join {count} square along the reef", "Join {count} squares along the reef", count
    )
    return _goal(words, _best_group(_beside_closed))


def carrots(count: int) -> Goal[Territory]:
    words = plural("Take {count} carrot", "Take {count} carrots", count)
    return _goal(
        words, lambda state, held: len(held & state.options.map.treasure), ignores_score=True
    )


def patch(count: int) -> Goal[Territory]:
    def worth(options: TerritoryOptions, group: Squares) -> int:
        return len(group) if group & options.map.treasure else 0

    words = plural(
        "Join {count} square, one with a carrot", "Join {count} squares, one with a carrot", count
    )
    return _goal(words, _best_group(worth))


def hoard(count: int) -> Goal[Territory]:
    words = plural("Join {count} treasure", "Join {count} treasures", count)
    measure = _best_group(lambda options, group: len(group & options.map.treasure))
    return _goal(words, measure, ignores_score=True)


def link(words: Text, count: int, lie: Lie = over_closed) -> Goal[Territory]:
    """The starter is given two squares, which it takes so many more to join."""
    flags = partial(flags_apart, count=count, lie=lie)

    def measure(state: Territory, held: Squares) -> int:
        return count - squares_between(state.options, *flags(state.options), held, state.held[1])

    return _goal(words, measure, ignores_score=True)._replace(
        turns_needed=lambda state: count - measure(state, state.held[0]),
        flags=flags,
        opening=lambda options, rng: planting(options, flags(options), rng),
    )


GOALS: dict[str, Callable[[int], Goal[Territory]]] = {
    "join": join,
    "line": line,
    "shore": shore,
    "bank": bank,
    "carrots": carrots,
    "patch": patch,
    "hoard": hoard,
    "round": partial(link, msg("Go round to join your flags")),
    "bridge": partial(link, msg("Join your flags over a bridge")),
    "gap": partial(link, msg("Join your flags between the trees"), lie=between_closed),
    "pass": partial(link, msg("Join your flags through the pass")),
}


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
