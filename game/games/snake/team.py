"""The team beside the board, with its greens and its blues counted."""

from collections.abc import Sequence

from game.art.furniture import draw_plate
from game.art.scoreboard import Entry, draw_team, team_plate
from game.games.snake.board import BLOCKED
from game.language.messages import msg
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER
from game.ui.geometry import Box, Point


def draw_counts(
    canvas: Canvas, box: Box, members: Sequence[Entry], blues: int, looks_at: Point
) -> None:
    """Each member's score is the team's greens. The blues have a block's picture, being nobody."""
    plate, _ = box.inset(bottom=box.bottom - team_plate(box).y + 12).cut_bottom(44)
    plate, _ = plate.cut_right(team_plate(box).width)
    draw_plate(canvas, plate, PAPER, 18)
    picture, words = plate.inflate(-14, 0).cut_left(40, gap=2)
    count, label = words.cut_right(34, gap=2)
    canvas.sprite(BLOCKED, picture.center, picture.width)
    canvas.text(msg("Blues"), label, 23, INK)
    canvas.text(str(blues), count, 32, INK)
    draw_team(canvas, box, members, msg("Greens"), looks_at)
