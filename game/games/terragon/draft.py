"""The tile that a player is about to place: the colour that they picked, and where it may go."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.rules.core import Expects
from game.rules.hexes import Space
from game.rules.terragon import Colour, Place, Terragon


def most_held(state: Terragon) -> list[Colour]:
    """The mover's colours, from the one that they have most of."""
    return [colour for colour, _ in Counter(state.hand).most_common()]


class Draft(NamedTuple):
    state: Terragon
    colour: Colour
    is_carried: bool = False  # this very tile is being dragged, so no other will do

    def move_to(self, space: Space) -> Place:
        """What a tap there means. If no colour fits, it is the picked one's move, to be refused."""
        others = [] if self.is_carried else most_held(self.state)
        moves = [Place(colour, space) for colour in (self.colour, *others)]
        return next((move for move in moves if not self.state.refusal(move)), moves[0])

    @property
    def legal(self) -> Mapping[Space, Colour]:
        """The spaces that a tap would fill, and with what."""
        return _legal(self)


@lru_cache(maxsize=1)  # every frame asks
def _legal(draft: Draft) -> Mapping[Space, Colour]:
    state = draft.state
    moves = map(draft.move_to, state.open_spaces if state.expects is Expects.MOVE else ())
    return {move.space: move.colour for move in moves if not state.refusal(move)}
