"""Everybody who plays here. Two rosters unite with `|`: of two facts, the later one holds."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

from game.engine.setup import Seat
from game.players.merging import united
from game.players.profile import Fact, Profile, name_key, sort_key

# Facts beside those of a Profile. The first three are followed by an id or a `name_key`.
SAME_AS = "same-as:"  # this player was merged with that one
ONCE_CALLED = "once-called:"
ASSIGNED = "assigned:"  # a grown-up said that games under this name are this player's
LEADS = "leads"  # of merged players, the one who has this latest gives the name and the rest

# The year 10000. To date a change after a time beyond it could pass what a file may hold.
_NO_CLOCKS_TIME = 253_402_300_800_000


class Dated(NamedTuple):
    time: int  # milliseconds since 1970
    value: Fact


Facts: TypeAlias = Mapping[str, Dated]
NEVER = Dated(0, None)


@dataclass(frozen=True)
class Roster:
    facts: Mapping[str, Facts] = field(default_factory=dict)  # by player id
    # The rest belongs to one computer, and is never exported.
    removed: Facts = field(default_factory=dict)  # by player id or game key; false if brought back
    guests: int = 0  # how many guests' progress has been claimed or erased

    def __or__(self, other: "Roster") -> "Roster":
        removed = _latest(self.removed, other.removed)
        facts = united(self.facts, other.facts, _latest)
        kept = {id: each for id, each in facts.items() if not removed.get(id, NEVER).value}
        return Roster(kept, removed, max(self.guests, other.guests))

    @cached_property
    def profiles(self) -> tuple[Profile, ...]:
        """In order of name. Merged players are one."""
        return tuple(sorted(self._by_id.values(), key=lambda p: (sort_key(p.name), p.id)))

    @property
    def groups(self) -> list[str]:
        return sorted({profile.group for profile in self.profiles} - {""}, key=sort_key)

    def get(self, id: str | None) -> Profile | None:
        """Follows merges."""
        return self._by_id.get(self._leaders.get(id or "", ""))

    def ids_of(self, id: str) -> list[str]:
        """The player's own, and those of everybody who was merged with them."""
        leader = self._leaders.get(id)
        return sorted(each for each, its in self._leaders.items() if its == leader)

    def is_removed(self, key: str | None) -> bool:
        return bool(self.removed.get(key or "", NEVER).value)

    def owner(self, seat: Seat) -> Profile | None:
        """Whose a record's seat is: by its id, or else by its name."""
        if seat.is_computer or self.is_removed(seat.player_id):
            return None
        return self.get(seat.player_id) or self.named(seat.name)

    def named(self, name: str) -> Profile | None:
        """The player to whom a grown-up gave this name, or else the only one who ever had it."""
        return self.get(self._owners_of_names.get(name_key(name)))

    def names_of(self, id: str) -> set[str]:
        """Every name that the player has gone by."""
        ids = self.ids_of(id)
        others = (*self._facts_starting(ONCE_CALLED), *self._facts_starting(ASSIGNED))
        names = {str(self.facts[each]["name"].value) for each in ids}
        return (names | {name for each, name, _ in others if each in ids}) - {""}

    def only(self, ids: Iterable[str]) -> "Roster":
        return Roster({id: self.facts[id] for id in ids})

    def stating(self, facts: Mapping[str, Mapping[str, Fact]], now: int) -> "Roster":
        """Just these facts, dated so that they outrank all here, even if a clock was wrong."""
        time = max(now, self._last_time + 1)
        return Roster(
            {id: {k: Dated(time, v) for k, v in each.items()} for id, each in facts.items()}
        )

    def removing(self, keys: Iterable[str], now: int, is_removed: bool = True) -> "Roster":
        time = max(now, self._last_time + 1)
        return Roster(removed=dict.fromkeys(keys, Dated(time, is_removed)))

    @cached_property
    def _last_time(self) -> int:
        tables = (self.removed, *self.facts.values())
        times = (fact.time for table in tables for fact in table.values())
        return max((time for time in times if time < _NO_CLOCKS_TIME), default=0)

    @cached_property
    def _leaders(self) -> dict[str, str]:
        """For each id, that of the player whom it now stands for."""
        sets = {id: {id} for id in self.facts}
        for id, other, _ in self._facts_starting(SAME_AS):
            if other in sets and sets[other] is not sets[id]:
                joined = sets[id] | sets[other]
                sets.update(dict.fromkeys(joined, joined))
        leaders: dict[str, str] = {}
        for id, ids in sets.items():
            if id not in leaders:
                _, leader = max((self.facts[each].get(LEADS, NEVER).time, each) for each in ids)
                leaders.update(dict.fromkeys(ids, leader))
        return leaders

    @cached_property
    def _by_id(self) -> dict[str, Profile]:
        return {
            id: Profile.from_facts(id, {key: fact.value for key, fact in self.facts[id].items()})
            for id in set(self._leaders.values())
        }

    @cached_property
    def _owners_of_names(self) -> dict[str, str]:
        fitting = defaultdict(set)
        for id, facts in self.facts.items():
            fitting[name_key(str(facts.get("name", NEVER).value or ""))].add(self._leaders[id])
        for id, name, _ in self._facts_starting(ONCE_CALLED):
            fitting[name].add(self._leaders[id])
        owners = {name: min(ids) for name, ids in fitting.items() if len(ids) == 1}
        assigned = sorted(
            (fact.time, id, name) for id, name, fact in self._facts_starting(ASSIGNED)
        )
        owners.update((name, id) for _, id, name in assigned)
        owners.pop("", None)
        return owners

    def _facts_starting(self, start: str) -> Iterable[tuple[str, str, Dated]]:
        for id, facts in self.facts.items():
            for key, fact in facts.items():
                if key.startswith(start):
                    yield id, key.removeprefix(start), fact


def _latest(ours: Facts, theirs: Facts) -> Facts:
    return ours if ours == theirs else united(ours, theirs, _later)


def _later(one: Dated, other: Dated) -> Dated:
    return max(one, other, key=lambda fact: (fact.time, str(fact.value), type(fact.value) is bool))
