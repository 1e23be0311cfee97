"""Terragon Takeover: place hexagonal tiles, capture those that you trap, and never run out."""

from game.games.terragon.pictures import draw_cover
from game.language.messages import msg
from game.play.kit import Game, Kit
from game.rules.terragon import Terragon, TerragonOptions


def _load_kit() -> "Kit[Terragon]":
    from game.games.terragon.kit import TerragonKit

    return TerragonKit()


TERRAGON = Game(
    options=TerragonOptions,
    title=msg("Terragon Takeover"),
    tagline=msg("Capture tiles, and don’t run out!"),
    credit=msg("From the rule sheet of that name for Terragon tiles, whose author we do not know."),
    draw_cover=draw_cover,
    cover_colour="#49c3ee",
    load_kit=_load_kit,
)
