"""Whether the seats' sums and dice make a very uneven match, and what would even it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import product
from random import Random
from typing import NamedTuple

from game.engine.tasks import Thinking
from game.games.territory.computer.playout import final_scores
from game.games.territory.computer.quick_rules import OPENS, QuickRules, shares_of
from game.games.territory.lands import with_map_fitted
from game.rules.claiming import DICE_COUNTS, numbers_allowed
from game.rules.core import Player
from game.rules.tables import TABLES, Table
from game.rules.territory import TerritoryOptions
from game.sums.computer.odds import odds_by_seat
from game.sums.computer.trials import new_luck

GAMES = 400
# The weaker seat's part of the wins that it and the stronger get between them.
VERY_UNEVEN = 0.3
EVEN_ENOUGH = 0.36


class Gap(NamedTuple):
    share: float
    weaker: Player
    stronger: Player


@dataclass(frozen=True)
class Uneven:
    weaker: Player
    stronger: Player
    share: float  # the weaker seat's part of their wins, between equally good players
    dice: tuple[int, ...] | None  # for each seat: the least change that evens it, if any does
    table: Table | None  # the one that evens it best with the dice as they are, if any does


def unevenness(
    options: TerritoryOptions, follow_table: Collection[Player] = ()
) -> Thinking[Uneven | None]:
    """None if the match is fair enough. Seats in `follow_table` would take another table's sums."""
    gap = yield from widest_gap(options)
    if gap.share >= VERY_UNEVEN:
        return None
    evening_dice = None
    for dice in _other_dice(options, gap):
        if (yield from widest_gap(replace(options, dice=dice))).share >= EVEN_ENOUGH:
            evening_dice = dice
            break
    shares: dict[Table, float] = {}
    for table, moved in _other_tables(options, follow_table):
        shares[table] = (yield from widest_gap(moved)).share
    even = [table for table, share in shares.items() if share >= EVEN_ENOUGH]
    best = max(even, key=shares.__getitem__, default=None)
    return Uneven(gap.weaker, gap.stronger, gap.share, evening_dice, best)


def widest_gap(options: TerritoryOptions) -> Thinking[Gap]:
    """By quick games, with the same luck every time that it is asked."""
    if len({*zip(options.dice, options.sums, strict=True)}) == 1:
        return Gap(0.5, 1, 2)
    odds, count, rng = (yield from odds_by_seat(options)), options.players, Random(0)
    wins = dict.fromkeys(options.seats, 0.0)
    for first in range(count):
        rules = QuickRules(options, odds[first:] + odds[:first])
        for _ in range(GAMES // count):
            scores = final_scores(rules, (0,) * count + (OPENS,), new_luck(rng))
            for place, share in enumerate(shares_of(scores)):
                wins[1 + (first + place) % count] += share
            yield
    weaker, *_, stronger = sorted(wins, key=wins.__getitem__)
    return Gap(wins[weaker] / (wins[weaker] + wins[stronger]), weaker, stronger)


def _other_dice(options: TerritoryOptions, gap: Gap) -> Iterator[tuple[int, ...]]:
    """More for the seats like the weaker one, and only then fewer for those like the stronger."""
    seats = list(zip(options.dice, options.sums, strict=True))
    weak, strong = seats[gap.weaker - 1], seats[gap.stronger - 1]
    fewer, more = range(strong[0], DICE_COUNTS.start - 1, -1), range(weak[0], DICE_COUNTS.stop)
    for strong_dice, weak_dice in list(product(fewer, more))[1:]:
        yield tuple({weak: weak_dice, strong: strong_dice}.get(seat, seat[0]) for seat in seats)


def _other_tables(
    options: TerritoryOptions, follow_table: Collection[Player]
) -> Iterator[tuple[Table, TerritoryOptions]]:
    for table in TABLES.values():
        sums = [table.sums if n in follow_table else own for n, own in enumerate(options.sums, 1)]
        board = tuple(Random(0).sample(table.numbers(), table.side**2))
        if numbers_allowed(sums).issuperset(board) and sorted(board) != sorted(options.dice_board):
            moved = replace(
                options, board=board, sums=tuple(sums), scoring=table.scoring, card=None
            )
            yield table, with_map_fitted(moved)
