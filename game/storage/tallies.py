"""How often each pair of players has won, lost and drawn."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from game.match.match import Match
from game.rules.core import Player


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
    firsts: dict[tuple[str, ...], Result] = {}
    wins: Counter[tuple[tuple[str, ...], str | None]] = Counter()  # None has the draws
    for result, games in (+results).items():
        players = [name.casefold() for name in result.names]
        pair = (result.game, *sorted(players))
        firsts.setdefault(pair, result)
        wins[pair, players[result.winner - 1] if result.winner else None] += games
    tallies = [
        Tally(
            game,
            (one, two),
            (wins[pair, one.casefold()], wins[pair, two.casefold()]),
            wins[pair, None],
        )
        for pair, (game, (one, two), _) in firsts.items()
    ]
    return sorted(tallies, key=lambda tally: sum(tally.wins) + tally.draws, reverse=True)
