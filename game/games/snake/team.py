"""The team's corner of the screen: who plays, and the squares counted."""

from collections.abc import Callable, Sequence

from game.art.players import NARROW_CARD, card_boxes, draw_name
from game.art.portraits import Portrait, draw_bubble, draw_face
from game.games.snake.board import BLOCKED, GREEN, STRIPES
from game.games.snake.body import head_art
from game.language.messages import Text, msg
from game.rules.core import Player
from game.rules.snake import Snake
from game.sums.board_view import BoardView
from game.ui.canvas import Canvas
from game.ui.colours import PLAYER_COLOURS, SOFT
from game.ui.geometry import Box, around, columns

NAMES_HEIGHT, GAP = 68, 10
LEAST_BUBBLE = 110


def draw_team(
    canvas: Canvas,
    box: Box,
    state: Snake,
    names: Sequence[Text],
    face: Callable[[Player], Portrait],
) -> dict[Player, Box]:
    """Returns each player's card."""
    members, counts = box.cut_top(NAMES_HEIGHT, GAP)
    cards = card_boxes(members, len(names), GAP)
    for (player, card), name in zip(cards.items(), names, strict=True):
        canvas.panel(card)
        _draw_member(canvas, card, player, name, face(player))
    _draw_counts(canvas, counts, state)
    return cards


def _draw_member(canvas: Canvas, card: Box, player: Player, name: Text, face: Portrait) -> None:
    """Words take the name's place, if there is room for them."""
    size = min(72, card.width * 0.34)
    centre = card.x + 6 + size / 2, card.centery
    room = card.inset(left=size + 10, top=8, right=6, bottom=8)
    is_wide = card.width > NARROW_CARD
    if room.width < LEAST_BUBBLE:  # the board has no seats' marks, so the name needs none
        canvas.text(name, room, 21, PLAYER_COLOURS[player], align="left", wrap=True)
    elif face.words:
        bubble = room.inset(left=8)
        draw_bubble(canvas, face.words, bubble, centre, 21 if is_wide else 17)
    else:
        draw_name(canvas, room, player, name, 27 if is_wide else 21)
    draw_face(canvas, face, centre, size)


def _draw_counts(canvas: Canvas, box: Box, state: Snake) -> None:
    canvas.panel(box)
    green, blue, stray = columns(box.inflate(-56, 0), 3, 22)
    sample = _draw_count(canvas, green, msg("Greens"), len(state.green))
    canvas.slab(sample, GREEN, 9, 4)
    canvas.sprite(head_art(), sample.center, sample.width * 1.15)
    sample = _draw_count(canvas, blue, msg("Blues"), len(state.blue))
    canvas.sprite(BLOCKED, sample.move(0, 2).center, sample.width * 1.28)
    sample = _draw_count(canvas, stray, msg("Strays"), len(state.strays))
    canvas.slab(sample, GREEN, 9, 4)
    BoardView.stripe(canvas, sample, STRIPES)


def _draw_count(canvas: Canvas, cell: Box, label: Text, count: int) -> Box:
    """Returns the place for a sample of what is counted."""
    words = cell.inset(left=60)
    canvas.text(str(count), words.move(0, 14), 36, align="left")
    canvas.text(label, words.move(0, -20), 20, SOFT, bold=False, align="left")
    return around((cell.x + 24, cell.centery - 2), 48)
