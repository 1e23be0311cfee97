"""A player's face as it is just now, and what they are saying."""

from typing import NamedTuple

from game.language.messages import Text
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER
from game.ui.geometry import Box, Point
from game.ui.mirroring import directional
from game.ui.motion import swell, wobble

TAIL = 26
_TAIL_TO_LEFT = directional(f'<path d="M90-62V62L-90 0z" fill="{PAPER}"/>')
_TAIL_UP = f'<path d="M-62 90H62L0-90z" fill="{PAPER}"/>'


class Portrait(NamedTuple):
    art: str
    words: Text = ""
    hopping: float = 1.0  # each is the progress of a motion
    shaking: float = 1.0


def draw_face(canvas: Canvas, portrait: Portrait, centre: Point, size: float) -> None:
    x = centre[0] + 0.07 * size * wobble(portrait.shaking)
    y = centre[1] - 0.16 * size * swell(portrait.hopping)
    zoom = 1 + 0.12 * max(swell(portrait.hopping), swell(portrait.shaking))
    canvas.sprite(portrait.art, (x, y), size, zoom=zoom)


def draw_bubble(canvas: Canvas, words: Text, room: Box, face: Point, size: float = 20) -> None:
    """`room` lies below the face or to its right. The bubble takes as much of it as it needs."""
    box = room.move_to(width=min(room.width, canvas.width_of(words, size) + 32))
    if face[0] < room.x:
        y = min(max(face[1], box.y + 20), box.bottom - 20)
        canvas.sprite(_TAIL_TO_LEFT, (box.x - TAIL * 0.2, y), TAIL)
    else:
        canvas.sprite(_TAIL_UP, (min(face[0] + 34, box.right - 22), box.y - TAIL * 0.2), TAIL)
    canvas.rounded(box, PAPER, 16)
    canvas.text(words, box.inflate(-14, -2), size, INK, wrap=True, aloud=True)
