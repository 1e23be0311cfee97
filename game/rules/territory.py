"""Territory: make a square's number with the dice, claim it, and keep your squares joined."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.rules.claiming import Claim as Claim
from game.rules.claiming import ClaimingOptions, ClaimingState
from game.rules.core import Event, Expects, Outcome, Player, Reason, leader, leaders, option_among
from game.rules.grid import NUMBERS, SIDE, Square
from game.rules.sums import SumKind

LEAST_WORTH = 10  # under scoring method 1
COINS = 3  # the scoring in which a square is one coin, or two in the territory
SCORINGS = (1, 2, COINS)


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
    player_counts = range(2, 5)
    scoring: int = 1

    def worth(self, square: Square) -> int:
        if self.scoring == COINS:
            return 1
        number = self.board[square]
        return max(number, LEAST_WORTH) if self.scoring == 1 else number

    def score(self, held: frozenset[Square]) -> Score:
        def worth_of(squares: frozenset[Square]) -> int:
            return sum(map(self.worth, squares))

        def rank(group: frozenset[Square]) -> tuple[int, int]:
            return (len(group) if self.scoring == 2 else 0, worth_of(group))

        territory = max(self.grid.groups(held), key=rank, default=frozenset[Square]())
        strays = held - territory
        if self.scoring == COINS:
            return Score(territory, len(held) + len(territory), strays, cost=0)
        return Score(territory, worth_of(territory), strays, worth_of(strays))

    @property
    def is_published(self) -> bool:
        """Two players on 5 by 5, with the published sums, scorings and dice."""
        return (
            self.sums == (SumKind.PUBLISHED, SumKind.PUBLISHED)
            and self.scoring != COINS
            and max(self.dice) <= 4
            and self.grid.side == SIDE
            and max(self.board) in NUMBERS
        )

    @property
    def oldest_format(self) -> int:
        return 1 if self.is_published else 2

    def opening(self) -> "Territory":
        held = (frozenset[Square](),) * self.players
        return Territory(options=self, starter=self.first, turn=self.first, held=held)

    def to_json(self) -> dict[str, object]:
        shared = super().to_json()
        return {"board": shared.pop("board"), "scoring": self.scoring} | shared

    def _with_option(self, name: str, value: object) -> Self:
        if name == "scoring":
            return replace(self, scoring=option_among(name, value, SCORINGS))
        return super()._with_option(name, value)

    def _parse_move(self, verb: str, words: Sequence[str]) -> Event | None:
        return Pass() if verb == "pass" and not words else super()._parse_move(verb, words)


@dataclass(frozen=True, kw_only=True)
class Territory(ClaimingState):
    options: TerritoryOptions
    held: tuple[frozenset[Square], ...] = (frozenset(), frozenset())
    # When everyone so far in this round has passed, one of these is set:
    pass_ends_game: bool = False  # the mover is the round's last
    passing: bool = False  # others are still to come, which takes three players or more

    @property
    def taken(self) -> frozenset[Square]:
        return frozenset[Square]().union(*self.held)

    @cached_property
    def scores(self) -> tuple[Score, ...]:
        return tuple(map(self.options.score, self.held))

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
        """Whether a pass now would let the rest of the round end the game by passing too."""
        return self.turn == self.starter or self.passing

    def owner(self, square: Square) -> Player | None:
        return next((seat for seat, held in enumerate(self.held, start=1) if square in held), None)

    def gain(self, square: Square) -> int:
        """What claiming a free square would do to the mover's score."""
        seat = self.mover - 1
        return self.options.score(self.held[seat] | {square}).total - self.scores[seat].total

    def groups_joined(self, square: Square) -> int:
        """How many of the mover's groups a free square touches."""
        grid, held = self.options.grid, self.held[self.mover - 1]
        return sum(bool(group & grid.neighbours[square]) for group in grid.groups(held))

    def legal_moves(self) -> tuple[Event, ...]:
        if self.expects is not Expects.MOVE:
            return ()
        return (*map(self.options.claim, self.claimable), Pass())

    def summary(self) -> dict[str, object]:
        return {"scores": list(self.points)}

    def _moved(self, move: Event) -> Self:
        match move:
            case Claim(square):
                self._check_claim(move)
                return self._claimed(square)
            case Pass() if self.pass_ends_game:
                return self._ended(Reason.PASSES)
            case Pass():
                return self._handed_on(all_passed=self.pass_offers_the_end)
        raise self._foreign(move)

    def _claimed(self, square: Square) -> Self:
        held = list(self.held)
        held[self.mover - 1] |= {square}
        after = replace(self._handed_on(all_passed=False), held=tuple(held))
        return after if after.free else after._ended(Reason.FULL_BOARD)

    def _handed_on(self, all_passed: bool) -> Self:
        turn = self.options.seat_after(self.mover)
        is_last = self.options.seat_after(turn) == self.starter
        ends, passing = all_passed and is_last, all_passed and not is_last
        return replace(self, turn=turn, dice=(), pass_ends_game=ends, passing=passing)

    def _ended(self, reason: Reason) -> Self:
        return replace(self, turn=None, dice=(), outcome=Outcome.among(self.leaders, reason))
