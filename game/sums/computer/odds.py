"""Which squares of a board each roll of a player's dice can make."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import NamedTuple, TypeAlias

from game.engine.tasks import Thinking
from game.rules.claiming import ClaimingOptions
from game.rules.core import FACES
from game.rules.grid import Board
from game.rules.sums import SumKind, reachable
from game.sums.computer.masks import mask_of

Rolls: TypeAlias = int  # a set of rolls, one bit for each way that the dice can fall
Move: TypeAlias = int  # a square, or PASS

PASS: Move = -1  # what any roll allows


class _Makes(NamedTuple):
    by_roll: list[frozenset[int]]
    by_number: Mapping[int, Rolls]


_worked_out: dict[tuple[int, SumKind], _Makes] = {}


class Odds:
    def __init__(self, board: Board, dice_count: int, makes: _Makes) -> None:
        self.dice_count = dice_count
        self.roll_count = len(makes.by_roll)
        making = [makes.by_number.get(number, 0) for number in board]
        self.allowing = (*making, (1 << self.roll_count) - 1)  # by move
        self.to_make = tuple(rolls.bit_count() / self.roll_count for rolls in making)
        masks = {
            numbers: mask_of(square for square, number in enumerate(board) if number in numbers)
            for numbers in set(makes.by_roll)
        }
        self.squares_by_roll = list(map(masks.__getitem__, makes.by_roll))

    def picks(self, ranked: Iterable[Move]) -> Iterator[tuple[Move, int]]:
        """How many rolls lead to each move, for a player who makes the first that is allowed."""
        left = self.allowing[PASS]
        for move in ranked:
            if rolls := left & self.allowing[move]:
                yield move, rolls.bit_count()
                left ^= rolls
                if not left:
                    return

    def mean_of_best(self, chances: Mapping[Move, float]) -> float:
        """The mean, over all rolls, of the best chance among the moves that the roll allows."""
        ranked = sorted(chances, key=chances.__getitem__, reverse=True)
        return sum([chances[move] * rolls for move, rolls in self.picks(ranked)]) / self.roll_count


def odds_by_seat(options: ClaimingOptions) -> Thinking[list[Odds]]:
    seats = list(zip(options.dice, options.sums, strict=True))
    odds = {}
    for dice_count, kind in dict.fromkeys(seats):
        makes = yield from _makes(dice_count, kind)
        odds[dice_count, kind] = Odds(options.dice_board, dice_count, makes)
        yield
    return [odds[seat] for seat in seats]


def _makes(dice_count: int, kind: SumKind) -> Thinking[_Makes]:
    if (dice_count, kind) not in _worked_out:
        by_roll, alike = [], defaultdict[frozenset[int], Rolls](int)
        for index, dice in enumerate(product(FACES, repeat=dice_count)):
            by_roll.append(reachable(dice, kind))
            alike[by_roll[-1]] |= 1 << index
            yield
        by_number = defaultdict[int, Rolls](int)
        for numbers, rolls in alike.items():
            for number in numbers:
                by_number[number] |= rolls
            yield
        _worked_out[dice_count, kind] = _Makes(by_roll, by_number)
    return _worked_out[dice_count, kind]
