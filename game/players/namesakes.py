"""Finding one child who was given a player on each of several computers."""

from collections import defaultdict
from collections.abc import Sequence

from game.players.profile import name_key
from game.players.roster import Roster


def likely_doubles(united: Roster, sources: Sequence[Roster]) -> dict[str, str]:
    """For each, the id of the player to merge it into, taken from the earliest source.

    They share a name and a group. If any one computer has two such, they are different children.
    """
    by_name: dict[tuple[str, str], list[set[str]]] = defaultdict(list)
    for source in sources:
        here = defaultdict(set)
        for profile in filter(None, map(united.get, source.facts)):
            here[name_key(profile.name), name_key(profile.group)].add(profile.id)
        for name, ids in here.items():
            by_name[name].append(ids)
    alone = (found for found in by_name.values() if all(len(ids) == 1 for ids in found))
    return {id: min(first) for first, *rest in alone for ids in rest for id in ids - first}
