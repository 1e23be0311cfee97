"""Narrowing a grown-up's screen to one group, or to one private set."""

from typing import NamedTuple

from game.art.players import shortened
from game.language.messages import Text, msg
from game.players.profile import Profile
from game.players.roster import Roster


class Group(NamedTuple):
    """A group and a set may have the same name."""

    name: str
    is_private: bool = False

    @property
    def label(self) -> Text:
        name = shortened(self.name)
        return msg("{name} (private)", name=name) if self.is_private else name or msg("Everybody")

    def holds(self, roster: Roster, profile: Profile) -> bool:
        if self.is_private:
            return profile.id in roster.sets.get(self.name, ())
        return self.name in ("", profile.group)


EVERYBODY = Group("")


def groups_in(roster: Roster) -> list[Group]:
    """Everybody, each group and each set. It is for a grown-up's eyes only."""
    return [EVERYBODY, *map(Group, roster.groups), *(Group(name, True) for name in roster.sets)]
