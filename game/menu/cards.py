"""What the menu's screens share: cream cards with a picture, a name and buttons."""

from collections.abc import Hashable
from typing import NamedTuple

from game.art.dice import DiceView
from game.language.messages import Text
from game.play.kit import Game
from game.ui.colours import GOLD, INK, PAPER
from game.ui.geometry import Box
from game.ui.page import Action, Page, Target
from game.ui.widgets import ON_CREAM, keycap, standalone

RADIUS, RIM, DEPTH = 34, 12, 10
WINDOW_RADIUS = RADIUS - RIM
KEYS_HEIGHT, TITLE_HEIGHT = 72, 56


class Card(NamedTuple):
    window: Box  # for its picture
    keys: Box


def draw_card(page: Page, box: Box, name: Hashable, title: Text, action: Action) -> Card:
    """A child who cannot read taps the picture, so that does what its first button does."""
    page.shadow(box, RADIUS, DEPTH + 8)
    page.slab(box, PAPER, RADIUS, DEPTH)
    keys, above = box.inset(left=RIM, top=RIM, right=RIM, bottom=RIM + 6).cut_bottom(KEYS_HEIGHT)
    line, window = above.cut_bottom(TITLE_HEIGHT)
    page.text(title, line, 32, INK)
    page.add(Target(("cover", name), title, above, action, focusable=False, sound="click"))
    return Card(window, keys.inflate(-8, 0))


def draw_cover(page: Page, dice: DiceView, window: Box, game: Game, foot: float = 0) -> None:
    """`foot` is a height to keep free under it."""
    page.rounded(window, game.cover_colour, WINDOW_RADIUS)
    with page.in_order(window):
        game.draw_cover(dice, window.inset(bottom=foot).inflate(-24, -24))


def company_button(
    page: Page,
    box: Box,
    id: Hashable,
    label: Text,
    action: Action,
    *,
    faces: tuple[str, str],
    about: Text,
    gold: bool,
    primary: bool = False,
) -> None:
    """Who will play, as two faces over a word."""
    page.add(Target(id, standalone(label, about), box, action, primary=primary, sound="click"))
    face = keycap(page, id, box, GOLD if gold else ON_CREAM)
    words, above = face.inset(bottom=2).cut_bottom(27)
    for art, side in zip(faces, (-1, 1), strict=True):
        page.sprite(art, above.move(26 * side, 2).center, 52)
    page.text(label, words.inflate(-12, 0), 21, INK)
