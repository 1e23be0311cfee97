"""Where things stand in play: an island between the two players' sides."""

from typing import NamedTuple

from game.art.furniture import TABLE_ROOM
from game.ui.geometry import Box

SIDE_WIDTH, SHORE, CROWNS = 230, 22, 30


class Side(NamedTuple):
    """One player's things, from the top down."""

    speech: Box
    character: Box
    plate: Box
    rack: Box
    tray: Box  # for the die, in their turn

    @classmethod
    def cut_from(cls, box: Box, inwards: int) -> "Side":
        tray, above = box.cut_bottom(90, gap=22)
        rack, above = above.cut_bottom(296)
        plate = rack.inflate(-24, 0).move(0, -22).move_to(height=50)
        character, _ = above.inset(left=CROWNS, bottom=above.bottom - plate.y - 6).cut_bottom(180)
        speech, _ = above.move(inwards * (SIDE_WIDTH - 40), 0).cut_top(48)  # clear of the face
        return cls(speech, character, plate, rack, tray)


_LEFT, _REST = TABLE_ROOM.inset(left=16, right=16, bottom=20).cut_left(SIDE_WIDTH, gap=2)
_RIGHT, _MIDDLE = _REST.cut_right(SIDE_WIDTH, gap=2)
SIDES = {1: Side.cut_from(_LEFT, inwards=1), 2: Side.cut_from(_RIGHT, inwards=-1)}
_FOOT, ISLAND = _MIDDLE.inset(top=-10).cut_bottom(60, gap=2)  # with its shore
NOTE = _FOOT.inflate(-24, 0)
TABLE_AREA = ISLAND.inflate(-2 * SHORE, -2 * SHORE)
