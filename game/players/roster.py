"""Everybody who plays here. Two rosters unite with `|`: of two facts, the later one holds."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

from game.engine.match import Match
from game.engine.setup import Seat
from game.players.merging import merged
from game.players.profile import Fact, Profile, sort_key
from game.rules.core import Player

# Facts beside those of a Profile. The first three are followed by an id, a name or a seat's key.
SAME_AS = "same-as:"  # this player was merged with that one
ONCE_CALLED = "once-called:"  # so that removing them finds that name too
GIVEN = "given:"  # this seat of one game is the player's; false once it is taken back
LEADS = "leads"  # of merged players, the one who has this latest gives the name and the rest

# What grown-ups set. Each is followed by an id of its own, is stated once, and is null once taken
# off. So only a computer that holds one can undo it, whatever any clock says.
IN_SET = "set:"  # the name of a private set that the player is in
TASK = "task:"
SENT_TASK = "sent-task:"  # a task's copy in one child's export, which yields to the task itself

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
    removed: Facts = field(default_factory=dict)  # by player id or seat key; false if brought back
    guests: int = 0  # how many guests' progress has been claimed or erased
    erasures: int = 0  # how often everything was erased, so that another running copy can tell

    def __or__(self, other: "Roster") -> "Roster":
        removed = _latest(self.removed, other.removed)
        facts = merged(self.facts, other.facts, _latest)
        kept = {id: each for id, each in facts.items() if not removed.get(id, NEVER).value}
        guests, erasures = max(self.guests, other.guests), max(self.erasures, other.erasures)
        return Roster(kept, removed, guests, erasures)

    @cached_property
    def profiles(self) -> tuple[Profile, ...]:
        """In order of name. Merged players are one."""
        return tuple(sorted(self._by_id.values(), key=lambda p: (sort_key(p.name), p.id)))

    @property
    def groups(self) -> list[str]:
        return sorted({profile.group for profile in self.profiles} - {""}, key=sort_key)

    @cached_property
    def sets(self) -> dict[str, set[str]]:
        """The ids of those in each, in order of its name. No child is ever to see one."""
        members = defaultdict(set)
        for leader in {self._leaders[id] for id, _, _ in self.facts_starting(IN_SET)}:
            for fact in self.joint_facts(leader, IN_SET).values():
                if fact.value and isinstance(fact.value, str):
                    members[fact.value].add(leader)
        return {name: members[name] for name in sorted(members, key=lambda n: (sort_key(n), n))}

    def get(self, id: str | None) -> Profile | None:
        """Follows merges."""
        return self._by_id.get(self._leaders.get(id or "", ""))

    def ids_of(self, id: str) -> list[str]:
        """The player's own, and those of everybody who was merged with them."""
        leader = self._leaders.get(id)
        return sorted(each for each, its in self._leaders.items() if its == leader)

    def is_removed(self, key: str | None) -> bool:
        return bool(self.removed.get(key or "", NEVER).value)

    def owners(self, game_key: str, seats: Sequence[Seat]) -> list[Profile | None]:
        """Whose each seat is: the player's whose id it has, or else whose it was given to."""
        return [
            None
            if seat.is_computer or seat.is_empty or self.is_removed(seat.player_id)
            else self.get(seat.player_id) or self.get(self._given.get(seat_key(game_key, player)))
            for player, seat in enumerate(seats, start=1)
        ]

    def seats_of(self, id: str, match: Match) -> list[Player]:
        player, owners = self.get(id), self.owners(match.key, match.setup.seats)
        return [seat for seat, owner in enumerate(owners, start=1) if owner and owner == player]

    def may_sit_at(self, id: str, seats: Sequence[Seat]) -> bool:
        """False if `seats_of` would find nothing. It spares reading a whole game for its key."""
        player, seated = self.get(id), [self.get(s.player_id) for s in seats if not s.is_computer]
        return player in seated or (None in seated and player in self._receivers)

    def removed_seats(self, game_key: str, seats: Sequence[Seat]) -> list[Player]:
        return [
            player
            for player, seat in enumerate(seats, start=1)
            if not seat.is_empty
            and (self.is_removed(seat.player_id) or self.is_removed(seat_key(game_key, player)))
        ]

    def holders_of(self, key: str) -> list[str]:
        """Several, if a seat was given to one player here and to another elsewhere."""
        return [id for id, facts in self.facts.items() if facts.get(GIVEN + key, NEVER).value]

    def names_of(self, id: str) -> set[str]:
        """Every name that the player has gone by."""
        ids = self.ids_of(id)
        names = {str(self.facts[each]["name"].value) for each in ids}
        former = {name for each, name, _ in self.facts_starting(ONCE_CALLED) if each in ids}
        return (names | former) - {""}

    def facts_starting(self, start: str) -> Iterable[tuple[str, str, Dated]]:
        """Each with its player's id, and the rest of its key."""
        for id, facts in self.facts.items():
            for key, fact in facts.items():
                if key.startswith(start):
                    yield id, key.removeprefix(start), fact

    def joint_facts(self, id: str | None, start: str) -> dict[str, Dated]:
        """By the rest of their keys, with those of everybody who was merged with the player."""
        joint: dict[str, Dated] = {}
        for _, key, fact in self.only(self.ids_of(id or "")).facts_starting(start):
            joint[key] = _later(joint.get(key, fact), fact)
        return joint

    def for_home(self, id: str) -> "Roster":
        """One player, for their own device: with no sets, and with copies of their tasks."""
        tasks = self.joint_facts(id, SENT_TASK) | self.joint_facts(id, TASK)
        copies = {SENT_TASK + key: fact for key, fact in tasks.items()}
        return Roster(
            {
                each: {k: f for k, f in facts.items() if not k.startswith((IN_SET, TASK))} | copies
                for each, facts in self.only(self.ids_of(id)).facts.items()
            }
        )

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
        for id, other, _ in self.facts_starting(SAME_AS):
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
    def _given(self) -> dict[str, str]:
        """For each seat's key, the id of the player who was given it last."""
        gifts = sorted((f.time, id, key) for id, key, f in self.facts_starting(GIVEN) if f.value)
        return {key: id for _, id, key in gifts}

    @cached_property
    def _receivers(self) -> set[Profile | None]:
        return set(map(self.get, self._given.values()))


def seat_key(game_key: str, player: Player) -> str:
    """Stands for one seat of one game, and holds no name."""
    return f"{game_key}/{player}"


def _latest(ours: Facts, theirs: Facts) -> Facts:
    return ours if ours == theirs else merged(ours, theirs, _later)


def _later(one: Dated, other: Dated) -> Dated:
    return max(one, other, key=lambda fact: (fact.time, str(fact.value), type(fact.value) is bool))
