"""Territory: make a square's number with the dice, claim it, and keep your squares joined."""

from game.games.territory.pictures import draw_cover
from game.language.messages import msg
from game.play.kit import Game, Kit
from game.rules.territory import Territory, TerritoryOptions
from game.sums.notes import SumNotes


def _load_kit() -> "Kit[Territory]":
    from game.games.territory.kit import TerritoryKit

    return TerritoryKit()


TERRITORY = Game(
    options=TerritoryOptions,
    title=msg("Territory"),
    tagline=msg("Make sums, and join your squares"),
    credit=msg("Territory is the “Four Dice Game” of tentotwelvemath.com."),
    draw_cover=draw_cover,
    load_kit=_load_kit,
    notes=SumNotes(),
)
