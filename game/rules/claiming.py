"""What the number games share: a board of squares, each claimed by making its number."""

from abc import abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

from game.language.messages import alternatives, msg, sentences
from game.rules.cards import CARD_SUMS, Card, back_through, through
from game.rules.core import Event, IllegalError, Options, State, UnreadableError, described, one_of
from game.rules.grid import (
    GRIDS,
    NUMBERS,
    PUBLISHED_BOARDS,
    SIDE,
    Board,
    Grid,
    Square,
    board_from_rows,
    board_rows,
    grid_of,
)
from game.rules.sums import Sum, SumKind, chance_to_make, reachable, simplest_sum

DICE_COUNTS = range(3, 6)


def numbers_allowed(kinds: Collection[SumKind], card: Card | None = None) -> frozenset[int]:
    """What a board may hold, when its players have these kinds of sum, or this card."""
    if card:
        return frozenset(card.numbers)
    return SumKind.TIMES.numbers if SumKind.TIMES in kinds else frozenset(NUMBERS)


@dataclass(frozen=True)
class SquareMove(Event):
    """A move on a square, whose name depends on the size of its board."""

    verb: ClassVar[str]
    square: Square
    side: int = SIDE

    def __str__(self) -> str:
        return f"{self.verb} {GRIDS[self.side].name(self.square)}"


@dataclass(frozen=True)
class Claim(SquareMove):
    verb = "claim"


@dataclass(frozen=True, kw_only=True)
class ClaimingOptions(Options):
    """`dice` and `sums` are fitted to the seats. A new one has the usual dice, the last kind.

    A `card` holds for everyone, so with one every seat's `sums` are the card's.
    """

    _read_first = ("players", "card", "sums", "board")
    board: Board = PUBLISHED_BOARDS[0]
    dice: tuple[int, ...] = (4, 4)  # how many each seat rolls
    sums: tuple[SumKind, ...] = (SumKind.PUBLISHED, SumKind.PUBLISHED)
    card: Card | None = None

    def __post_init__(self) -> None:
        dice = (*self.dice, *type(self).dice[:1] * self.players)
        given = (CARD_SUMS,) if self.card else self.sums
        sums = (*given, *given[-1:] * self.players)
        object.__setattr__(self, "dice", dice[: self.players])
        object.__setattr__(self, "sums", tuple(map(SumKind, sums[: self.players])))

    @cached_property
    def grid(self) -> Grid:
        return grid_of(self.board)

    @cached_property
    def dice_board(self) -> Board:
        """What the dice must make for each square. With no card, that is the board itself."""
        return back_through(self.card, self.board)

    def with_board(self, dice_board: Board) -> Self:
        """On a board of the dice's numbers, such as a code's, which any card turns into its own."""
        return replace(self, board=through(self.card, dice_board))

    @property
    def oldest_format(self) -> int:
        return 3 if self.card else 2

    @property
    def squares(self) -> Sequence[Square]:
        """Those that are free when the game begins."""
        return self.grid.squares

    @property
    def unmakeable(self) -> tuple[Square, ...]:
        """The squares that no player can make, whatever the roll."""
        numbers = frozenset[int]().union(*(kind.numbers for kind in self.sums))
        return tuple(square for square in self.squares if self.dice_board[square] not in numbers)

    def claim(self, square: Square) -> Claim:
        return Claim(square, self.grid.side)

    @classmethod
    def from_json(cls, given: Mapping[str, object]) -> Self:
        options = super().from_json(given)
        if options.card and "board" not in given:
            raise UnreadableError(msg('A card needs the option "board", with the card’s numbers.'))
        return options

    def to_json(self) -> dict[str, object]:
        own: dict[str, object] = {"board": board_rows(self.board), "dice": list(self.dice)}
        if self.card:
            own["card"] = str(self.card)
        elif set(self.sums) != {SumKind.PUBLISHED}:
            own["sums"] = [kind.value for kind in self.sums]
        return own | super().to_json()

    def _with_option(self, name: str, value: object) -> Self:
        match name:
            case "board":
                return replace(self, board=self._board_from(value))
            case "dice" if self.players == 2 and not (isinstance(value, list) and len(value) == 2):
                raise UnreadableError(msg('The option "dice" must be two numbers, such as [4, 3].'))
            case "dice":
                complaint = msg("A player rolls 3, 4 or 5 dice, not {value}.")
                counts = self._for_each_seat(name, value)
                return replace(self, dice=tuple(one_of(n, DICE_COUNTS, complaint) for n in counts))
            case "sums":
                return replace(self, sums=self._sums_from(self._for_each_seat(name, value)))
            case "card":
                return replace(self, card=Card.parse(value))
        return super()._with_option(name, value)

    def _sums_from(self, names: Sequence[object]) -> tuple[SumKind, ...]:
        kinds = tuple(map(_kind, names))
        if self.card and (other := next((k for k in kinds if k is not CARD_SUMS), None)):
            complaint = msg('With a card, every player’s sums are "two", not "{kind}".')
            raise UnreadableError(complaint.filled(kind=other.value))
        return kinds

    def _board_from(self, rows: object) -> Board:
        if card := self.card:
            complaint = msg(
                'Square {square} of the board must be a number that the card "{card}" makes, '
                "not {value}."
            ).filled(card=str(card))
            return board_from_rows(rows, any_size=True, numbers=card.numbers, complaint=complaint)
        try:
            return board_from_rows(rows, any_size=True, numbers=numbers_allowed(self.sums))
        except UnreadableError as error:
            if not _is_board_for_times(rows):
                raise
            remedy = msg('A larger number needs a player whose sums are "times".')
            raise UnreadableError(sentences(error.message, remedy)) from None

    def _parse_move(self, verb: str, words: Sequence[str]) -> Event | None:
        if verb == Claim.verb and len(words) == 1:
            return self.claim(self.grid.parse(words[0]))
        return None


def _is_board_for_times(rows: object) -> bool:
    try:
        return bool(board_from_rows(rows, any_size=True, numbers=SumKind.TIMES.numbers))
    except UnreadableError:
        return False


def _kind(value: object) -> SumKind:
    if value not in list(SumKind):
        kinds = alternatives([f'"{kind}"' for kind in SumKind])
        complaint = msg("A kind of sum is {kinds}, not {value}.")
        raise UnreadableError(complaint.filled(kinds=kinds, value=described(value)))
    return SumKind(str(value))


@dataclass(frozen=True, kw_only=True)
class ClaimingState(State):
    options: ClaimingOptions

    @property
    @abstractmethod
    def taken(self) -> frozenset[Square]:
        """The squares that are no longer free."""

    @property
    def dice_to_roll(self) -> int:
        return self.options.dice[self.mover - 1]

    @property
    def sum_kind(self) -> SumKind:
        return self.options.sums[self.mover - 1]

    @cached_property
    def free(self) -> tuple[Square, ...]:
        taken = self.taken
        return tuple(square for square in self.options.squares if square not in taken)

    @cached_property
    def claimable(self) -> tuple[Square, ...]:
        """The free squares that the dice on the table can make."""
        numbers = reachable(self.dice, self.sum_kind) if self.dice else ()
        return tuple(square for square in self.free if self.options.dice_board[square] in numbers)

    def simplest_for(self, square: Square) -> Sum:
        """The dice's simplest sum for a claimable square."""
        return simplest_sum(self.dice, self.options.dice_board[square], self.sum_kind)

    def chance_of(self, square: Square) -> float:
        """That a roll of the mover's can make it."""
        return chance_to_make(self.options.dice_board[square], self.dice_to_roll, self.sum_kind)

    def worked(self, made: Sum) -> Sum:
        """The sum that gives the square's number: the dice's own, or else the card's step."""
        return self.options.card.step(made.total) if self.options.card else made

    def _check_free(self, move: SquareMove) -> None:
        grid = self.options.grid
        if move.side != grid.side:
            complaint = msg(
                '"{move}" is a move on a {other}×{other} board, and this is {side}×{side}.'
            )
            raise IllegalError(complaint.filled(move=str(move), other=move.side, side=grid.side))
        if move.square in self.taken or move.square not in self.options.squares:
            name = grid.name(move.square)
            raise IllegalError(msg("Square {square} is already taken.", square=name))

    def _check_claim(self, move: Claim) -> None:
        self._check_free(move)
        if self.options.dice_board[move.square] in reachable(self.dice, self.sum_kind):
            return
        if self.options.card:
            complaint = msg(
                "No two of the dice {dice} make {needed}, which the card turns into the {number} "
                "on {square}."
            ).filled(needed=self.options.dice_board[move.square])
        elif self.sum_kind is SumKind.PUBLISHED:
            complaint = msg(
                "No two or three of the dice {dice} make {number}, the number on {square}."
            )
        else:
            complaint = msg(
                'No "{kind}" sum of the dice {dice} makes {number}, the number on {square}.'
            )
        raise IllegalError(
            complaint.filled(
                kind=self.sum_kind.value,
                dice=" ".join(map(str, self.dice)),
                number=self.options.board[move.square],
                square=self.options.grid.name(move.square),
            )
        )
