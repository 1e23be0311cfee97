"""How often each group of players has won, at each game."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from game.engine.match import Match
from game.engine.mind import Level
from game.engine.setup import Seat
from game.engine.tasks import Thinking
from game.players.profile import name_key
from game.players.roster import Roster

RESULTS_A_STEP = 150


class Result(NamedTuple):
    """A finished game, in values that JSON can hold."""

    game: str
    names: tuple[str, ...]
    levels: tuple[Level | None, ...]
    winners: tuple[int, ...]  # one seat, a whole team, or nobody: a shared lead is a draw
    player_ids: tuple[str | None, ...]


@dataclass(frozen=True)
class Tally:
    game: str
    names: tuple[str, ...]
    levels: tuple[Level | None, ...]
    wins: tuple[int, ...]
    unwon: int  # draws, or a team's losses


_Player: TypeAlias = tuple[str, str, int]


def result_of(match: Match) -> Result | None:
    setup, outcome = match.setup, match.state.outcome
    if not outcome:
        return None
    winners = outcome.winners if setup.options.is_team or outcome.winner else ()
    levels = tuple(seat.level for seat in setup.seats)
    ids = tuple(seat.player_id for seat in setup.seats)
    return Result(setup.options.game, tuple(map(str, setup.names)), levels, winners, ids)


def result_from_json(stored: Any) -> Result:
    game, names, levels, winners, ids = stored
    return Result(game, tuple(names), tuple(levels), tuple(winners), tuple(ids))


def tally(results: Counter[Result], roster: Roster) -> Thinking[list[Tally]]:
    """The most played first. A group's first result gives the order and spelling of its names."""
    groups: dict[tuple[object, ...], list[tuple[Result, int]]] = {}
    for number, (stored, games) in enumerate(results.items()):
        result = _following(roster, stored)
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


def _following(roster: Roster, result: Result) -> Result:
    """With each player's present id and name."""
    seats = zip(result.names, result.levels, result.player_ids, strict=True)
    owners = [roster.owner(Seat(name, level, player_id=id)) for name, level, id in seats]
    named = zip(owners, result.names, strict=True)
    return result._replace(
        names=tuple(owner.name if owner else name for owner, name in named),
        player_ids=tuple(owner.id if owner else None for owner in owners),
    )


def _players(result: Result) -> list[_Player]:
    """Two who were merged may have played each other, so a player's seats are numbered."""
    seats = zip(result.names, result.levels, result.player_ids, strict=True)
    who = [(id or name_key(name), level or "") for name, level, id in seats]
    return [(*each, who[:seat].count(each)) for seat, each in enumerate(who)]
