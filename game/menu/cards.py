"""What the menu's screens share: cream cards with a picture, a name and buttons."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from game.art.dice import DiceView, in_a_row
from game.art.faces import look_art
from game.art.rivals import rival_art
from game.engine.computer import Level
from game.journey.progress import JourneyProgress
from game.language.messages import Text, msg
from game.play.kit import Game, GameServices
from game.players.looks import Look
from game.ui.colours import GOLD, INK, PAPER
from game.ui.geometry import Box, columns
from game.ui.page import Action, Page, Target
from game.ui.widgets import ON_CREAM, keycap, standalone

RADIUS, RIM, DEPTH = 34, 12, 10
WINDOW_RADIUS = RADIUS - RIM
KEYS_HEIGHT, TITLE_HEIGHT = 72, 56
SOLO, TOGETHER = msg("Solo"), msg("Together")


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


def draw_company(
    page: Page,
    services: GameServices,
    box: Box,
    game: Game,
    ways: Mapping[Any, Action],
    *,
    gold: bool = True,
    primary: bool = False,
) -> None:
    """Solo and Together, whose ids and actions are `ways`. Each shows who will play."""
    look = JourneyProgress(services.store).look
    me, friend = look_art(look), look_art(Look("orange" if look.colour == "blue" else "blue"))
    alone = (me,) if game.options.is_team else (me, rival_art(Level.FROG))
    keys = zip(columns(box, 2, 12), ways, (SOLO, TOGETHER), (alone, (me, friend)), strict=True)
    for cell, id, label, faces in keys:
        name, is_first = standalone(label, game.title), primary and label is SOLO
        page.add(Target(id, name, cell, ways[id], primary=is_first, sound="click"))
        face = keycap(page, id, cell, GOLD if gold else ON_CREAM)
        words, above = face.inset(bottom=2).cut_bottom(27)
        places = in_a_row(above.move(0, 2).center, len(faces), 52)
        for art, place in zip(faces, places, strict=True):
            page.sprite(art, place, 52)
        page.text(label, words.inflate(-12, 0), 21, INK)
