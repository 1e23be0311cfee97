"""Turning a class list into players: who is here already, and a name of their own for the rest."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from game.language.scripts.letters import clipped, clusters, is_east_asian
from game.players.profile import LONGEST_NAME, Profile, name_key

NUMBER_ROOM = len(" 500")


class Listed(NamedTuple):
    """One line of a class list."""

    first: str
    last: str = ""
    is_doubtful: bool = False  # it may be a title or a note

    @property
    def whole(self) -> str:
        if is_east_asian(self.first + self.last):  # the family's name comes first
            return self.last + self.first
        return f"{self.first} {self.last}".strip()

    @property
    def forms(self) -> tuple[str, ...]:
        """Mia, Mia S. and Mia Smith."""
        letters = clusters(self.last)
        has_initial = len(letters) > 2 and not is_east_asian(self.last)
        with_initial = f"{self.first} {letters[0]}." if has_initial else self.whole
        return tuple(
            clipped(form, LONGEST_NAME - NUMBER_ROOM).strip()
            for form in (self.first, with_initial, self.whole)
        )

    @property
    def fingerprint(self) -> str:
        """Tells this child from a namesake later on, without keeping their last name."""
        return hashlib.sha256(_key(self.whole).encode()).hexdigest()[:16] if self.last else ""

    def swapped(self) -> "Listed":
        return self._replace(first=self.last, last=self.first) if self.last else self


class Known(NamedTuple):
    profile: Profile
    is_sure: bool  # a first name, or one with an initial, may be another child's


def already_here(
    listed: Sequence[Listed], profiles: Iterable[Profile], group: str
) -> dict[int, Known]:
    """By place in the list. A namesake in another group is another child."""
    free = [each for each in profiles if not group or name_key(each.group) in ("", name_key(group))]
    by_name, by_fingerprint = defaultdict(list), defaultdict(list)
    for profile in free:
        if profile.listed_as:
            by_fingerprint[profile.listed_as].append(profile)
        by_name[_key(profile.name)].append(profile)
    here: dict[int, Known] = {}
    taken: set[str] = set()

    def take(place: int, candidates: Iterable[Profile], is_sure: bool) -> None:
        child = listed[place]
        for profile in () if place in here else candidates:
            is_other = child.last and profile.listed_as not in ("", child.fingerprint)
            if profile.id not in taken and not is_other:
                is_in_group = name_key(profile.group) == name_key(group)
                is_same_list = is_in_group and not profile.listed_as
                here[place] = Known(profile, is_sure and bool(child.last or is_same_list))
                taken.add(profile.id)
                return

    forms = [list(map(_key, child.forms)) for child in listed]
    for place, child in enumerate(listed):  # the surest first
        take(place, by_fingerprint[child.fingerprint], is_sure=True)
    for place, ((*_, whole), number) in enumerate(zip(forms, _nths(forms), strict=True)):
        take(place, by_name[whole] + by_name[f"{whole} {number}"], is_sure=True)
    for form in (1, 0):
        for place, each in enumerate(forms):
            take(place, by_name[each[form]], is_sure=False)
    return here


def new_names(
    children: Mapping[int, Listed], taken: Collection[str], are_whole: bool
) -> dict[int, str]:
    """For each, the shortest form that nobody else has, or else the whole name and a number."""
    used = set(map(_key, taken))
    sharing = Counter(key for child in children.values() for key in set(map(_key, child.forms)))
    names = {}
    for place, child in children.items():
        *short, whole = child.forms
        own = [] if are_whole else [form for form in short if sharing[_key(form)] == 1]
        name = next((form for form in (*own, whole) if _key(form) not in used), "")
        numbered = (f"{whole} {number}" for number in count(2))
        names[place] = name or next(form for form in numbered if _key(form) not in used)
        used.add(_key(names[place]))
    return names


def _nths(forms: list[list[str]]) -> Iterable[int]:
    """For each child, 1 if they are the first with their whole name, 2 if the second, and so on."""
    seen: Counter[str] = Counter()
    for each in forms:
        seen[each[-1]] += 1
        yield seen[each[-1]]


def _key(name: str) -> str:
    return name_key(name).rstrip(".")
