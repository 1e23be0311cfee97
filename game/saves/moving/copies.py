"""Telling when two records are the same game, perhaps saved at different moments."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import NamedTuple

from game.engine.match import Match
from game.engine.setup import Seat
from game.players.profile import name_key
from game.rules.core import Player
from game.saves.notes import RecordedGames
from game.saves.records import record_bytes

NOBODY = "removed"  # the `player_id` of a seat whose player was removed


class Copy(NamedTuple):
    """One record of a game. It is far smaller than its Match."""

    key: str
    seats: tuple[Seat, ...]
    events: str
    noted: int  # how much is noted of the players' sums, which no undo lessens
    data: bytes  # as this version writes it
    game: str
    seed: int
    started: int  # in nanoseconds since 1970
    digest: object  # for the report

    @classmethod
    def of(cls, match: Match, games: RecordedGames) -> "Copy":
        return cls(
            match.key,
            match.setup.seats,
            "".join(f"{event}\n" for event in match.events),
            sum(len(repr(roll.step.note)) for roll in match.noted_rolls()),
            record_bytes(match, games),
            match.setup.options.game,
            match.seed,
            int(match.started.timestamp()) * 10**9,
            games[match.setup.options.game].notes.digest(match),
        )

    def is_within(self, other: "Copy") -> bool:
        """Whether the other holds all that this does. Lines that part ways are two games."""
        is_behind = other.events.startswith(self.events) and self.noted <= other.noted
        if self.key != other.key or not is_behind:
            return False
        ours, theirs = list(map(_who, self.seats)), list(map(_who, other.seats))
        if (ours, self.events, self.noted) == (theirs, other.events, other.noted):
            return (len(self.data), self.data) <= (len(other.data), other.data)
        return all(one in (NOBODY, two) for one, two in zip(ours, theirs, strict=True))

    def seat_key(self, player: Player) -> str:
        """Stands for one seat of one game, and holds no name."""
        return f"{self.key}/{player}"


class Copies:
    """Games, each once. What it ends up with does not depend on the order of adding."""

    def __init__(self, copies: Iterable[Copy] = ()) -> None:
        self._by_key: dict[str, list[Copy]] = {}
        for copy in copies:
            self.add(copy)

    def add(self, new: Copy) -> None:
        known = self._by_key.get(new.key, [])
        if not any(map(new.is_within, known)):
            self._by_key[new.key] = [*(old for old in known if not old.is_within(new)), new]

    def all(self) -> list[Copy]:
        return [copy for copies in self._by_key.values() for copy in copies]


def without_players(match: Match, players: Collection[Player]) -> Match | None:
    """The game with no trace of who sat there, or of their sums. None if nobody else played."""
    seats = tuple(
        Seat(player_id=NOBODY) if player in players else seat
        for player, seat in enumerate(match.setup.seats, start=1)
    )
    if all(seat.is_computer or seat.player_id == NOBODY for seat in seats):
        return None
    left = Match(replace(match.setup, seats=seats), match.seed, match.started)
    for step in match.steps + match.undone:
        left.extend([replace(step, note=None) if left.state.turn in players else step])
    played = len(match.steps)
    left.dropped = [roll for roll in match.dropped if roll.player not in players]
    left.undone, left.rolls_ahead = left.steps[played:], match.rolls_ahead
    del left.steps[played:], left.states[played + 1 :]
    return left


def _who(seat: Seat) -> str:
    return seat.player_id or f"name:{name_key(seat.name)}"
