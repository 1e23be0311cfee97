"""Turning a class list into players: who is here already, and a name of their own for the rest."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from game.language.scripts.letters import clipped, clusters, is_east_asian
from game.players.profile import LONGEST_NAME, Profile, name_key, plain_letters

NUMBER_ROOM = len(" 500")


class Listed(NamedTuple):
    """One row of a class list. A name that came in one cell is all in `first`."""

    first: str
    last: str = ""
    group: str = ""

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


class Known(NamedTuple):
    profile: Profile
    is_sure: bool  # if not, the teacher is asked


def fingerprints(listed: Sequence[Listed]) -> list[str]:
    """Each tells a child from a namesake later on. A first name alone has none."""
    have_two = [sum(len(word) > 1 for word in _words(each.whole)) > 1 for each in listed]
    are_whole = 2 * sum(have_two) > len(listed)  # among first names, Mary Jane is one too
    return [
        _fingerprint(each.whole) if each.last or (has_two and are_whole) else ""
        for each, has_two in zip(listed, have_two, strict=True)
    ]


def already_here(
    listed: Sequence[Listed], profiles: Iterable[Profile], answers: Mapping[tuple[int, str], bool]
) -> dict[int, Known]:
    """By place in the list. `answers` says if the child at a place is the player with an id."""
    by_print, by_word = defaultdict(list), defaultdict(list)
    for profile in profiles:
        by_print[profile.listed_as or _fingerprint(profile.name)].append(profile)
        for word in _words(profile.name)[:1]:
            by_word[word].append(profile)
    sure, maybe = [], []
    for place, (child, mark) in enumerate(zip(listed, fingerprints(listed), strict=True)):
        same = [each for each in by_print[mark] if _may_share_group(child, each)]
        alike = (each for word in _words(child.whole) for each in by_word[word])
        for each in same + by_print[mark] + [e for e in alike if _may_be(child, mark, e)]:
            answer = answers.get((place, each.id))
            if answer or (answer is None and same == [each]):
                sure.append((place, Known(each, True)))
            elif answer is None:
                maybe.append((place, Known(each, False)))
    # Of those to ask about, a player with just that name is the likeliest.
    maybe.sort(key=lambda pair: _key(pair[1].profile.name) != _key(listed[pair[0]].whole))
    here: dict[int, Known] = {}
    taken: set[str] = set()
    for place, known in sure + maybe:
        if place not in here and known.profile.id not in taken:
            here[place] = known
            taken.add(known.profile.id)
    return here


def _may_share_group(child: Listed, profile: Profile) -> bool:
    return not child.group or name_key(profile.group) in ("", name_key(child.group))


def _may_be(child: Listed, mark: str, profile: Profile) -> bool:
    """Mia, Mia S. and Smith Mia may all be Mia Smith, but not if she was listed as Mia Jones."""
    given, own = _words(child.whole), _words(profile.name)
    if mark and profile.listed_as and sum(len(word) > 1 for word in own) < 2:
        parts = _key(child.whole).split()
        turned = (" ".join(parts[n:] + parts[:n]) for n in range(len(parts)))
        return profile.listed_as in map(_fingerprint, turned)
    return _is_part(own, given) or _is_part(given, own)


def _is_part(short: list[str], long: list[str]) -> bool:
    return set(short) <= {*long, *(word[0] for word in long)}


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


def _fingerprint(name: str) -> str:
    return hashlib.sha256(_key(name).encode()).hexdigest()[:16]


def _key(name: str) -> str:
    """The same for Mia Smith and for Smith, Mia."""
    last, _, first = name.partition(",")
    key = name_key(f"{first} {last}").rstrip(".")
    return key.replace(" ", "") if is_east_asian(key) else key


def _words(name: str) -> list[str]:
    """Without accents or a namesake's number. In Chinese or Japanese, each letter is one."""
    key = plain_letters(_key(name))
    words = list(key) if is_east_asian(key) else key.replace(".", " ").split()
    return [word for word in words if not word.isdigit()]
