"""How often each group of players has won, at each game."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from game.engine.match import Match
from game.engine.mind import Level
from game.engine.tasks import Thinking

RESULTS_A_STEP = 300


class Result(NamedTuple):
    """A finished game, in values that JSON can hold."""

    game: str
    names: tuple[str, ...]
    levels: tuple[Level | None, ...]
    winners: tuple[int, ...]  # one seat, a whole team, or nobody: a shared lead is a draw


@dataclass(frozen=True)
class Tally:
    game: str
    names: tuple[str, ...]
    levels: tuple[Level | None, ...]
    wins: tuple[int, ...]
    unwon: int  # draws, or a team's losses


_Player: TypeAlias = tuple[str, str]


def result_of(match: Match) -> Result | None:
    setup, outcome = match.setup, match.state.outcome
    if not outcome:
        return None
    winners = outcome.winners if setup.options.is_team or outcome.winner else ()
    levels = tuple(seat.level for seat in setup.seats)
    return Result(setup.options.game, tuple(map(str, setup.names)), levels, winners)


def result_from_json(stored: Any) -> Result:
    game, names, levels, winners = stored
    return Result(game, tuple(names), tuple(levels), tuple(winners))


def tally(results: Counter[Result]) -> Thinking[list[Tally]]:
    """The most played first. A group's first result gives the order and spelling of its names."""
    groups: dict[tuple[object, ...], list[tuple[Result, int]]] = {}
    for number, (result, games) in enumerate(results.items()):
        groups.setdefault((result.game, *sorted(_players(result))), []).append((result, games))
        if number % RESULTS_A_STEP == 0:
            yield
    tallies = []
    for group in sorted(groups.values(), key=lambda group: -sum(games for _, games in group)):
        tallies.append(_tally(group))
        if len(tallies) % RESULTS_A_STEP == 0:
            yield
    return tallies


def _tally(group: list[tuple[Result, int]]) -> Tally:
    wins: Counter[_Player] = Counter()
    for result, games in group:
        for seat in result.winners:
            wins[_players(result)[seat - 1]] += games
    first = group[0][0]
    levels = tuple(level and Level(level) for level in first.levels)
    unwon = sum(games for result, games in group if not result.winners)
    return Tally(
        first.game, first.names, levels, tuple(map(wins.__getitem__, _players(first))), unwon
    )


def _players(result: Result) -> list[_Player]:
    pairs = zip(result.names, result.levels, strict=True)
    return [(name.casefold(), level or "") for name, level in pairs]
