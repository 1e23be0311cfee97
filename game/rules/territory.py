"""Territory: make a square's number with the dice, claim it, and keep your squares joined."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.language.messages import msg
from game.rules.claiming import Claim as Claim
from game.rules.claiming import ClaimingOptions, ClaimingState
from game.rules.core import (
    Event,
    Expects,
    IllegalError,
    Outcome,
    Player,
    Reason,
    UnreadableError,
    leader,
    leaders,
    one_of,
    option_among,
    other,
)
from game.rules.grid import (
    NEIGHBOURS,
    Square,
    board_from_rows,
    board_rows,
    groups,
    parse_square,
    square_name,
)

LEAST_WORTH = 10  # under scoring method 1


@dataclass(frozen=True)
class Pass(Event):
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class Score:
    territory: frozenset[Square]
    worth: int
    strays: frozenset[Square]
    cost: int

    @property
    def total(self) -> int:
        return self.worth - self.cost


@dataclass(frozen=True, kw_only=True)
class TerritoryOptions(ClaimingOptions):
    game = "territory"
    title = "Territory"
    scoring: int = 1

    def worth(self, square: Square) -> int:
        number = self.board[square]
        return max(number, LEAST_WORTH) if self.scoring == 1 else number

    def score(self, held: frozenset[Square]) -> Score:
        def worth_of(squares: frozenset[Square]) -> int:
            return sum(map(self.worth, squares))

        def rank(group: frozenset[Square]) -> tuple[int, int]:
            return (len(group) if self.scoring == 2 else 0, worth_of(group))

        territory = max(groups(held), key=rank, default=frozenset[Square]())
        strays = held - territory
        return Score(territory, worth_of(territory), strays, worth_of(strays))

    @property
    def oldest_format(self) -> int:
        return 1

    def opening(self) -> "Territory":
        return Territory(options=self, starter=self.first, turn=self.first)

    def to_json(self) -> dict[str, object]:
        own = {"board": board_rows(self.board), "scoring": self.scoring, "dice": list(self.dice)}
        return own | super().to_json()

    def _with_option(self, name: str, value: object) -> Self:
        match name, value:
            case "board", _:
                return replace(self, board=board_from_rows(value))
            case "scoring", _:
                return replace(self, scoring=option_among(name, value, (1, 2)))
            case "dice", list([_, _] as counts):
                one, two = (
                    one_of(n, (3, 4), msg("A player rolls 3 or 4 dice, not {value}."))
                    for n in counts
                )
                return replace(self, dice=(one, two))
            case "dice", _:
                raise UnreadableError(msg('The option "dice" must be two numbers, such as [4, 3].'))
        return super()._with_option(name, value)

    @classmethod
    def _parse_move(cls, verb: str, words: Sequence[str]) -> Event | None:
        match verb, words:
            case "claim", [name]:
                return Claim(parse_square(name))
            case "pass", []:
                return Pass()
        return None


@dataclass(frozen=True, kw_only=True)
class Territory(ClaimingState):
    options: TerritoryOptions
    held: tuple[frozenset[Square], frozenset[Square]] = (frozenset(), frozenset())
    pass_ends_game: bool = False  # the starter has passed in this round

    @property
    def taken(self) -> frozenset[Square]:
        return frozenset[Square]().union(*self.held)

    @cached_property
    def scores(self) -> tuple[Score, Score]:
        return self.options.score(self.held[0]), self.options.score(self.held[1])

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(score.total for score in self.scores)

    @property
    def leaders(self) -> tuple[Player, ...]:
        """The seats with the highest score."""
        return leaders(self.points)

    @property
    def ahead(self) -> Player | None:
        """Who would win if the game ended now."""
        return leader(*self.points)

    @property
    def pass_offers_the_end(self) -> bool:
        """Whether a pass now would let the other player end the game by passing too."""
        return self.turn == self.starter

    def owner(self, square: Square) -> Player | None:
        if square in self.held[0]:
            return 1
        return 2 if square in self.held[1] else None

    def gain(self, square: Square) -> int:
        """What claiming a free square would do to the mover's score."""
        seat = self.mover - 1
        return self.options.score(self.held[seat] | {square}).total - self.scores[seat].total

    def groups_joined(self, square: Square) -> int:
        """How many of the mover's groups a free square touches."""
        return sum(bool(group & NEIGHBOURS[square]) for group in groups(self.held[self.mover - 1]))

    def legal_moves(self) -> tuple[Event, ...]:
        if self.expects is not Expects.MOVE:
            return ()
        return (*map(Claim, self.claimable), Pass())

    def summary(self) -> dict[str, object]:
        return {"scores": list(self.points)}

    def _moved(self, move: Event) -> Self:
        match move:
            case Claim(square):
                return self._claimed(square)
            case Pass() if self.pass_ends_game:
                return self._ended(Reason.PASSES)
            case Pass():
                offered = self.pass_offers_the_end
                return replace(self, turn=other(self.mover), dice=(), pass_ends_game=offered)
        raise self._foreign(move)

    def _claimed(self, square: Square) -> Self:
        if square not in self.free:
            raise IllegalError(msg("Square {square} is already taken.", square=square_name(square)))
        if square not in self.claimable:
            raise IllegalError(
                msg(
                    "No two or three of the dice {dice} make {number}, the number on {square}.",
                    dice=" ".join(map(str, self.dice)),
                    number=self.options.board[square],
                    square=square_name(square),
                )
            )
        one, two = self.held
        held = (one | {square}, two) if self.turn == 1 else (one, two | {square})
        after = replace(self, held=held, turn=other(self.mover), dice=(), pass_ends_game=False)
        return after if after.free else after._ended(Reason.FULL_BOARD)

    def _ended(self, reason: Reason) -> Self:
        return replace(self, turn=None, dice=(), outcome=Outcome.among(self.leaders, reason))
