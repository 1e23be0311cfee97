"""Water, bridges and treasure on paper, in lines that need no colour."""

from game.paper.page import Page
from game.rules.maps import Ground
from game.ui.colours import WHITE
from game.ui.geometry import Box

# A square reaches from -50 to 50. A bridge joins on all four sides, so it has no rails.
_POOL = "M-45-45L45-45L45 45L-45 45z"
_GREY = "#d9d9d9"
_WAVES = "".join(
    f"M-33 {y}C-22 {y - 14} -11 {y + 14} 0 {y}C11 {y - 14} 22 {y + 14} 33 {y}" for y in (-25, 0, 25)
)
_PLANKS = "".join(f"M{x}-41L{x + 16}-41L{x + 16} 41L{x} 41z" for x in (-41, -19, 3, 25))
_BEAMS = "".join(f"M-48 {y}L48 {y}L48 {y + 9}L-48 {y + 9}z" for y in (-28, 19))
_NAILS = "".join(f"M{x} {y}L{x} {y + 0.1}" for x in (-33, -11, 11, 33) for y in (-23.5, 23.5))
_STARS = "".join(
    f"M{x} {y - 13}L{x + 4} {y - 4}L{x + 13} {y}L{x + 4} {y + 4}"
    f"L{x} {y + 13}L{x - 4} {y + 4}L{x - 13} {y}L{x - 4} {y - 4}z"
    for x in (-33, 33)
    for y in (-33, 33)
)


def print_ground(page: Page, ground: Ground, square: Box) -> None:
    """Treasure leaves room for its number, and stays white, to be coloured in."""
    place = (*square.center, square.width / 100)
    match ground:
        case Ground.WATER:
            page.shape(_POOL, *place, fill=_GREY)
            page.shape(_WAVES, *place, pen=3.5)
        case Ground.BRIDGE:
            page.shape(_BEAMS, *place)
            page.shape(_PLANKS, *place, fill=WHITE)
            page.shape(_PLANKS, *place, pen=2.5)
            page.shape(_NAILS, *place, pen=5)
        case Ground.TREASURE:
            page.shape(_STARS, *place)
