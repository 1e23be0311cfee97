"""The team beside the board, with its greens and its blues counted."""

from collections.abc import Sequence

from game.art.furniture import draw_plate
from game.art.scoreboard import Entry, draw_team, team_plate
from game.games.snake.board import BLUE
from game.language.messages import msg
from game.ui.canvas import Canvas
from game.ui.colours import WHITE
from game.ui.geometry import Box, Point


def draw_counts(
    canvas: Canvas, box: Box, members: Sequence[Entry], blues: int, looks_at: Point
) -> None:
    """Each member's score is the team's greens."""
    plate, _ = box.inset(bottom=box.bottom - team_plate(box).y + 12).cut_bottom(44)
    plate, _ = plate.cut_right(team_plate(box).width)
    draw_plate(canvas, plate, BLUE, 18)
    count, label = plate.inflate(-20, 0).cut_right(44, gap=4)
    canvas.text(msg("Blues"), label, 23, WHITE)
    canvas.text(str(blues), count, 34, WHITE)
    draw_team(canvas, box, members, msg("Greens"), looks_at)
