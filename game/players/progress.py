"""How far one player has come. Nothing in it ever falls, so two of them unite with `|`."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from game.players.merging import merged

STARS = "stars/"  # starts the key of every figure that counts towards a player's stars


class Entry(NamedTuple):
    """Something that a player did, such as a round of practice."""

    id: str
    kind: str
    date: datetime
    body: Mapping[str, Any]  # what JSON can hold


@dataclass(frozen=True)
class Progress:
    figures: Mapping[str, int] = field(default_factory=dict)
    # Each run of the game counts by itself, so that two computers' counts add up, and only once.
    counts: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    entries: Mapping[str, Entry] = field(default_factory=dict)

    def __or__(self, other: "Progress") -> "Progress":
        return Progress(
            merged(self.figures, other.figures, max),
            merged(self.counts, other.counts, lambda ours, theirs: merged(ours, theirs, max)),
            merged(self.entries, other.entries, _fuller),
        )

    def figure(self, key: str) -> int:
        return self.figures.get(key, 0)

    def count(self, key: str) -> int:
        return sum(self.counts.get(key, {}).values())

    def entries_of(self, kind: str) -> list[Entry]:
        """The oldest first."""
        found = (entry for entry in self.entries.values() if entry.kind == kind)
        return sorted(found, key=lambda entry: (entry.date, entry.id))

    @property
    def stars(self) -> int:
        return sum(stars for key, stars in self.figures.items() if key.startswith(STARS))

    @property
    def sums(self) -> int:
        """How many were answered in rounds, such as those of Practice."""
        rounds = (entry.body.get("sums") for entry in self.entries.values())
        return sum(len(sums.split()) for sums in rounds if isinstance(sums, str))


def _fuller(one: Entry, other: Entry) -> Entry:
    """An entry may be saved again as it grows, so the longer is the later."""
    return one if one == other else max(one, other, key=_fullness)


def _fullness(entry: Entry) -> tuple[object, ...]:
    text = json.dumps(entry.body, sort_keys=True)
    return len(text), text, entry.kind, entry.date
