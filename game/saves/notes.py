"""What the saves need to know of a game: its options, and its own notes on a record's events."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeAlias

from game.engine.match import Match, Step
from game.rules.core import Event, Options, State
from game.saves.json_fields import Document


class Notes:
    """Reads and writes each `Step.note`. As it stands, it serves a game that keeps none."""

    def to_json(self, steps: Sequence[Step]) -> Document:
        """Keys for the record's own part. They number the steps from 1."""
        return {}

    def from_json(self, own: Document, number: int, event: Event, before: State) -> object:
        """The note on one legal event. Raises FileError or RuleError if it does not fit."""
        return None

    def is_within(self, note: object, other: object) -> bool:
        """Whether another copy's note on the same roll says all that this one does."""
        return note == other

    def digest(self, match: Match) -> object:
        """What the index keeps for the report, in values that JSON can hold. None for nothing."""
        return None


class RecordedGame(Protocol):
    @property
    def options(self) -> type[Options]: ...

    @property
    def notes(self) -> Notes: ...


RecordedGames: TypeAlias = Mapping[str, RecordedGame]  # by the name that records use
