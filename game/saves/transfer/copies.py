"""Telling when two records are the same game, perhaps saved at different moments."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple, TypeAlias

from game.engine.match import Match
from game.engine.setup import Seat
from game.players.profile import name_key
from game.rules.core import Player
from game.saves.games.summary import Summary
from game.saves.notes import RecordedGames
from game.saves.records import parse_record, record_bytes
from game.saves.transfer.shelf import Shelf

Known: TypeAlias = dict[bytes, str]  # games' keys, by the fingerprint of a record that was checked

# As the game writes a record. One written by hand may take its date or its seed from elsewhere.
_OWN_START, _OWN_DATE = b'{ "format": ', re.compile(rb'"seed": \d+, "started": "')


class Copy(NamedTuple):
    """One record of a game, which has been checked. It is far smaller than its Match."""

    key: str
    summary_text: str
    data: bytes  # on one line, as in an export

    @classmethod
    def of(cls, match: Match, games: RecordedGames, line: bytes | None = None) -> "Copy":
        """With no `line`, it is as this version writes it."""
        summary = Summary.of(match, games)
        return cls(summary.key, summary.to_text(), line or one_line(record_bytes(match, games)))

    @classmethod
    def read(cls, data: bytes, games: RecordedGames, date: datetime | None = None) -> "Copy":
        """It keeps its own words, by which it is known when it comes again. Raises FileError."""
        return cls.of(parse_record(data, games, date), games, own_line(data))

    @property
    def summary(self) -> Summary:
        return Summary.from_text(self.summary_text)

    def without(self, players: Collection[Player], games: RecordedGames) -> "Copy | None":
        """With no trace of who sat there, or of their sums. None if nobody else played."""
        if not players:
            return self
        match = parse_record(self.data, games)
        match.vacate(players)
        return None if match.setup.is_deserted else Copy.of(match, games)


class Copies:
    """Games, each once. What it ends up with does not depend on the order of adding."""

    def __init__(self, games: RecordedGames, copies: Iterable[Copy] = ()) -> None:
        self._games = games
        self._by_key = Shelf[list[Copy]]()
        self._count = 0
        for copy in copies:
            self.add(copy)

    def add(self, new: Copy) -> None:
        """Raises NoRoomError."""
        known = self._by_key.get(new.key, [])
        self._by_key[new.key] = kept = merged([*known, new], self._games)
        self._count += len(kept) - len(known)

    def __contains__(self, key: object) -> bool:
        return key in self._by_key

    def __iter__(self) -> Iterator[Copy]:
        return (copy for copies in self._by_key.values() for copy in copies)

    def __len__(self) -> int:
        return self._count


def own_line(record: bytes) -> bytes | None:
    """On one line, if it is as the game writes them, and so means the same on any computer."""
    line = one_line(record)
    if line.startswith(_OWN_START) and _OWN_DATE.search(line) and line.count(b"\n") == 1:
        with suppress(UnicodeDecodeError):
            return line.decode().encode()
    return None


def fingerprint(line: bytes) -> bytes:
    return hashlib.sha256(line).digest()


def one_line(record: bytes) -> bytes:
    return record.rstrip().replace(b"\n  ", b" ").replace(b"\n}", b"}") + b"\n"


def merged(copies: Iterable[Copy], games: RecordedGames) -> list[Copy]:
    """The fewest records that hold all that these of one game do. Lines that part ways are two."""
    different = sorted({copy.data: copy for copy in copies}.values(), key=_fullness, reverse=True)
    if len(different) < 2:
        return different
    matches = [parse_record(copy.data, games) for copy in different]
    for match in matches:
        for other in matches:
            _fill_seats(match, other)
    kept: list[Match] = []
    for match in matches:
        if not any(_is_within(match, other, games) for other in kept):
            kept = [*(other for other in kept if not _is_within(other, match, games)), match]
    return [Copy.of(match, games) for match in kept]


def _fullness(copy: Copy) -> tuple[int, bytes]:
    return len(copy.data), copy.data


def _fill_seats(match: Match, other: Match) -> None:
    """Each may know of a player whom the other was stripped of, or had no id for."""
    pairs = dict(enumerate(zip(match.setup.seats, other.setup.seats, strict=True), start=1))
    if all(_may_be_one(ours, theirs) for ours, theirs in pairs.values()):
        for player, (ours, theirs) in pairs.items():
            if ours.is_empty and not theirs.is_empty:
                match.restore(player, other)
            elif not ours.player_id and theirs.player_id and not theirs.is_empty:
                match.reseat(player, theirs)


def _may_be_one(one: Seat, other: Seat) -> bool:
    has_one_id = bool(one.player_id) != bool(other.player_id)
    return one.is_empty or other.is_empty or has_one_id or _who(one) == _who(other)


def _is_within(match: Match, other: Match, games: RecordedGames) -> bool:
    """Whether the other holds all that this one does."""
    notes = games[match.setup.options.game].notes
    theirs = defaultdict(list)
    for number, player, step in other.noted_rolls():
        theirs[number, player, step.event].append(step.note)
    return (
        [*map(_who, match.setup.seats)] == [*map(_who, other.setup.seats)]
        and not (other.awaits_next_round and match.rounds and match.rounds.has_gone_on)
        and match.events == other.events[: len(match.events)]
        and all(
            any(notes.is_within(step.note, note) for note in theirs[number, player, step.event])
            for number, player, step in match.noted_rolls()
        )
    )


def _who(seat: Seat) -> str:
    return seat.player_id or f"name:{name_key(seat.name)}"
