"""Cream cards with a picture, a name and buttons."""

from collections.abc import Hashable
from typing import NamedTuple

from game.language.messages import Text
from game.ui.colours import INK, PAPER
from game.ui.geometry import Box
from game.ui.page import Action, Page, Target

RADIUS, RIM, DEPTH = 34, 12, 10
WINDOW_RADIUS = RADIUS - RIM
KEYS_HEIGHT, TITLE_HEIGHT = 72, 56


class Card(NamedTuple):
    window: Box  # for its picture
    keys: Box


def draw_blank_card(page: Page, box: Box) -> Box:
    """Returns what lies inside its rim. Write on it in INK."""
    page.shadow(box, RADIUS, DEPTH + 8)
    page.slab(box, PAPER, RADIUS, DEPTH)
    return box.inset(left=RIM, top=RIM, right=RIM, bottom=RIM + 6)


def draw_card(page: Page, box: Box, name: Hashable, title: Text, action: Action) -> Card:
    """A child who cannot read taps the picture, so that does what its first button does."""
    keys, above = draw_blank_card(page, box).cut_bottom(KEYS_HEIGHT)
    line, window = above.cut_bottom(TITLE_HEIGHT)
    page.text(title, line, 32, INK)
    page.add(Target(("cover", name), title, above, action, focusable=False, sound="click"))
    return Card(window, keys.inflate(-8, 0))
