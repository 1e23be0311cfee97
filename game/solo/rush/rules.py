"""The rules of Dice Rush: pure and immutable, with no clock and no dice of their own."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import permutations
from typing import NamedTuple

from game.players.topics import Topic, topic_to_text
from game.rules.cards import Card, Cards, through
from game.rules.core import Dice
from game.rules.grid import Board, Square, grid_of
from game.rules.sums import SumKind, reachable

DICE = 3
ROLLS, SECONDS = 10, 120
FEWEST_NUMBERS = 2  # that a roll must make, to be played
SQUARE_POINTS, LONGEST_CHAIN, SWEEP_POINTS = 10, 5, 50


class Find(NamedTuple):
    square: Square
    chain: int  # the size of the joined group that it became part of
    points: int


@dataclass(frozen=True)
class Rush:
    dice_board: Board  # what the dice must make for each square
    kind: SumKind
    dice: Dice = ()
    rolls: int = 0
    finds: tuple[Find, ...] = ()  # of this roll, in order
    earlier: int = 0  # the score before this roll
    cards: Cards = ()  # which take turns, a roll each

    @property
    def card(self) -> Card | None:
        return self.cards[self.rolls % len(self.cards)] if self.cards else None

    @property
    def board(self) -> Board:
        return through(self.card, self.dice_board)

    @property
    def found(self) -> list[Square]:
        return [find.square for find in self.finds]

    @property
    def numbers(self) -> frozenset[int]:
        """All on the board that this roll makes."""
        made = reachable(self.dice, self.kind).intersection(self.dice_board)
        return frozenset(through(self.card, made))

    @property
    def numbers_left(self) -> frozenset[int]:
        return self.numbers.difference(self.board[square] for square in self.found)

    @property
    def is_swept(self) -> bool:
        return bool(self.finds) and not self.numbers_left

    @property
    def score(self) -> int:
        return self.earlier + sum(find.points for find in self.finds) + SWEEP_POINTS * self.is_swept

    def is_worth_playing(self, dice: Dice) -> bool:
        return len(self.rolled(dice).numbers) >= FEWEST_NUMBERS

    def rolled(self, dice: Dice) -> "Rush":
        """The board is cleared for each roll."""
        return replace(self, dice=dice, rolls=self.rolls + 1, finds=(), earlier=self.score)

    def finding(self, number: int, *, earns_chain: bool = True) -> "Rush":
        """Every square with the number is found at once, in the order that scores most."""
        if number not in self.numbers_left:
            return self
        squares = [square for square, shown in enumerate(self.board) if shown == number]
        orders = (self._finding(order, earns_chain) for order in permutations(squares))
        return max(orders, key=lambda after: after.score)

    def _finding(self, squares: tuple[Square, ...], earns_chain: bool) -> "Rush":
        finds, grid = list(self.finds), grid_of(self.board)
        for square in squares:
            groups = grid.groups({square, *(find.square for find in finds)})
            chain = next(len(group) for group in groups if square in group)
            times = min(chain, LONGEST_CHAIN) if earns_chain else 1
            finds.append(Find(square, chain, SQUARE_POINTS * times))
        return replace(self, finds=tuple(finds))


class Way(StrEnum):
    ROLLS = "rolls"
    CLOCK = "clock"


def best_key(topic: Topic, way: Way) -> str:
    return f"rush/best/{topic_to_text(topic)}/{way}"
