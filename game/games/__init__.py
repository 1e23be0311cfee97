"""The one list of games, in the order of the menu."""

from game.games.snake import SNAKE
from game.games.terragon import TERRAGON
from game.games.territory import TERRITORY

GAMES = {game.name: game for game in (TERRITORY, TERRAGON, SNAKE)}
