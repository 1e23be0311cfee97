"""Territory: make a square's number with the dice, claim it, and keep your squares joined."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from game.language.messages import msg
from game.rules.claiming import Claim as Claim
from game.rules.claiming import ClaimingOptions, ClaimingState, SquareMove
from game.rules.core import (
    Event,
    Expects,
    IllegalError,
    Outcome,
    Player,
    Reason,
    leader,
    leaders,
    option_among,
)
from game.rules.grid import NUMBERS, SIDE, Neighbours, Square, joined_groups
from game.rules.maps import NO_MAP, Ground, Map, read_map
from game.rules.sums import SumKind

LEAST_WORTH = 10  # under scoring method 1
COINS = 3  # the scoring in which a square is one coin, or two in the territory
SCORINGS = (1, 2, COINS)

_NOBODY_CLAIMS = {
    Ground.WATER: msg("Square {square} is not land, so nobody can claim it."),
    Ground.BRIDGE: msg("Square {square} is a bridge, so nobody can claim it."),
}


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
    map: Map = NO_MAP

    @cached_property
    def squares(self) -> Sequence[Square]:
        return tuple(square for square in self.grid.squares if square not in self.map.closed)

    @cached_property
    def neighbours(self) -> Neighbours:
        """For each square, those that it would join: beside it, or over a bridge."""
        return self.map.neighbours(self.grid) if self.map else self.grid.neighbours

    def groups(self, squares: Iterable[Square]) -> list[frozenset[Square]]:
        """One player's squares, in groups joined side to side or over bridges."""
        return joined_groups(squares, self.neighbours)

    def worth(self, square: Square) -> int:
        return self._worths[square]

    @cached_property
    def _worths(self) -> tuple[int, ...]:
        def on_land(number: int) -> int:
            if self.scoring == COINS:
                return 1
            return max(number, LEAST_WORTH) if self.scoring == 1 else number

        times = dict.fromkeys(self.map.closed, 0) | dict.fromkeys(self.map.treasure, 2)
        return tuple(on_land(number) * times.get(at, 1) for at, number in enumerate(self.board))

    def score(self, held: frozenset[Square]) -> Score:
        def worth_of(squares: frozenset[Square]) -> int:
            return sum(map(self.worth, squares))

        def rank(group: frozenset[Square]) -> tuple[int, int]:
            return (0 if self.scoring == 1 else len(group), worth_of(group))

        territory = max(self.groups(held), key=rank, default=frozenset[Square]())
        strays = held - territory
        if self.scoring == COINS:
            return Score(territory, worth_of(held) + worth_of(territory), strays, cost=0)
        return Score(territory, worth_of(territory), strays, worth_of(strays))

    @property
    def is_published(self) -> bool:
        """Two players on 5 by 5, with the published sums, scorings and dice, and no map."""
        return (
            self.sums == (SumKind.PUBLISHED, SumKind.PUBLISHED)
            and self.scoring != COINS
            and max(self.dice) <= 4
            and self.grid.side == SIDE
            and max(self.board) in NUMBERS
            and not self.map
        )

    @property
    def oldest_format(self) -> int:
        if self.map or self.card:
            return 3
        return 1 if self.is_published else 2

    def opening(self) -> "Territory":
        held = (frozenset[Square](),) * self.players
        return Territory(options=self, starter=self.first, turn=self.first, held=held)

    def to_json(self) -> dict[str, object]:
        shared = super().to_json()
        own = {"board": shared.pop("board"), "scoring": self.scoring}
        if self.map:
            own["map"] = list(self.map.rows)
        return own | shared

    def _with_option(self, name: str, value: object) -> Self:
        if name == "scoring":
            return replace(self, scoring=option_among(name, value, SCORINGS))
        if name == "map":
            return replace(self, map=read_map(value, self.grid))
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
        """How many of the mover's groups a free square touches, or reaches over a bridge."""
        options, held = self.options, self.held[self.mover - 1]
        return sum(bool(group & options.neighbours[square]) for group in options.groups(held))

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
                return self._handed_on(self.held, all_passed=self.pass_offers_the_end)
        raise self._foreign(move)

    def _check_free(self, move: SquareMove) -> None:
        options = self.options
        if move.side == options.grid.side and move.square in options.map.closed:
            complaint = _NOBODY_CLAIMS[options.map.ground(move.square)]
            raise IllegalError(complaint.filled(square=options.grid.name(move.square)))
        super()._check_free(move)

    def _claimed(self, square: Square) -> Self:
        held = list(self.held)
        held[self.mover - 1] |= {square}
        after = self._handed_on(tuple(held), all_passed=False)
        is_full = len(after.taken) == len(self.options.squares)
        return after._ended(Reason.FULL_BOARD) if is_full else after

    def _handed_on(self, held: tuple[frozenset[Square], ...], all_passed: bool) -> Self:
        turn = self.options.seat_after(self.mover)
        is_last = self.options.seat_after(turn) == self.starter
        ends, passing = all_passed and is_last, all_passed and not is_last
        return replace(self, held=held, turn=turn, dice=(), pass_ends_game=ends, passing=passing)

    def _ended(self, reason: Reason) -> Self:
        return replace(self, turn=None, dice=(), outcome=Outcome.among(self.leaders, reason))
