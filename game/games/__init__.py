"""The games."""

from game.games.terragon.kit import TerragonKit
from game.games.territory.kit import TerritoryKit

GAMES = {kit.options.game: kit for kit in (TerritoryKit(), TerragonKit())}
