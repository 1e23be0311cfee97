"""Finding one child who was given a player on each of several computers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.players.profile import Profile, name_key
from game.players.roster import Roster


class Double(NamedTuple):
    one: Profile
    into: Profile  # in a group if either is, or else from the earlier source
    is_sure: bool = False  # the names are the same, and fit nobody else


def likely_doubles(united: Roster, sources: Sequence[Roster]) -> list[Double]:
    """The first source is this computer, as it was. It is only ever an offer."""
    found_in: dict[Profile, set[int]] = defaultdict(set)
    for number, source in enumerate(sources):
        for profile in filter(None, map(united.get, source.facts)):
            found_in[profile].add(number)
    by_first_name = defaultdict(list)
    for profile in sorted(found_in, key=lambda each: not each.group):
        by_first_name[name_key(profile.name).partition(" ")[0]].append(profile)
    return [double for each in by_first_name.values() for double in _among(each, found_in)]


def _among(namesakes: list[Profile], found_in: dict[Profile, set[int]]) -> Iterator[Double]:
    kept: list[Profile] = []
    for one in namesakes:
        fitting = [
            k for k in kept if _may_be_one(one, k) and not _were_told_apart(one, k, found_in)
        ]
        twins = (each for each in namesakes if each != one and _have_one_name(one, each))
        is_alone = not any(_were_told_apart(one, twin, found_in) for twin in twins)
        is_sure = is_alone and len(fitting) == 1 and _have_one_name(one, fitting[0])
        yield from (Double(one, into, is_sure) for into in fitting)
        if not is_sure:
            kept.append(one)


def _may_be_one(one: Profile, other: Profile) -> bool:
    """A child who makes their own player is in no group, and may type only a first name."""
    if one.listed_as and other.listed_as:
        return one.listed_as == other.listed_as and _fit_one_group(one, other)
    is_first_name = any(" " not in each.name for each in (one, other))
    return (_have_one_name(one, other) or is_first_name) and _fit_one_group(one, other)


def _have_one_name(one: Profile, other: Profile) -> bool:
    return name_key(one.name) == name_key(other.name)


def _fit_one_group(one: Profile, other: Profile) -> bool:
    return not (one.group and other.group) or name_key(one.group) == name_key(other.group)


def _were_told_apart(one: Profile, other: Profile, found_in: dict[Profile, set[int]]) -> bool:
    """Both were here already, or another computer has both in the same group."""
    both = found_in[one] & found_in[other]
    return 0 in both or (bool(both) and one.group == other.group)
