"""How often each group of players has won, at each game."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from game.engine.computer import Level
from game.engine.setup import labels_of
from game.engine.tasks import Thinking
from game.players.profile import name_key
from game.players.roster import Roster
from game.saves.games.summary import Summary

RESULTS_A_STEP = 150


class Result(NamedTuple):
    """A finished game, with each player's present id and name."""

    game: str
    names: tuple[str, ...]
    levels: tuple[Level | None, ...]
    winners: tuple[int, ...]
    player_ids: tuple[str | None, ...]


@dataclass(frozen=True)
class Tally:
    game: str
    names: tuple[str, ...]
    levels: tuple[Level | None, ...]
    wins: tuple[int, ...]
    unwon: int  # draws, or a team's losses


_Player: TypeAlias = tuple[str, str, int]


def result_of(summary: Summary, roster: Roster) -> Result:
    seats = summary.seats
    owners = roster.owners(summary.key, seats)
    names = (
        owner.name if owner else str(label)
        for owner, label in zip(owners, labels_of(seats), strict=True)
    )
    ids = (owner.id if owner else seat.player_id for owner, seat in zip(owners, seats, strict=True))
    levels = tuple(seat.level for seat in seats)
    return Result(summary.game, tuple(names), levels, summary.winners, tuple(ids))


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
    unwon = sum(games for result, games in group if not result.winners)
    return Tally(
        first.game, first.names, first.levels, tuple(map(wins.__getitem__, _players(first))), unwon
    )


def _players(result: Result) -> list[_Player]:
    """Two who were merged may have played each other, so a player's seats are numbered."""
    seats = zip(result.names, result.levels, result.player_ids, strict=True)
    who = [(id or name_key(name), level or "") for name, level, id in seats]
    return [(*each, who[:seat].count(each)) for seat, each in enumerate(who)]
