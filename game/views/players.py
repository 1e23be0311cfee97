"""The players: their marks, their names and their score cards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.engine.setup import Setup, SumHelp
from game.language.messages import Text, msg
from game.rules.core import Player
from game.rules.sums import number_text
from game.ui.canvas import Canvas
from game.ui.theme import PANEL_RADIUS, PLAYER_COLOURS, SOFT, Box, columns
from game.views.hexagons import corners

LONGEST_SHOWN = 20
TEAM_COLOUR = "#7fdc6e"
NARROW_CARD = 240
FACE_ROOM = 1.1
HELP_LABELS = {
    SumHelp.WORK_IT_OUT: msg("Work it out"),
    SumHelp.SHOW_TOTAL: msg("Show the total"),
    SumHelp.QUICK: msg("Quick"),
}
_MARKS = {
    1: '<circle r="78"/>',
    2: '<path d="M0-98L98 0L0 98L-98 0z"/>',
    3: '<path d="M0-86L96 78H-96z"/>',
    4: f'<polygon points="{corners(104, 50, count=10)}" transform="translate(0 8)"/>',
}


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
    return dict(enumerate(columns(box, count, gap if count <= 2 else gap * 0.6), start=1))


def mark_art(player: Player, colour: str) -> str:
    return f'<g fill="{colour}">{_MARKS[player]}</g>'


def draw_name(
    canvas: Canvas, box: Box, player: Player, name: Text, size: float = 29, face: str = ""
) -> None:
    """A face comes before the mark, and takes `size * FACE_ROOM` of the width."""
    colour = PLAYER_COLOURS[player]
    if face:
        canvas.sprite(face, (box.x + size * 0.7, box.centery - size * 0.1), size * 2.3)
        canvas.sprite(mark_art(player, colour), (box.x + size * 1.9, box.centery), size * 0.6)
    else:
        canvas.sprite(mark_art(player, colour), (box.x + size / 2, box.centery), size * 0.95)
    indent = size * (1.25 + FACE_ROOM * bool(face))
    words = Box(box.x + indent, box.y, box.width - indent, box.height)
    canvas.text(name, words, size, colour, align="left", wrap=True)


def draw_card(
    canvas: Canvas, box: Box, player: Player | None, name: Text, standing: Standing, face: str = ""
) -> None:
    """With no player, it is the team's."""
    canvas.panel(box)
    if player and box.width < NARROW_CARD:
        _draw_narrow_card(canvas, box.inflate(-24, -16), player, name, standing, face)
        return
    inner = box.inflate(-44, -20)
    figure = Box(inner.x, inner.y, inner.width, 62)
    width = canvas.text(number_text(standing.figure), figure, 54, align="right")
    heading = Box(inner.x, inner.y + 4, inner.width - width - 10, 54)
    if player:
        draw_name(canvas, heading, player, name, face=face)
    else:
        canvas.text(name, heading, 29, TEAM_COLOUR, align="left", wrap=True)
    for number, (label, amount) in enumerate(reversed(standing.lines), start=1):
        line = Box(inner.x, inner.bottom - 2 - 31 * number, inner.width, 31)
        canvas.text(number_text(amount), line, 23, align="right")
        canvas.text(label, line.move_to(width=line.width - 54), 21, SOFT, bold=False, align="left")


def draw_team_card(
    canvas: Canvas, box: Box, names: Text, standing: Standing, faces: Sequence[str]
) -> None:
    canvas.panel(box)
    for place, face in enumerate(faces):
        canvas.sprite(face, (box.x + 56 + 68 * place, box.centery - 4), 96)
    taken = 16 + 68 * len(faces)
    draw_card(canvas, box.move_to(x=box.x + taken, width=box.width - taken), None, names, standing)


def _draw_narrow_card(
    canvas: Canvas, room: Box, player: Player, name: Text, standing: Standing, face: str
) -> None:
    draw_name(canvas, room.move_to(height=42), player, name, 21)
    figure = Box(room.x, room.y + 42, room.width, 46)
    if face:
        canvas.sprite(face, (room.x + 20, figure.centery - 3), 56)
    canvas.text(
        number_text(standing.figure),
        figure.move_to(x=room.x + 46, width=room.width - 46),
        46,
        align="right",
    )
    for number, (label, amount) in enumerate(reversed(standing.lines), start=1):
        line = Box(room.x, room.bottom - 21 * number, room.width, 21)
        width = canvas.text(number_text(amount), line, 17, align="right")
        words = line.move_to(width=line.width - width - 6)
        canvas.text(label, words, 17, SOFT, bold=False, align="left")


def draw_turn_frame(canvas: Canvas, box: Box, player: Player) -> None:
    canvas.outline(box.inflate(4, 4), PLAYER_COLOURS[player], PANEL_RADIUS + 2)
