"""How often each pair of players has won, lost and drawn."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.match import Match
from game.rules.core import Player, other


class Result(NamedTuple):
    game: str
    names: tuple[str, str]
    winner: Player | None


@dataclass(frozen=True)
class Tally:
    game: str
    names: tuple[str, str]
    wins: tuple[int, int]
    draws: int


def result_of(match: Match) -> Result | None:
    if not match.state.outcome:
        return None
    one, two = (
        f"{name} ({seat.level.title()})" if seat.level else name
        for name, seat in zip(match.setup.names, match.setup.seats, strict=True)
    )
    return Result(match.setup.options.game, (one, two), match.state.outcome.winner)


def tally(results: Counter[Result]) -> list[Tally]:
    """The most played first. A pair's first result gives the order and spelling of its names."""
    pairs: dict[tuple[str, ...], tuple[Result, Counter[Player | None]]] = {}
    for result, games in (+results).items():
        players = [name.casefold() for name in result.names]
        first, wins = pairs.setdefault((result.game, *sorted(players)), (result, Counter()))
        swapped = players[0] != first.names[0].casefold()
        wins[other(result.winner) if result.winner and swapped else result.winner] += games
    return [
        Tally(first.game, first.names, (wins[1], wins[2]), wins[None])
        for first, wins in sorted(pairs.values(), key=lambda pair: -pair[1].total())
    ]
