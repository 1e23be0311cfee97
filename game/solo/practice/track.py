"""How far along a round is: a stone for each sum, which turns to a tick once it is solved."""

from game.ui.icons import icon
from game.ui.theme import BUTTON, GOLD, INK, edge_of

_DISC = '<circle cy="8" r="86" fill="{}"/><circle cy="-6" r="86" fill="{}"/>'
STONE = _DISC.format(edge_of(BUTTON), BUTTON)
TICKED = (
    _DISC.format(edge_of(GOLD), GOLD)
    + f'<g transform="translate(0 -6) scale(.8)">{icon("tick", INK)}</g>'
)
