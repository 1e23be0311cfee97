"""Snake: one team grows a green snake from one edge of the board to the opposite edge."""

from game.games.snake.pictures import ICON, draw_cover
from game.language.messages import msg
from game.play.kit import Game, Kit
from game.rules.snake import Snake, SnakeOptions
from game.sums.notes import SumNotes


def _load_kit() -> "Kit[Snake]":
    from game.games.snake.kit import SnakeKit

    return SnakeKit()


SNAKE = Game(
    options=SnakeOptions,
    title=msg("Snake"),
    tagline=msg("All on one team"),
    credit=msg("Snake comes from the “Three dice game” page of tentotwelvemath.com."),
    draw_cover=draw_cover,
    icon=ICON,
    load_kit=_load_kit,
    notes=SumNotes(),
)
