"""What every game shares: seats, dice as events, the roll-off and an outcome."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from inspect import isabstract
from typing import Any, ClassVar, Self, TypeAlias

from game.language.messages import Message, Text, alternatives, msg, plural

Player: TypeAlias = int
Dice: TypeAlias = tuple[int, ...]

PLAYERS: tuple[Player, Player] = (1, 2)  # of a game for two; see Options.seats
FACES = range(1, 7)


def other(player: Player) -> Player:
    return 3 - player


class RuleError(ValueError):
    """An event or an option cannot be used. The message says why, for a person to read."""

    def __init__(self, message: Text = "") -> None:
        super().__init__(str(message))
        self.message = message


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
    NO_MOVE = "no_move"


@dataclass(frozen=True)
class Outcome:
    """`winners` has the seats with the highest score, the whole team, or nobody."""

    winner: Player | None  # the one seat that won, if there is just one
    reason: StrEnum
    winners: tuple[Player, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        if self.winner and not self.winners:
            object.__setattr__(self, "winners", (self.winner,))

    @classmethod
    def among(cls, winners: tuple[Player, ...], reason: StrEnum) -> Self:
        """A win for one seat, or a draw between several."""
        return cls(winners[0] if len(winners) == 1 else None, reason, winners)


def leaders(figures: Sequence[int]) -> tuple[Player, ...]:
    """The seats that have the highest figure."""
    highest = max(figures)
    return tuple(seat for seat, figure in enumerate(figures, start=1) if figure == highest)


def leader(first: int, second: int, *others: int) -> Player | None:
    """The player whose figure is highest, or None when that is shared."""
    seat, *level = leaders((first, second, *others))
    return None if level else seat


class Event:
    """Something that happens in a game. `str` gives the form that records hold."""

    answers: ClassVar[Expects] = Expects.MOVE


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


def described(value: object) -> Text:
    """A user's value, short enough to stand in a message."""
    if isinstance(value, list | dict):
        return msg("a list") if isinstance(value, list) else msg("an object")
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    text = str(value)
    text = text if len(text) <= 30 else text[:30] + "..."
    return f'"{text}"' if isinstance(value, str) else text


def quoted(value: object) -> str:
    """`described`, in English."""
    return str(described(value))


def one_of(value: object, allowed: Collection[int], complaint: Text) -> int:
    """`value`, if it is one of the allowed whole numbers. JSON's true is not a 1.

    A complaint is a message with a place for `{value}`, or the first half of an English sentence.
    """
    if type(value) is int and value in allowed:
        return value
    if isinstance(complaint, Message):
        raise UnreadableError(complaint.filled(value=described(value)))
    raise UnreadableError(f"{complaint}, not {quoted(value)}.")


def option_among(name: str, value: object, allowed: Sequence[int]) -> int:
    choices = alternatives([str(number) for number in allowed])
    complaint = msg('The option "{name}" must be {choices}, not {value}.')
    return one_of(value, allowed, complaint.filled(name=name, choices=choices))


class _OnDefaultsToo:
    """A method that can also be called on the class, which then stands for its default options."""

    def __init__(self, method: Callable[[Any, str], Event]) -> None:
        self._method = method

    def __get__(self, options: object, kind: Callable[[], object]) -> Callable[[str], Event]:
        if options is None:
            options = kind if isabstract(kind) else kind()
        return lambda text: self._method(options, text)


@dataclass(frozen=True, kw_only=True)
class Options(ABC):
    """The choices made before a game. Each game's subclass is also its entry point."""

    game: ClassVar[str]
    title: ClassVar[str]  # the catalogues have it too, so it may stand as a Message
    player_counts: ClassVar[range] = range(2, 3)
    is_team: ClassVar[bool] = False  # all win together, or all lose
    _read_first: ClassVar[tuple[str, ...]] = ("players",)  # the options that others depend on
    first: Player | None = None
    players: int = 2

    @property
    def oldest_format(self) -> int:
        """The oldest format of record that can hold these."""
        return 2

    @property
    def seats(self) -> range:
        return range(1, self.players + 1)

    def seat_after(self, player: Player) -> Player:
        return player % self.players + 1

    def with_players(self, players: int) -> Self:
        """The same game for more or fewer. A starter whose seat goes is forgotten."""
        first = self.first if self.first and self.first <= players else None
        return replace(self, players=players, first=first)

    @classmethod
    def from_json(cls, given: Mapping[str, object]) -> Self:
        options = cls()
        for name in dict.fromkeys([*cls._read_first, *given]):
            if name in given:
                options = options._with_option(name, given[name])
        return options

    def to_json(self) -> dict[str, object]:
        unusual: dict[str, object] = {}
        if self.players != type(self).players:
            unusual["players"] = self.players
        if self.first is not None:
            unusual["first"] = self.first
        return unusual

    def check(self) -> None:
        """Raises UnreadableError if a record with these options would be refused."""
        self.from_json(self.to_json())

    def _with_option(self, name: str, value: object) -> Self:
        if name == "first":
            return replace(self, first=option_among(name, value, self.seats))
        if name == "players" and len(self.player_counts) > 1:
            return self.with_players(option_among(name, value, self.player_counts))
        raise UnreadableError(
            msg("{game} has no option called {name}.", game=Message(self.title), name=quoted(name))
        )

    def _for_each_seat(self, name: str, value: object) -> list[object]:
        if isinstance(value, list) and len(value) == self.players:
            return value
        raise UnreadableError(
            plural(
                'The option "{name}" must be a list of {count} entry, for the one player.',
                'The option "{name}" must be a list of {count} entries, one for each player.',
                self.players,
                name=name,
            )
        )

    @_OnDefaultsToo
    def parse_event(self, text: str) -> Event:
        """Read an event, whatever its capitals and spacing. A square depends on the board."""
        verb, words, dice = _read_event(text)
        if dice:
            return dice
        move = self._parse_move(verb, words)
        if move is None:
            raise UnreadableError(
                msg(
                    "{text} is not an event of {game}.", text=quoted(text), game=Message(self.title)
                )
            )
        return move

    @abstractmethod
    def _parse_move(self, verb: str, words: Sequence[str]) -> Event | None: ...

    @abstractmethod
    def opening(self) -> "State":
        """The position before the first event."""


_WAITING_FOR = {
    Expects.ROLLOFF: msg("The roll-off must come first, to decide who starts."),
    Expects.START: msg("The three clear tiles must be laid next."),
    Expects.ROLL: msg("A roll must come next."),
    Expects.MOVE: msg("The dice have been rolled, so a move must come next."),
    None: msg("The game is already over."),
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

    @property
    def points(self) -> tuple[int, ...]:
        """How well each seat stands, for a computer player that knows no more. Higher is better."""
        winners = self.outcome.winners if self.outcome else ()
        return tuple(int(seat in winners) for seat in self.options.seats)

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
            return self._rolled_off(event.dice)
        if isinstance(event, Roll):
            self._check_roll(event.dice)
            return self._rolled(event.dice)
        return self._moved(event)

    def _rolled_off(self, dice: Dice) -> Self:
        if len(dice) != self.options.players:
            raise IllegalError(
                plural(
                    "A roll-off has {count} die, not {given}.",
                    "A roll-off has {count} dice, not {given}.",
                    self.options.players,
                    given=len(dice),
                )
            )
        _check_faces(dice)
        starter, *level = leaders(dice)
        return self if level else replace(self, starter=starter, turn=starter)

    def _check_roll(self, dice: Dice) -> None:
        if len(dice) != self.dice_to_roll:
            raise IllegalError(
                plural(
                    "Player {player} rolls {count} die, not {given}.",
                    "Player {player} rolls {count} dice, not {given}.",
                    self.dice_to_roll,
                    player=self.turn,
                    given=len(dice),
                )
            )
        _check_faces(dice)

    def _foreign(self, move: Event) -> IllegalError:
        title = Message(self.options.title)
        return IllegalError(msg('"{move}" is not a move in {game}.', move=str(move), game=title))

    def _rolled(self, dice: Dice) -> Self:
        return replace(self, dice=dice)

    @abstractmethod
    def _moved(self, move: Event) -> Self: ...


@lru_cache(4096)  # saved games hold the same few thousand again and again
def _read_event(text: str) -> tuple[str, Sequence[str], Roll | Rolloff | None]:
    """Its verb and its other words, and the event itself if it is a throw of the dice."""
    verb, *words = ",".join(map(str.strip, text.lower().split(","))).split() or [""]
    if verb not in ("roll", "rolloff"):
        return verb, tuple(words), None
    for word in words:
        if not re.fullmatch("[1-6]", word):
            raise UnreadableError(msg("A die shows 1 to 6, not {value}.", value=quoted(word)))
    dice = tuple(map(int, words))
    return verb, tuple(words), Roll(dice) if verb == "roll" else Rolloff(dice)


def _check_faces(dice: Dice) -> None:
    if any(face not in FACES for face in dice):
        raise IllegalError(msg("A die shows 1 to 6."))
