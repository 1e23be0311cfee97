"""How far one player has come. Nothing in it ever falls, so two of them unite with `|`."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from game.players.merging import changes, merged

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
            merged(self.counts, other.counts, _larger_counts),
            merged(self.entries, other.entries, _fuller),
        )

    def beyond(self, known: "Progress") -> "Progress":
        """The part of it that would add to what is known."""
        return Progress(
            changes(known.figures, self.figures, max),
            changes(known.counts, self.counts, _larger_counts),
            changes(known.entries, self.entries, _fuller),
        )

    def in_parts(self, size: int) -> Iterator["Progress"]:
        """Each has at most `size` entries, and the first has the figures and counts too."""
        entries = list(self.entries.items())
        yield Progress(self.figures, self.counts, dict(entries[:size]))
        for start in range(size, len(entries), size):
            yield Progress(entries=dict(entries[start : start + size]))

    def figure(self, key: str) -> int:
        return self.figures.get(key, 0)

    def count(self, key: str) -> int:
        return sum(self.counts.get(key, {}).values())

    def entries_of(self, kind: str) -> list[Entry]:
        """The oldest first."""
        return [entry for entry in self.in_order if entry.kind == kind]

    @cached_property
    def in_order(self) -> list[Entry]:
        """Every entry, the oldest first."""
        return sorted(self.entries.values(), key=attrgetter("date", "id"))

    @property
    def stars(self) -> int:
        return sum(stars for key, stars in self.figures.items() if key.startswith(STARS))

    @property
    def sums(self) -> int:
        """How many were answered in rounds, such as those of Practice."""
        rounds = (entry.body.get("sums") for entry in self.entries.values())
        return sum(len(sums.split()) for sums in rounds if isinstance(sums, str))


def _larger_counts(ours: Mapping[str, int], theirs: Mapping[str, int]) -> Mapping[str, int]:
    return merged(ours, theirs, max)


def _fuller(one: Entry, other: Entry) -> Entry:
    """An entry may be saved again as it grows, so the longer is the later."""
    return one if one == other else max(one, other, key=_fullness)


def _fullness(entry: Entry) -> tuple[object, ...]:
    text = json.dumps(entry.body, sort_keys=True)
    return len(text), text, entry.kind, entry.date
