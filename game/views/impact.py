"""How a good move lands: rings and sparks, a number that flies to the score, and a shout."""

import math

from game.language.messages import Text
from game.ui.canvas import Canvas
from game.ui.motion import between, bounce, ease_both, ease_out, phase, swell
from game.ui.theme import GOLD, WHITE, Box, Point, around
from game.views.sparkles import draw_burst

GREATEST = 3  # strength
TRAIL_DOTS = 7
_RING = '<circle r="92" fill="none" stroke="{}" stroke-width="{}"/>'
_DOT = f'<circle r="80" fill="{GOLD}"/>'


def squashed(box: Box, progress: float) -> Box:
    """Flattened as it hits the table, and then back to its shape."""
    squash = 0.2 * math.sin(progress * math.tau) * (1 - progress)
    return box.scale_by(1 + squash, 1 - squash).move(0, box.height * squash / 2)


def draw_impact(
    canvas: Canvas, centre: Point, size: float, progress: float, strength: int = 1
) -> None:
    """Round something of this size. Each step of strength adds a ring, and reaches further."""
    strength = min(strength, GREATEST)
    for ring in range(strength):
        spread = phase(progress, 0.12 * ring, 0.6 + 0.12 * ring)
        if 0 < spread < 1:
            art = _RING.format(GOLD, 5) if ring % 2 else _RING.format(WHITE, 7)
            zoom = round(between(0.5, 1 + 0.35 * ring, ease_out(spread)) * 16) / 16
            canvas.sprite(art, centre, size * 2, zoom=zoom, opacity=1 - spread**2)
    draw_burst(canvas, centre, size * (0.7 + 0.35 * strength), 2 + 4 * strength, progress)


def on_arc(start: Point, end: Point, share: float) -> Point:
    return between(start[0], end[0], share), between(start[1], end[1], share) - swell(share) * 70


def draw_trail(canvas: Canvas, start: Point, end: Point, share: float) -> None:
    """Dots behind something that is this far along its arc."""
    for dot in range(1, TRAIL_DOTS + 1):
        if (behind := share - 0.06 * dot) > 0 and share < 1:
            canvas.sprite(_DOT, on_arc(start, end, behind), 13, opacity=1 - dot / (TRAIL_DOTS + 1))


def draw_flying_number(
    canvas: Canvas, text: Text, start: Point, end: Point, progress: float
) -> None:
    if 0 < progress < 1:
        share = ease_both(progress)
        draw_trail(canvas, start, end, share)
        canvas.outlined_text(text, around(on_arc(start, end, share), 160, 70), 52, GOLD)


def draw_shout(
    canvas: Canvas, text: Text, centre: Point, progress: float, strength: int = 1
) -> None:
    """A word or two that drops in, hops, and is gone when the moment is over."""
    if 0 < progress < 1:
        size, height = 44 + 12 * min(strength, GREATEST), bounce(phase(progress, 0, 0.45), 1)
        canvas.outlined_text(
            text, around(centre, 560, size * 1.4).move(0, -36 * height), size, GOLD
        )
