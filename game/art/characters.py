"""A seat's character, large and standing: how it feels, where it looks and what it says."""

import math
from typing import NamedTuple

from game.art.bodies import CROWN, Die, Pose, figure_art, top_of
from game.art.expressions import AHEAD, Gaze
from game.art.shapes import at, oval, patch
from game.engine.computer import Level
from game.engine.reactions import Mood
from game.language.messages import Text
from game.ui.canvas import Canvas
from game.ui.colours import BLACK, INK, PAPER
from game.ui.geometry import Box, Point
from game.ui.mirroring import directional
from game.ui.motion import bounce, swell, wobble

TAIL_REACH = 38
_SHADOW = oval(0, 0, 96, 15, BLACK, 0.2)
_TAIL = patch("M0-36L100 0L0 36Z", PAPER)
_POSES = {
    Mood.THINKING: Pose.THINK,
    Mood.GLAD: Pose.CHEER,
    Mood.STARTLED: Pose.SHRUG,
    Mood.PLEASED: Pose.PROUD,
    Mood.WORRIED: Pose.FRET,
}


class Character(NamedTuple):
    """At a table, `PlayArea.character(player)` gives it as it is just now."""

    who: Die | Level
    mood: Mood = Mood.CALM
    pose: Pose | None = None  # if not the one that goes with its mood
    is_blinking: bool = False
    words: Text = ""
    hopping: float = 1.0  # each is the progress of a motion
    shaking: float = 1.0
    crowning: float = 0.0  # the crown falls, and stays


def draw_character(
    canvas: Canvas,
    character: Character,
    feet: Point,
    height: float,
    looks_at: Point | None = None,
    zoom: float = 1,
) -> None:
    """It fills a square of this height, hat and raised arms included, that stands on `feet`.

    `looks_at` is in the same terms as `feet`: for a point inside a box that keeps its order, pass
    `canvas.mirroring.carried(point, box)`. Its words are drawn apart, by `draw_bubble`.
    `zoom` is for motion, as with a sprite.
    """
    who, mood = character.who, character.mood
    if character.crowning and isinstance(who, Die):
        who = Die(who.colour)
    full_height, height = height, height * zoom
    lift = 0.14 * height * swell(character.hopping)
    x = feet[0] + 0.05 * height * wobble(character.shaking)
    y = feet[1] - 0.48 * height - lift
    gaze = _gaze((looks_at[0] - x) * canvas.mirroring.way, looks_at[1] - y) if looks_at else AHEAD
    pose = character.pose or _POSES.get(mood, Pose.REST)
    canvas.sprite(_SHADOW, feet, full_height * 0.62, zoom=zoom)
    canvas.sprite(
        figure_art(who, mood, pose, gaze, character.is_blinking), (x, y), full_height, zoom=zoom
    )
    if character.crowning:
        seat = y + height * (top_of(who) / 200 - 0.1)
        canvas.sprite(CROWN, (x, seat - height * bounce(character.crowning, 1)), full_height / 2)


def _gaze(across: float, down: float) -> Gaze:
    """One of a few, so that its picture is seldom made again."""
    turn = math.atan2(down, across)
    return round(2 * math.cos(turn)), round(2 * math.sin(turn))


def draw_bubble(canvas: Canvas, words: Text, room: Box, speaker: Point, size: float = 21) -> None:
    """It takes what it needs of `room`, at the end that is nearest to the speaker."""
    if not words:
        return
    width = min(room.width, canvas.width_of(words, size) + 32)
    box = room.move_to(x=min(max(speaker[0] - width / 2, room.x), room.right - width), width=width)
    x = min(max(speaker[0], box.x + 20), box.right - 20)
    y = min(max(speaker[1], box.y + 12), box.bottom - 12)
    turn = round(math.degrees(math.atan2(speaker[1] - y, speaker[0] - x)) / 15) * 15
    canvas.slab(box, PAPER, 18, 3)
    canvas.sprite(directional(at(0, 0, _TAIL, turn=turn)), (x, y), 2 * TAIL_REACH)
    canvas.text(words, box.inflate(-18, -2), size, INK, wrap=True, aloud=True)
