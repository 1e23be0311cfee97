"""The players: their marks, their names and their score cards."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from game.art.hexagons import corners
from game.art.portraits import Portrait, draw_bubble, draw_face
from game.engine.setup import Setup, SumHelp
from game.language.messages import Text, msg
from game.language.scripts.letters import clipped
from game.rules.core import Player
from game.rules.sums import number_text
from game.ui.canvas import Canvas
from game.ui.colours import SOFT
from game.ui.geometry import Box, Point, columns

LONGEST_SHOWN = 20
TEAM_COLOUR = "#7fdc6e"
NARROW_CARD = 210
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
    return name if len(name) <= LONGEST_SHOWN else clipped(name, LONGEST_SHOWN - 1) + "…"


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
    colour = canvas.seats.of(player).bright
    if face:
        canvas.sprite(face, (box.x + size * 0.7, box.centery - size * 0.1), size * 2.3)
        canvas.sprite(mark_art(player, colour), (box.x + size * 1.9, box.centery), size * 0.6)
    else:
        canvas.sprite(mark_art(player, colour), (box.x + size / 2, box.centery), size * 0.95)
    indent = size * (1.25 + FACE_ROOM * bool(face))
    words = box.inset(left=indent)
    canvas.text(name, words, size, colour, align="left", wrap=True)


def figure_place(card: Box) -> Point:
    return card.x + (100 if card.width < NARROW_CARD else 146), card.y + 72


def draw_heading(
    canvas: Canvas, card: Box, player: Player, name: Text, figure: int, face: Portrait
) -> Point:
    """The top 100 units of a player's card. Returns the middle of the face."""
    if card.width < NARROW_CARD:
        centre, size, indent = (card.x + 42, card.y + 72), 66.0, 78.0
        heading = card.inset(left=12, top=4, right=10).move_to(height=40)
        draw_name(canvas, heading, player, name, 21)
    else:
        size = min(100, card.width * 0.4)
        centre, indent = (card.x + 10 + size / 2, card.y + 52), size + 16
        heading = card.inset(left=indent, top=6, right=12).move_to(height=42)
        draw_name(canvas, heading, player, name, size * 0.27)
    score = card.inset(left=indent, top=46, right=10).move_to(height=52)
    canvas.text(number_text(figure), score, 48, align="left")
    draw_face(canvas, face, centre, size)
    return centre


def draw_card(
    canvas: Canvas, box: Box, player: Player, name: Text, standing: Standing, face: Portrait
) -> None:
    """While its player speaks, the words lie over the lines that explain the figure."""
    canvas.panel(box)
    centre = draw_heading(canvas, box, player, name, standing.figure, face)
    foot, _ = box.inset(left=8, right=8, bottom=6).cut_bottom(46)
    is_narrow = box.width < NARROW_CARD
    if face.words:
        draw_bubble(canvas, face.words, foot, centre, 17 if is_narrow else 21)
    else:
        _draw_lines(
            canvas, foot.inflate(-8 if is_narrow else -28, 0), standing, 17 if is_narrow else 20
        )


def draw_team_card(
    canvas: Canvas, box: Box, names: Text, standing: Standing, faces: Sequence[Portrait]
) -> None:
    canvas.panel(box)
    for place, face in enumerate(faces):
        draw_face(canvas, face, (box.x + 58 + 80 * place, box.centery - 4), 92)
    taken = 20 + 80 * len(faces)
    room = box.inset(left=taken).inflate(-44, -20)
    width = canvas.text(number_text(standing.figure), room.move_to(height=62), 54, align="right")
    heading = room.inset(top=4, right=width + 10).move_to(height=54)
    canvas.text(names, heading, 29, TEAM_COLOUR, align="left", wrap=True)
    lines, _ = room.inset(bottom=2).cut_bottom(62)
    _draw_lines(canvas, lines, standing, 22)


def _draw_lines(canvas: Canvas, box: Box, standing: Standing, size: float) -> None:
    for number, (label, amount) in enumerate(reversed(standing.lines), start=1):
        line = Box(box.x, box.bottom - box.height / 2 * number, box.width, box.height / 2)
        width = canvas.text(number_text(amount), line, size, align="right")
        words = line.move_to(width=line.width - width - 6)
        canvas.text(label, words, size, SOFT, bold=False, align="left")
