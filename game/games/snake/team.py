"""The team's corner of the screen: who plays, and the squares counted."""

from collections.abc import Callable, Sequence

from game.arithmetic.board_view import BoardView
from game.games.snake.board import GREEN, STRIPES, draw_blue
from game.games.snake.body import head_art
from game.language.messages import Text, msg
from game.rules.core import Player
from game.rules.snake import Snake
from game.ui.canvas import Canvas
from game.ui.theme import SOFT, Box, around, columns
from game.views.players import FACE_ROOM, card_boxes, draw_name

NAMES_HEIGHT, GAP = 56, 12


def draw_team(
    canvas: Canvas, box: Box, state: Snake, names: Sequence[Text], face: Callable[[Player], str]
) -> dict[Player, Box]:
    """Returns each player's card."""
    cards = card_boxes(box.move_to(height=NAMES_HEIGHT), len(names), GAP)
    for (player, card), name in zip(cards.items(), names, strict=True):
        canvas.panel(card)
        size = 27 if len(names) < 3 else 20
        room = card.inflate(-24, -6)
        width = min(room.width, canvas.width_of(name, size) + (1.5 + FACE_ROOM) * size)
        draw_name(canvas, around(room.center, width, room.height), player, name, size, face(player))
    above = NAMES_HEIGHT + GAP
    _draw_counts(canvas, Box(box.x, box.y + above, box.width, box.height - above), state)
    return cards


def _draw_counts(canvas: Canvas, box: Box, state: Snake) -> None:
    canvas.panel(box)
    green, blue, stray = columns(box.inflate(-56, 0), 3, 22)
    sample = _draw_count(canvas, green, msg("Green"), len(state.green))
    canvas.slab(sample, GREEN, 9, 4)
    canvas.sprite(head_art(), sample.center, sample.width * 1.15)
    draw_blue(canvas, _draw_count(canvas, blue, msg("Blue"), len(state.blue)))
    sample = _draw_count(canvas, stray, msg("Strays"), len(state.strays))
    canvas.slab(sample, GREEN, 9, 4)
    BoardView.stripe(canvas, sample, STRIPES)


def _draw_count(canvas: Canvas, cell: Box, label: Text, count: int) -> Box:
    """Returns the place for a sample of what is counted."""
    words = Box(cell.x + 60, cell.y, cell.width - 60, cell.height)
    canvas.text(str(count), words.move(0, -13), 38, align="left")
    canvas.text(label, words.move(0, 21), 20, SOFT, bold=False, align="left")
    return around((cell.x + 24, cell.centery - 2), 48)
