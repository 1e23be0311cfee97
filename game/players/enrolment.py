"""Turning a class list into players: who is here already, and a name of their own for the rest."""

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

    def swapped(self) -> "Listed":
        return self._replace(first=self.last, last=self.first) if self.last else self


def already_here(
    listed: Sequence[Listed], profiles: Iterable[Profile], group: str
) -> dict[int, Profile]:
    """By place in the list. A namesake in another group is another child."""
    free = defaultdict(list)
    for profile in profiles:
        if not group or name_key(profile.group) in ("", name_key(group)):
            free[_key(profile.name)].append(profile)
    forms = [list(map(_key, child.forms)) for child in listed]
    numbered = [[f"{each[-1]} {number}"] for each, number in zip(forms, _nths(forms), strict=True)]
    here: dict[int, Profile] = {}
    for keys, form in ((forms, 2), (numbered, 0), (forms, 1), (forms, 0)):  # the surest first
        for place, each in enumerate(keys):
            if place not in here and free[each[form]]:
                here[place] = free[each[form]].pop(0)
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
