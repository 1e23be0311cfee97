"""The ready-made tables: numbers, sums and scoring that suit one another."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.language.messages import Message, msg
from game.rules.grid import Board, grid_of
from game.rules.sums import SumKind
from game.rules.territory import COINS


@dataclass(frozen=True)
class Table:
    key: str
    title: Message
    sums: SumKind
    scoring: int
    side: int  # its usual size
    _numbers: Mapping[int, str] = field(compare=False, repr=False)

    def numbers(self, side: int | None = None) -> Board:
        """From the smallest up. A board is a shuffle of them, and its code relies on them."""
        return tuple(map(int, self._numbers[side or self.side].split()))


_FIRST_SUMS = {
    4: "3 4 4 5 5 6 6 7 7 7 8 8 9 9 10 10",
    5: "3 3 4 4 5 5 5 6 6 6 6 7 7 7 7 8 8 8 8 9 9 9 10 10 11",
    6: "3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 6 7 7 7 7 7 7 8 8 8 8 8 9 9 9 9 10 10 10 11 11",
}
_UP_TO_12 = {
    4: "1 2 3 4 5 5 6 6 7 7 8 8 9 10 11 12",
    5: "1 1 2 2 3 3 4 4 5 5 5 6 6 6 7 7 7 8 8 9 9 10 10 11 12",
    6: "1 1 1 2 2 2 3 3 3 4 4 4 4 5 5 5 5 6 6 6 6 7 7 7 7 8 8 8 9 9 9 10 10 11 11 12",
}
_CLASSIC = {
    4: "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16",
    5: "1 2 3 4 5 6 6 7 7 8 8 9 9 10 10 11 11 12 12 13 14 15 16 17 18",
    6: "1 2 2 3 3 4 4 5 5 6 6 6 7 7 7 8 8 8 9 9 9 10 10 10 11 11 12 12 13 13 14 14 15 16 17 18",
}
_TIMES = {
    4: "4 6 8 9 10 12 14 15 16 18 20 24 25 30 36 40",
    5: "4 6 8 9 10 12 12 14 15 16 18 18 20 21 24 24 25 27 28 30 32 36 40 42 48",
    6: "4 6 6 8 8 9 10 10 12 12 14 15 15 16 16 18 18 20 20 21 24 24 25 27 28 30 30 32 35 36 36 40 "
    "42 45 48 60",
}

TABLES = {
    table.key: table
    for table in (
        Table("first-sums", msg("First sums"), SumKind.ADD_TWO, COINS, 4, _FIRST_SUMS),
        Table("up-to-12", msg("Up to 12"), SumKind.TWO, COINS, 5, _UP_TO_12),
        Table("classic", msg("Classic"), SumKind.PUBLISHED, 1, 5, _CLASSIC),
        Table("times", msg("Times"), SumKind.TIMES, 2, 5, _TIMES),
    )
}
CARD_TABLE = TABLES["up-to-12"]  # whose numbers go through a card


def harder_table(kind: SumKind) -> Table | None:
    """For a child who has mastered a kind of sum."""
    return next((table for table in TABLES.values() if table.sums is kind.facts.harder), None)


def table_of(board: Board) -> Table | None:
    """The table whose numbers the board is a shuffle of."""
    side, numbers = grid_of(board).side, tuple(sorted(board))
    return next((table for table in TABLES.values() if table.numbers(side) == numbers), None)
