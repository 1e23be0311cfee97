"""The tug of war over the trays: two characters, the rope, its star and the steps under it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.art.bodies import Die, Pose, figure_art, hauling_hand
from game.art.effects import draw_impact
from game.art.pictograms import STAR
from game.art.players import mark_art
from game.art.shapes import at, disc, line, oval
from game.engine.computer import Level
from game.engine.reactions import Mood
from game.rules.core import Player
from game.solo.duel.rules import PLAYERS, STEPS
from game.ui.canvas import Canvas
from game.ui.colours import BLACK, INK, WHITE
from game.ui.geometry import STAGE, Box, Point

GROUND, HEIGHT = 296, 196  # where they stand, and how tall they are
APART, STEP, DRAG = 456, 72, 9  # each from the middle; how far a step moves the star, and them
STAR_LEVEL, MARKS_LEVEL = 226, 279
LEANING_SHARE = 0.66  # of its sprite, which leaves a figure room to lean
BAND = Box(0, 160, STAGE.width, 140)  # which holds the rope
HEEL, SOLE = 30, 96  # in a figure's square: the point about which it leans
TAIL = 150
_SHADOW = oval(0, 0, 96, 15, BLACK, 0.2)
_MIDDLE = disc(0, 0, 96, INK) + disc(0, 0, 78, WHITE)


class Hauler(NamedTuple):
    who: Die | Level
    mood: Mood
    lean: int  # degrees away from the other; below zero they are being pulled over
    shiver: float = 0


def way_of(player: Player) -> int:
    """Towards their own end of the rope."""
    return -1 if player == 1 else 1


def star_at(steps: float) -> Point:
    """`steps` are to the right."""
    return STAGE.centerx + STEP * steps, STAR_LEVEL


def draw_tug(canvas: Canvas, haulers: Sequence[Hauler], steps: float, jolt: float) -> None:
    """`jolt` is the progress of the last pull."""
    canvas.still(_draw_marks)
    feet = [STAGE.centerx + APART * way_of(player) + DRAG * steps for player in PLAYERS]
    placed = list(zip(PLAYERS, haulers, feet, strict=True))
    left, right = (_hand(player, hauler, x) for player, hauler, x in placed)
    canvas.drawing(_rope(left, right, star_at(steps)), BAND)
    for player, hauler, x in placed:
        canvas.sprite(_SHADOW, (x, GROUND), HEIGHT * 0.7)
        art = _leaning(player, hauler.who, hauler.mood, hauler.lean)
        canvas.sprite(art, (x + hauler.shiver, GROUND - 0.48 * HEIGHT), HEIGHT / LEANING_SHARE)
    draw_impact(canvas, star_at(steps), 70, jolt)
    canvas.sprite(STAR, star_at(steps), 84)


def _draw_marks(canvas: Canvas) -> None:
    """Each side's have its shape as well as its colour. The last, which wins, is larger."""
    canvas.sprite(_MIDDLE, (STAGE.centerx, MARKS_LEVEL), 24)
    for player in PLAYERS:
        art = _MIDDLE + at(0, 0, mark_art(player, canvas.seats.of(player).plate), 0.72)
        for step in range(1, STEPS + 1):
            x, _ = star_at(step * way_of(player))
            canvas.sprite(art, (x, MARKS_LEVEL), 40 if step == STEPS else 28)


@lru_cache(maxsize=64)
def _leaning(player: Player, who: Die | Level, mood: Mood, lean: int) -> str:
    way = way_of(player)
    pose = Pose.HAUL_LEFT if way < 0 else Pose.HAUL_RIGHT
    figure = figure_art(who, mood, pose, (-2 * way, 1), False)
    turn = f"rotate({lean * way} {HEEL * way} {SOLE})"
    return f'<g transform="scale({LEANING_SHARE}) {turn}">{figure}</g>'


def _hand(player: Player, hauler: Hauler, feet: float) -> Point:
    """The one in front, which the lean swings about the heel."""
    (across, down), turn, scale = hauling_hand(hauler.who), math.radians(hauler.lean), HEIGHT / 200
    ahead = (across + HEEL) * math.cos(turn) - (SOLE - down) * math.sin(turn) - HEEL
    above = (across + HEEL) * math.sin(turn) + (SOLE - down) * math.cos(turn)
    return feet - way_of(player) * ahead * scale, GROUND - above * scale


def _rope(left: Point, right: Point, star: Point) -> str:
    """Its twists are counted from the star, so that they travel with it."""
    halves = [
        f"M{star[0]:.0f} {star[1]}L{x:.0f} {y:.0f}l{way * TAIL * 0.6:.0f} 8"
        f"Q{x + way * TAIL:.0f} {y + 12:.0f} {x + way * TAIL:.0f} {GROUND - 22}"
        f"q0 14 {way * 40} 14"
        for way, (x, y) in ((-1, left), (1, right))
    ]
    strands = (("#5b3717", 16, ""), ("#c9964f", 10, ""), ("#f0cf92", 9, 'stroke-dasharray="5 15"'))
    return "".join(
        line(half, colour, width, more=more) for colour, width, more in strands for half in halves
    )
