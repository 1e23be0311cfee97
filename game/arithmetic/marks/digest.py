"""All that the report needs of one game, small enough for the index to keep."""

from typing import Any, NamedTuple

from game.arithmetic.marks.counting import counted_sums
from game.arithmetic.marks.rounds import sums_to_text
from game.engine.match import Match
from game.engine.setup import SumHelp


class SeatSums(NamedTuple):
    name: str  # empty for the computer
    player_id: str
    sums: str
    saw_totals: bool


class Digest(NamedTuple):
    key: str  # the same in every copy of the game
    began: str
    seats: tuple[SeatSums, ...]


def digest_of(match: Match) -> Digest:
    seats = []
    for player, counted in counted_sums(match).items():
        seat = match.setup.seat(player)
        name = "" if seat.is_computer else str(seat.label(player))
        saw_totals = seat.sum_help is not SumHelp.WORK_IT_OUT and bool(match.rolls_of(player))
        seats.append(SeatSums(name, seat.player_id or "", sums_to_text(counted), saw_totals))
    return Digest(match.key, match.started.isoformat(), tuple(seats))


def digest_from_json(stored: Any) -> Digest:
    key, began, seats = stored
    return Digest(key, began, tuple(SeatSums(*seat) for seat in seats))
