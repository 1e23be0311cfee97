"""A tile and a rock on paper, to be told apart without colour."""

from game.games.terragon.views.tiles import FILLS, SYMBOLS
from game.paper.page import Page
from game.rules.terragon import Colour
from game.ui.colours import WHITE, mix

HEXAGON = "M0-100L86.6-50L86.6 50L0 100L-86.6 50L-86.6-50z"
GAP = 6  # between pieces, for the scissors
PALENESS = 0.35  # so that a black symbol stands out from the darkest colour in grey
_BOULDER = "M-62 38L-54-14L-24-50L22-56L54-20L64 34L30 52L-30 52z"
_CRACKS = "M-24-50L-10-12L-54-14M-10-12L24 6L54-20M24 6L30 52"


def print_tile(
    page: Page, colour: Colour, x: float, y: float, radius: float, pen: float = 1.6, lift: float = 0
) -> None:
    fill = WHITE if colour is Colour.CLEAR else mix(FILLS[colour], WHITE, PALENESS)
    page.shape(HEXAGON, x, y, radius / 100, fill=fill)
    page.shape(HEXAGON, x, y, radius / 100, pen=pen)
    page.shape(SYMBOLS[colour].outline, x, y - lift, radius / 85, SYMBOLS[colour].pen)


def print_rock(page: Page, x: float, y: float, radius: float) -> None:
    place = x, y, radius / 100
    page.shape(HEXAGON, *place, pen=1.6)
    page.shape(_BOULDER, *place, fill="#999999")
    page.shape(_BOULDER + _CRACKS, *place, pen=5)
