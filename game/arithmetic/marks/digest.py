"""What the report needs of one game's notes, in values that JSON can hold."""

from typing import NamedTuple

from game.arithmetic.marks.counting import counted_sums
from game.arithmetic.marks.rounds import sums_to_text
from game.engine.match import Match
from game.engine.setup import SumHelp


class SeatSums(NamedTuple):
    sums: str
    saw_totals: bool


def digest_of(match: Match) -> list[SeatSums]:
    return [
        SeatSums(
            sums_to_text(counted),
            match.setup.seat(player).sum_help is not SumHelp.WORK_IT_OUT
            and bool(match.rolls_of(player)),
        )
        for player, counted in counted_sums(match).items()
    ]
