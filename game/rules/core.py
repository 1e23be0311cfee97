"""What every game shares: two players, dice as events, the roll-off and an outcome."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import ClassVar, Self, TypeAlias

Player: TypeAlias = int
Dice: TypeAlias = tuple[int, ...]

PLAYERS: tuple[Player, Player] = (1, 2)
FACES = range(1, 7)


def other(player: Player) -> Player:
    return 3 - player


class RuleError(ValueError):
    """An event or an option cannot be used. The message says why, for a person to read."""


class UnreadableError(RuleError):
    """The text or value is not an event or an option of this game."""


class IllegalError(RuleError):
    """The event is well formed, but the rules forbid it in this position."""


class Expects(StrEnum):
    ROLLOFF = "rolloff"
    START = "start"
    ROLL = "roll"
    MOVE = "move"


class Reason(StrEnum):
    PASSES = "passes"
    FULL_BOARD = "full_board"
    EMPTY_HAND = "empty_hand"
    STANDSTILL = "standstill"


@dataclass(frozen=True)
class Outcome:
    """`winners` has the seats with the highest score, the whole team, or nobody."""

    winner: Player | None  # the one seat that won, if there is just one
    reason: StrEnum
    winners: tuple[Player, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        if self.winner and not self.winners:
            object.__setattr__(self, "winners", (self.winner,))


def leader(first: int, second: int) -> Player | None:
    """The player whose figure is higher, or None when they are level."""
    if first == second:
        return None
    return 1 if first > second else 2


class Event:
    """Something that happens in a game. `str` gives the form that records hold."""

    answers: ClassVar[Expects] = Expects.MOVE

    @property
    def oldest_format(self) -> int:
        """The oldest format of record that can hold this, where its options need no newer."""
        return 1


@dataclass(frozen=True)
class Rolloff(Event):
    answers = Expects.ROLLOFF
    dice: Dice

    def __str__(self) -> str:
        return " ".join(["rolloff", *map(str, self.dice)])


@dataclass(frozen=True)
class Roll(Event):
    answers = Expects.ROLL
    dice: Dice

    def __str__(self) -> str:
        return " ".join(["roll", *map(str, self.dice)])


def quoted(value: object) -> str:
    """A user's value, short enough to stand in a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    text = str(value)
    text = text if len(text) <= 30 else text[:30] + "..."
    return f'"{text}"' if isinstance(value, str) else text


def one_of(value: object, allowed: Sequence[int], complaint: str) -> int:
    """`value`, if it is one of the allowed whole numbers. JSON's true is not a 1."""
    if type(value) is not int or value not in allowed:
        raise UnreadableError(f"{complaint}, not {quoted(value)}.")
    return value


@dataclass(frozen=True, kw_only=True)
class Options(ABC):
    """The choices made before a game. Each game's subclass is also its entry point."""

    game: ClassVar[str]
    title: ClassVar[str]
    player_counts: ClassVar[range] = range(2, 3)
    is_team: ClassVar[bool] = False  # all win together, or all lose
    first: Player | None = None
    players: int = 2

    @property
    def oldest_format(self) -> int:
        """The oldest format of record that can hold these: 1 only if the first release reads it."""
        return 2

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    def seat_after(self, player: Player) -> Player:
        return player % self.players + 1

    @classmethod
    def from_json(cls, given: Mapping[str, object]) -> Self:
        options = cls()
        for name, value in given.items():
            if name == "first":
                first = one_of(value, PLAYERS, 'The option "first" must be 1 or 2')
                options = replace(options, first=first)
            else:
                options = options._with_option(name, value)
        return options

    def to_json(self) -> dict[str, object]:
        return {} if self.first is None else {"first": self.first}

    def _with_option(self, name: str, value: object) -> Self:
        raise UnreadableError(f"{self.title} has no option called {quoted(name)}.")

    @classmethod
    def parse_event(cls, text: str) -> Event:
        """Read an event, whatever its capitals and spacing."""
        verb, *words = ",".join(map(str.strip, text.lower().split(","))).split() or [""]
        if verb in ("roll", "rolloff"):
            for word in words:
                if not re.fullmatch("[1-6]", word):
                    raise UnreadableError(f"A die shows 1 to 6, not {quoted(word)}.")
            dice = tuple(map(int, words))
            return Roll(dice) if verb == "roll" else Rolloff(dice)
        move = cls._parse_move(verb, words)
        if move is None:
            raise UnreadableError(f"{quoted(text)} is not an event of {cls.title}.")
        return move

    @classmethod
    @abstractmethod
    def _parse_move(cls, verb: str, words: Sequence[str]) -> Event | None: ...

    @abstractmethod
    def opening(self) -> "State":
        """The position before the first event."""


_WAITING_FOR = {
    Expects.ROLLOFF: "The roll-off must come first, to decide who starts.",
    Expects.START: "The three clear tiles must be laid next.",
    Expects.ROLL: "A roll must come next.",
    Expects.MOVE: "The dice have been rolled, so a move must come next.",
    None: "The game is already over.",
}


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """A position. `turn` is None before the roll-off is decided and once the game is over."""

    options: Options
    starter: Player | None
    turn: Player | None
    dice: Dice = ()
    outcome: Outcome | None = None

    @property
    def expects(self) -> Expects | None:
        if self.outcome:
            return None
        if self.turn is None:
            return Expects.ROLLOFF
        return Expects.MOVE if self.dice else Expects.ROLL

    @property
    def mover(self) -> Player:
        """`turn`, for code that runs only while somebody is to play."""
        if self.turn is None:
            raise IllegalError(_WAITING_FOR[self.expects])
        return self.turn

    @property
    @abstractmethod
    def dice_to_roll(self) -> int:
        """How many dice the mover rolls."""

    @abstractmethod
    def legal_moves(self) -> tuple[Event, ...]:
        """Every legal move when one is expected, in a fixed order; else nothing."""

    @abstractmethod
    def summary(self) -> dict[str, object]:
        """The game's own figures, as `check` prints them."""

    def apply(self, event: Event) -> Self:
        """The position after `event`. Raises IllegalError if the rules forbid it."""
        if event.answers is not self.expects:
            raise IllegalError(_WAITING_FOR[self.expects])
        if isinstance(event, Rolloff):
            _check_dice(event.dice, 2, "A roll-off has")
            starter = leader(*event.dice)
            return replace(self, starter=starter, turn=starter)
        if isinstance(event, Roll):
            _check_dice(event.dice, self.dice_to_roll, f"Player {self.turn} rolls")
            return self._rolled(event.dice)
        return self._moved(event)

    def _rolled(self, dice: Dice) -> Self:
        return replace(self, dice=dice)

    @abstractmethod
    def _moved(self, move: Event) -> Self: ...


def _check_dice(dice: Dice, count: int, who: str) -> None:
    if len(dice) != count:
        raise IllegalError(f"{who} {count} {'die' if count == 1 else 'dice'}, not {len(dice)}.")
    if any(face not in FACES for face in dice):
        raise IllegalError("A die shows 1 to 6.")
