"""What a player has half done at the table: the colour in their hand, and the first clear tiles."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from game.engine.match import Match
from game.rules.core import Expects
from game.rules.hexes import Space, border
from game.rules.terragon import Colour, Place, Terragon

MIDDLE: Space = (0, 0)


class Draft(NamedTuple):
    state: Terragon
    colour: Colour  # of the tile that a tap on a space would put there
    laid: tuple[Space, ...]  # the first clear tiles, until the third makes them a move

    @classmethod
    def of(cls, match: Match, colour: Colour) -> "Draft":
        state = cast(Terragon, match.state)
        laid = cast(tuple[Space, ...], match.half_move or ())
        return cls(state, colour if state.tiles else Colour.CLEAR, laid)

    @property
    def table(self) -> Mapping[Space, Colour]:
        return self.state.table or dict.fromkeys(self.laid, Colour.CLEAR)

    @property
    def spaces(self) -> list[Space]:
        """The empty spaces round the tiles."""
        return [*self.state.open_spaces] or border(self.laid) or [MIDDLE, *border([MIDDLE])]

    @property
    def playable(self) -> list[Space]:
        """Those of them that some tile of the mover's could take."""
        if self.state.expects is not Expects.MOVE:
            return self.spaces
        return sorted({move.space for move in self.state.legal_moves()})

    @property
    def legal(self) -> Sequence[Space]:
        """Those of them that the chosen colour may go on."""
        return _legal(self)


@lru_cache(maxsize=1)  # every frame asks
def _legal(draft: Draft) -> Sequence[Space]:
    state, colour = draft.state, draft.colour
    is_open = state.expects is not Expects.MOVE
    return [space for space in draft.spaces if is_open or not state.refusal(Place(colour, space))]
