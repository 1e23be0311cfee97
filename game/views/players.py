"""The players: their marks, their names and their score cards."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from game.engine.setup import Setup
from game.language.messages import Text
from game.rules.core import Player
from game.rules.sums import number_text
from game.ui.canvas import Canvas
from game.ui.theme import PANEL_RADIUS, PLAYER_COLOURS, SOFT, Box, columns

LONGEST_SHOWN = 20


class Standing(NamedTuple):
    """How a player stands: the figure that decides the game, and the lines that explain it."""

    figure: int
    lines: tuple[tuple[Text, int], ...]


def shortened(name: str) -> str:
    """Short enough for a sentence. A record may hold a longer name, which it keeps."""
    return name if len(name) <= LONGEST_SHOWN else name[: LONGEST_SHOWN - 1] + "…"


def shown_names(setup: Setup) -> tuple[Text, ...]:
    seats = tuple(replace(seat, name=shortened(seat.name)) for seat in setup.seats)
    return replace(setup, seats=seats).labels


def card_boxes(box: Box, count: int, gap: float = 18) -> dict[Player, Box]:
    return dict(enumerate(columns(box, count, gap), start=1))


@cache
def mark_art(player: Player, colour: str) -> str:
    """Player 1's circle or player 2's diamond."""
    if player == 1:
        return f'<circle r="78" fill="{colour}"/>'
    return f'<path d="M0-98L98 0L0 98L-98 0z" fill="{colour}"/>'


def draw_name(canvas: Canvas, box: Box, player: Player, name: Text, size: float = 29) -> None:
    colour = PLAYER_COLOURS[player]
    canvas.sprite(mark_art(player, colour), (box.x + size / 2, box.centery), size * 0.95)
    indent = size * 1.25
    words = Box(box.x + indent, box.y, box.width - indent, box.height)
    canvas.text(name, words, size, colour, align="left", wrap=True)


def draw_card(canvas: Canvas, box: Box, player: Player, name: Text, standing: Standing) -> None:
    canvas.panel(box)
    inner = box.inflate(-44, -20)
    figure = Box(inner.x, inner.y, inner.width, 62)
    width = canvas.text(number_text(standing.figure), figure, 54, align="right")
    draw_name(canvas, Box(inner.x, inner.y + 4, inner.width - width - 10, 54), player, name)
    for number, (label, amount) in enumerate(reversed(standing.lines), start=1):
        line = Box(inner.x, inner.bottom - 2 - 31 * number, inner.width, 31)
        canvas.text(number_text(amount), line, 23, align="right")
        canvas.text(label, line.move_to(width=line.width - 54), 21, SOFT, bold=False, align="left")


def draw_turn_frame(canvas: Canvas, box: Box, player: Player) -> None:
    canvas.outline(box.inflate(4, 4), PLAYER_COLOURS[player], PANEL_RADIUS + 2)
