"""The list of games, by the name that records use."""

from game.rules.core import Options
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions

GAMES: dict[str, type[Options]] = {
    options.game: options for options in (TerritoryOptions, TerragonOptions)
}
