"""The players of this computer and their progress, each change saved as it is made."""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property, reduce
from itertools import chain, cycle, repeat
from operator import or_
from typing import Any

from game.language.scripts.direction import unmarked
from game.language.scripts.letters import clipped
from game.players.assignments import Assignment
from game.players.looks import Look, free_looks
from game.players.profile import LONGEST_NAME, Fact, Profile, name_key
from game.players.progress import Entry, Progress
from game.players.roster import GIVEN, IN_SET, LEADS, ONCE_CALLED, SAME_AS, SENT_TASK, TASK, Roster
from game.saves.data_folder import DataFolder
from game.saves.json_fields import Document, as_stored
from game.saves.notes import RecordedGames
from game.saves.people.merged_file import MergedFile
from game.saves.people.old_names import OldNames, goes_by_names
from game.saves.people.player_json import (
    LARGEST_NUMBER,
    progress_from_json,
    progress_to_json,
    roster_from_json,
    roster_to_json,
)
from game.saves.people.progress_files import ProgressFiles, whose_progress

ROSTER_FILE = "players.roster"  # not ".json", which in the data folder is a game
PLAYERS_HELD = 8
GUESTS_SEAT = "sat/"  # a figure in the guest's progress, for the key of each seat that was theirs


class Players:
    """Wherever a player's id is asked for, None stands for the guest."""

    def __init__(
        self, folder: DataFolder, games: RecordedGames, is_shared: Callable[[], bool]
    ) -> None:
        self._folder, self._games, self._is_shared = folder, games, is_shared
        self._visitor = Progress()  # a shared computer's guest, of whom nothing is saved
        self._progress: dict[str, ProgressFiles] = {}  # those used lately, the latest last
        self._run = new_id()

    # Who there is

    @property
    def roster(self) -> Roster:
        return self._roster.value

    def add(self, name: str, look: Look | None = None, **details: Any) -> Profile:
        """`details` are a Profile's other fields."""
        profile = self._new_profile(name, look or self.rarest_look(), **details)
        self._state({profile.id: profile.facts()})
        return profile

    def add_the_guest(self, name: str, look: Look, **details: Any) -> Profile:
        """A player with the guest's progress and games. One write of the roster moves it all."""
        profile, progress = self._new_profile(name, look, **details), self.progress(None)
        seats = (key for key in progress.figures if key.startswith(GUESTS_SEAT))
        free = (key for key in seats if not self.roster.holders_of(key.removeprefix(GUESTS_SEAT)))
        gifts = {GIVEN + key.removeprefix(GUESTS_SEAT): True for key in free}
        self._file(profile.id).add(progress)
        stated = self.roster.stating({profile.id: profile.facts() | gifts}, _now())
        if self._roster.was_reached:
            stated = replace(stated, guests=self._next_guest)
        else:  # the stored guest is unknown, and must not be dropped
            self._progress.pop(self._guest, None)
        self._roster.add(stated)
        self.save_all()
        return profile

    def add_all(
        self, names: Iterable[str], group: str = "", listed_as: Iterable[str] = (), **details: Any
    ) -> list[Profile]:
        """With one save, and looks that differ as far as they can."""
        looks, prints = cycle(self._looks_by_rarity()), chain(listed_as, repeat(""))
        added = [
            self._new_profile(name, look, group=_tidied(group), listed_as=each, **details)
            for name, look, each in zip(names, looks, prints, strict=False)
        ]
        self._state({each.id: each.facts() for each in added})
        return added

    def rarest_look(self) -> Look:
        return self._looks_by_rarity()[0]

    def change(self, id: str, **details: Any) -> None:
        """Some of a Profile's fields."""
        self.change_all([id], **details)

    def change_all(self, ids: Iterable[str], **details: Any) -> None:
        """With one save."""
        changes = {old.id: _changes(old, replace(old, **details)) for old in self._profiles(ids)}
        if any(changes.values()):
            self._state(changes)

    def assign(self, tasks: Mapping[str, Assignment | None]) -> None:
        """Each id's task, in place of any that they have here. None only takes those off."""
        facts = {}
        for id, task in tasks.items():
            if profile := self.roster.get(id):
                facts[profile.id] = self._undoing(id, TASK) | self._undoing(id, SENT_TASK)
                facts[profile.id] |= {TASK + task.id: task.fact} if task else {}
        self._state(facts)

    def put_in_set(self, ids: Iterable[str], name: str) -> None:
        """A name that differs from a set's only in capitals or spacing means that set."""
        same = (each for each in self.roster.sets if name_key(each) == name_key(_tidied(name)))
        name = next(same, _tidied(name))
        self._state({each.id: {IN_SET + new_id(): name} for each in self._profiles(ids)})

    def take_out_of_set(self, ids: Iterable[str], name: str) -> None:
        self._state({p.id: self._undoing(p.id, IN_SET, name) for p in self._profiles(ids)})

    def merge_all(self, into: Mapping[str, str]) -> None:
        """Each id into the player that it maps to, with one save."""
        facts: dict[str, dict[str, Fact]] = {}
        for id, other in into.items():
            if kept := self.roster.get(other):
                facts.setdefault(kept.id, {LEADS: True})[SAME_AS + id] = True
        self._state(facts)

    def merge(self, id: str, into: str) -> None:
        """They become one player, with the name and look of `into` and the progress of both."""
        self.merge_all({id: into})

    def give(self, seat_keys: Iterable[str], id: str | None) -> None:
        """These seats, which have no player's id, are this player's. With None, nobody's."""
        facts: dict[str, dict[str, Fact]] = defaultdict(dict)
        for key in seat_keys:
            for holder in self.roster.holders_of(key):
                facts[holder][GIVEN + key] = False
            if owner := self.roster.get(id):
                facts[owner.id][GIVEN + key] = True
        self._state(facts)

    def note_guests_seat(self, key: str) -> None:
        self.raise_figure(None, GUESTS_SEAT + key, 1)

    def mark_removed(self, keys: Iterable[str], is_removed: bool = True) -> None:
        """Players by their ids and seats by their keys, so that no import brings them back."""
        self._roster.add(self.roster.removing(keys, _now(), is_removed))

    def remove(self, ids: Collection[str]) -> None:
        """From the roster only. Their files are the caller's to remove, and are not put back."""
        self._progress = {id: file for id, file in self._progress.items() if id not in ids}
        self.mark_removed(ids)

    def take_in(self, roster: Roster) -> None:
        self._roster.add(roster)

    # How far they have come

    def progress(self, id: str | None) -> Progress:
        """Reads their files the first time, and is quick after that."""
        if id is None and self._is_shared():
            return self._visitor
        ids = self.roster.ids_of(id) if id else [self._guest]
        return reduce(or_, [self._file(each).value for each in ids] or [Progress()])

    def own_progress(self, id: str) -> Progress:
        """Without that of players who were merged with them."""
        return self._file(id).value

    def raise_figure(self, id: str | None, key: str, value: int) -> bool:
        """Whether it is a new best."""
        value = min(value, LARGEST_NUMBER)
        if is_best := value > self.progress(id).figure(key):
            self.add_progress(id, Progress(figures={key: value}))
        return is_best

    def count(self, id: str | None, key: str) -> None:
        so_far = self.progress(id).counts.get(key, {}).get(self._run_of(id), 0)
        self.add_progress(id, Progress(counts={key: {self._run_of(id): so_far + 1}}))

    def add_entry(
        self, id: str | None, kind: str, body: Mapping[str, Any], grown_from: Entry | None = None
    ) -> Entry:
        """To save a round as it goes, give its last entry and a body that has grown since."""
        now = datetime.now(UTC).replace(microsecond=0)
        entry = (grown_from or Entry(new_id(), kind, now, {}))._replace(body=body)
        more = progress_from_json(as_stored(progress_to_json(Progress(entries={entry.id: entry}))))
        self.add_progress(id, more)
        return more.entries[entry.id]

    def add_progress(self, id: str | None, more: Progress) -> None:
        self._roster.save_all()  # another copy may have removed them
        if id is None and self._is_shared():
            self._visitor |= more
        elif id is None or id in self.roster.facts:
            self._file(id or self._guest).add(more)

    def see_visitor_out(self) -> None:
        self._visitor = Progress()

    def remove_all(self) -> bool:
        """False if the roster may still hold names. Progress files are the caller's to remove."""
        self._roster.save_all()
        gone = self.roster.removing(self.roster.facts, _now())
        erasures = min(self.roster.erasures + 1, LARGEST_NUMBER)
        self._roster.add(replace(gone, guests=self._next_guest, erasures=erasures))
        self._progress.clear()
        return self._roster.is_known and not self._roster.is_unsaved

    # Saving

    @property
    def has_unsaved(self) -> bool:
        files = self._progress.values()
        return self._is_open and (self._roster.is_unsaved or any(f.is_unsaved for f in files))

    def fresh_roster(self) -> Roster:
        """With what another running copy has just done."""
        self._roster.save_all()
        return self.roster

    def is_stray(self, name: str) -> bool:
        """Whether a file is the progress of nobody who plays here."""
        id = whose_progress(name)
        return id is not None and id not in (self._guest, *self.roster.facts)

    def save_all(self) -> None:
        if not self._is_open:
            return
        self._roster.save_all()
        for id, file in list(self._progress.items()):
            if id == self._guest or id in self.roster.facts:
                file.save_all()
            elif id.startswith("guest-") and not file.was_reached:  # its number was a guess
                self._progress.pop(id, None)
                self._file(self._guest).add(file.value)
            else:
                file.give_up()
        if not self.has_unsaved:  # or a guest's progress might go before its copy is safe
            for id in self._progress.keys() - {self._guest, *self.roster.facts}:
                with suppress(OSError):
                    self._progress[id].remove()
                    del self._progress[id]

    @cached_property
    def _roster(self) -> MergedFile[Roster]:
        file = MergedFile(self._folder, ROSTER_FILE, Roster(), self._read_roster, roster_to_json)
        file.renew()
        return file

    def _read_roster(self, source: Document) -> Roster:
        roster = roster_from_json(source)
        if not goes_by_names(source):
            return roster
        names = OldNames(roster)
        return names.settle(names.games_in(self._folder, self._games))

    @property
    def _is_open(self) -> bool:
        return "_roster" in vars(self)

    @property
    def _guest(self) -> str:
        return f"guest-{self.roster.guests}"

    @property
    def _next_guest(self) -> int:
        return min(self.roster.guests + 1, LARGEST_NUMBER)

    def _run_of(self, id: str | None) -> str:
        """Differs for each player, so that their counts add up if they are merged."""
        return f"{self._run[:8]}{(id or self._guest)[-4:]}"

    def _file(self, id: str) -> ProgressFiles:
        file = self._progress.pop(id, None) or ProgressFiles(self._folder, id)
        self._progress[id] = file
        for old in list(self._progress)[:-PLAYERS_HELD]:
            if not self._progress[old].is_unsaved:
                del self._progress[old]
        return file

    def _state(self, facts: Mapping[str, Mapping[str, Fact]]) -> None:
        self._roster.add(self.roster.stating(facts, _now()))

    def _profiles(self, ids: Iterable[str]) -> Iterable[Profile]:
        return filter(None, map(self.roster.get, ids))

    def _undoing(self, id: str, start: str, only: str = "") -> dict[str, Fact]:
        """What takes off all of a player's facts of one sort, or those with `only` as value."""
        facts = self.roster.joint_facts(id, start).items()
        return {start + key: None for key, f in facts if f.value and only in ("", f.value)}

    def _new_profile(self, name: str, look: Look, **details: Any) -> Profile:
        return Profile(new_id(), _tidied(name), look, **details)

    def _looks_by_rarity(self) -> list[Look]:
        worn = Counter(profile.look for profile in self.roster.profiles)
        return sorted(free_looks(), key=worn.__getitem__)


def new_id() -> str:
    return os.urandom(8).hex()


def _changes(old: Profile, new: Profile) -> dict[str, Fact]:
    new = replace(new, name=_tidied(new.name) or old.name, group=_tidied(new.group))
    facts = dict(new.facts().items() - old.facts().items())
    if name_key(new.name) != name_key(old.name):
        facts[ONCE_CALLED + name_key(old.name)] = True
    return facts


def _now() -> int:
    return time.time_ns() // 10**6


def _tidied(name: str) -> str:
    return clipped(" ".join(unmarked(name).split()), LONGEST_NAME)
