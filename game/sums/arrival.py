"""How a square is taken: its tile flies there from the sum, squashes, settles and spreads."""

from typing import NamedTuple

from game.art.effects import draw_trail, on_arc, squashed
from game.language.messages import Text, msg
from game.play.moments import Size, schedule
from game.rules.claiming import ClaimingState
from game.rules.grid import Square
from game.rules.sums import Sum
from game.scene.base import Scene
from game.sums.board_view import BoardView
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Point, around
from game.ui.motion import between, ease_both, swell

FLIGHT, SETTLING, SPREAD = "flight", "settling", "spread"
FLIGHT_SECONDS, SETTLING_SECONDS = 0.34, 0.2
SPREAD_SECONDS = {Size.SMALL: 0.7, Size.MIDDLE: 0.9, Size.LARGE: 1.2}
THREE_SIXES = Sum((6, 6, 6))
RARE = 0.095  # the chance of a roll that makes the number


class Cheer(NamedTuple):
    """What a move that has gained something deserves."""

    size: Size = Size.SMALL
    sound: str = "claim"
    shout: Text = ""


JOIN = Cheer(Size.MIDDLE, "join", msg("Joined!"))


def cheer_for_sum(rolled: ClaimingState, made: Sum, square: Square) -> Cheer:
    if made == THREE_SIXES:
        return Cheer(Size.LARGE, "lead", msg("Three sixes!"))
    if rolled.chance_of(square) < RARE:
        number = rolled.options.board[square]
        return Cheer(Size.MIDDLE, "capture", msg("A rare {number}!", number=number))
    return Cheer()


def start_arrival(scene: Scene, size: Size) -> None:
    steps = schedule(scene).then(FLIGHT, FLIGHT_SECONDS).then(SETTLING, SETTLING_SECONDS)
    steps.start(SPREAD, SPREAD_SECONDS[size])


def draw_tile_on_its_way(
    canvas: Canvas, scene: Scene, view: BoardView, colour: str, start: Point, cell: Box
) -> Box:
    """It is largest at the top of its arc. Returns its face, for the caller to draw on."""
    flown = ease_both(scene.motion.progress(FLIGHT))
    if flown < 1:
        draw_trail(canvas, start, cell.center, flown)
        face = around(on_arc(start, cell.center, flown), *cell.size)
        face = face.scale_by(between(0.8, 1, flown) + 0.35 * swell(flown))
    else:
        face = squashed(cell, scene.motion.progress(SETTLING))
    view.tile(canvas, face, colour)
    return face
