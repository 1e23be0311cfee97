"""For a number game's tutorial: sums of the learner's own kind, and a board that shows them."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations_with_replacement, cycle, product
from random import Random
from typing import Any, NamedTuple

from game.engine.tutorial import Exercise, only
from game.language.messages import Text, msg, sentences
from game.rules.cards import through
from game.rules.claiming import ClaimingOptions
from game.rules.core import FACES, Dice, Player
from game.rules.grid import GRIDS, SIDE, Board
from game.rules.sums import Sign, Sum, SumKind, simplest_sum
from game.rules.tables import TABLES
from game.sums.draft import Draft

NOT_THAT_ONE = msg("That works in a real game. For now, follow the hand.")
SMALLEST = 4  # on the board, so that a roll of ones makes no square
LARGEST_ADDED, LARGEST_SCALED = 12, 30  # of the totals that are taught


class Problem(NamedTuple):
    dice: Dice
    sum: Sum


class Course:
    """The squares that the learner will claim, by name, get the sums in teaching order."""

    def __init__(self, options: ClaimingOptions, player: Player, squares: Iterable[str]) -> None:
        self.kind, self.dice = options.sums[player - 1], options.dice[player - 1]
        self.card = options.card
        self.grid = GRIDS[min(options.grid.side, SIDE)]
        self.useless_roll = (1,) * self.dice
        self.problems: dict[str, Problem] = {}
        for square, signs in zip(squares, cycle(_patterns(self.kind))):
            self.problems[square] = next(self._problems_with(signs))

    @property
    def numbers(self) -> list[int]:
        """A board's worth that suit the sums, from the smallest up."""
        table = next((t for t in TABLES.values() if t.sums is self.kind), TABLES["up-to-12"])
        suited = cycle(n for n in table.numbers() if n >= SMALLEST and n in self.kind.numbers)
        return sorted(next(suited) for _ in self.grid.squares)

    def board(self, given: Mapping[str, int]) -> Board:
        """With the learner's totals, any `given` numbers, and the rest at random.

        All are the dice's numbers, which any card then turns into its own.
        """
        board = Random(1).sample(self.numbers, len(self.grid.squares))
        totals = {name: problem.sum.total for name, problem in self.problems.items()}
        for name, number in {**given, **totals}.items():
            board[self.grid.parse(name)] = number
        return through(self.card, board)

    def roll_for(self, number: int) -> Dice:
        """One that makes it with an easy sum."""
        every = (
            Sum.of(faces, signs)
            for signs in _patterns(self.kind)
            for faces in product(FACES[::-1], repeat=len(signs) + 1)
        )
        return self._rolls_with(next(made for made in every if made.total == number))[0]

    def claiming(self, square: str, praise: Text, why: Text = "", **more: Any) -> Exercise[Any]:
        """The exercise that claims a square. The second one shows a drag."""
        (dice, made), number = self.problems[square], list(self.problems).index(square)
        how = msg("You can drag a die into the sum, too.") if number == 1 else ""
        task = msg("Make {number} with {sum}", number=made.total, sum=made)
        if self.card:
            total = self.card.step(made.total).total
            task = msg("Make {number} with {sum} and the card", number=total, sum=made)
        return Exercise(
            task,
            why or sentences(self._how_to_make(made), how),
            praise,
            shows_drag=number == 1,
            accepts=only(f"claim {square}"),
            correction=NOT_THAT_ONE,
            dice=dice,
            **more,
        )

    def _how_to_make(self, made: Sum) -> Text:
        usual = Draft.empty((), self.kind).signs
        if turned := [sign for sign, was in zip(made.signs, usual, strict=False) if sign != was]:
            return msg("Tap the dice, and tap a sign until it shows {sign}.", sign=turned[-1].value)
        if self.card:
            return msg("Tap the dice, and then the square that the card makes of them.")
        return msg("Tap the dice, and then the square that they make.")

    def _problems_with(self, signs: tuple[Sign, ...]) -> Iterator[Problem]:
        """The clearest first. Each is its roll's simplest sum, which is the one the hand builds."""
        largest = LARGEST_SCALED if Sign.TIMES in signs else LARGEST_ADDED
        sums = [Sum.of(faces, signs) for faces in _shuffled(product(FACES, repeat=len(signs) + 1))]
        for made in sorted((s for s in sums if 0 < s.total <= largest), key=self._awkwardness):
            for dice in self._rolls_with(made):
                if simplest_sum(dice, made.total, self.kind) == made:
                    yield Problem(dice, made)

    def _awkwardness(self, made: Sum) -> tuple[int, ...]:
        is_known = any(made.total == known.sum.total for known in self.problems.values())
        numbers = (made.total, *made.faces)
        return is_known, 1 in numbers, len(numbers) - len(set(numbers))

    def _rolls_with(self, made: Sum) -> list[Dice]:
        """First those whose spare dice could not be taken for a part of the sum."""
        spares = _shuffled(combinations_with_replacement(FACES, self.dice - len(made.faces)))
        spares.sort(key=lambda spare: sum(face in (made.total, *made.faces) for face in spare))
        return [(*spare[:1], *made.faces, *spare[1:]) for spare in spares]


def _shuffled(rolls: Iterable[Dice]) -> list[Dice]:
    """Always in the same way."""
    every = list(rolls)
    return Random(0).sample(every, len(every))


def _patterns(kind: SumKind) -> list[tuple[Sign, ...]]:
    """The signs of the sums to teach: each alone, and then with three dice."""
    if kind is SumKind.TIMES:
        threes = [(Sign.PLUS, Sign.TIMES)]
    else:
        threes = [(Sign.PLUS, sign) for sign in kind.signs]
    patterns: list[tuple[Sign, ...]] = [*((sign,) for sign in kind.signs), *threes]
    return [s for s in patterns if not kind.refusal(Sum.of((1,) * (len(s) + 1), s))]
