"""Which key or gamepad button picks which die, and how each is shown under its die."""

from collections.abc import Sequence
from typing import NamedTuple

from game.art.shapes import disc
from game.platform.input import Face, Key
from game.rules.core import Player
from game.solo.duel.rules import DICE, PLAYERS
from game.ui.colours import INK

FACES = (Face.WEST, Face.NORTH, Face.SOUTH, Face.EAST)  # for the dice from left to right
_PLACES = {Face.WEST: (-56, 0), Face.NORTH: (0, -56), Face.SOUTH: (0, 56), Face.EAST: (56, 0)}
# Pads differ in their letters and colours, so a button is shown by its place among the four.
BUTTON_ARTS = tuple(
    "".join(
        disc(*place, 38, INK) if face is meant else disc(*place, 22, INK, 0.3)
        for face, place in _PLACES.items()
    )
    for meant in FACES
)


class Keys(NamedTuple):
    """The left hand's four keys and the first pad are the left side's. One person has every pad."""

    people: Sequence[Player]
    labels: Sequence[str]  # of the home keys
    pads: Sequence[int]

    def die_for(self, key: Key) -> tuple[Player, int] | None:
        """A player, and the place of one of their dice."""
        if key.home is not None:
            side, place = divmod(key.home, DICE)
            return (PLAYERS[side], place) if PLAYERS[side] in self.people else None
        if key.face and key.pad in self.pads:
            return self.people[self.pads.index(key.pad) % len(self.people)], FACES.index(key.face)
        return None

    def labels_of(self, player: Player) -> Sequence[str]:
        return self.labels[DICE * (player - 1) : DICE * player] if player in self.people else ()

    def has_pad(self, player: Player) -> bool:
        return player in self.people[: len(self.pads)]
