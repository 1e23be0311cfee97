"""What the menu's screens share: a game's cover, and its buttons for one and for two."""

from collections.abc import Mapping
from typing import Any

from game.art.cards import WINDOW_RADIUS
from game.art.dice import DiceView, in_a_row
from game.art.faces import look_art
from game.art.rivals import rival_art
from game.engine.computer import Level
from game.journey.progress import JourneyProgress
from game.language.messages import msg
from game.play.kit import Game, GameServices
from game.players.looks import Look
from game.ui.colours import GOLD, INK
from game.ui.geometry import Box, columns
from game.ui.page import Action, Page, Target
from game.ui.widgets import ON_CREAM, keycap, standalone

SOLO, TOGETHER = msg("Solo"), msg("Together")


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
