"""How a good move lands and a win is celebrated: rings, sparks, flying numbers and confetti."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from game.language.messages import Text
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, WHITE
from game.ui.geometry import STAGE, Box, Point, around
from game.ui.motion import between, ease_both, ease_out, phase, spring, swell

CONFETTI_COLOURS = ("#e8453c", "#ff9233", "#ffdc4a", "#ff9fcf", "#58c84d", "#27d3c3", "#a468ef")
CONFETTI_SECONDS = 1.5
PIECE = '<rect x="-70" y="-40" width="140" height="80" rx="20" fill="{}" transform="rotate({})"/>'
SPARK = '<path d="M0-95Q14-14 95 0Q14 14 0 95Q-14 14-95 0Q-14-14 0-95z" fill="{}"/>'
STARS = (SPARK.format(GOLD), SPARK.format(WHITE), SPARK.format("#ff9233"))  # that shows on cream
CONFETTI = (*STARS, *(PIECE.format(c, 50 * n) for n, c in enumerate(CONFETTI_COLOURS)))

GOLDEN_ANGLE = 2.39996  # steps of it never line up, so a scatter needs no randomness
GREATEST = 3  # strength
TRAIL_DOTS = 7
FIREWORKS = 9  # in five seconds, so fewer than three a second
SHOUT_WIDTH = 560
_RING = '<circle r="92" fill="none" stroke="{}" stroke-width="{}"/>'
_DOT = f'<circle r="80" fill="{GOLD}"/>'


def draw_burst(canvas: Canvas, centre: Point, reach: float, count: int, progress: float) -> None:
    if not 0 < progress < 1:
        return
    zoom = round(swell(progress) * 8) / 8
    for number in range(count):
        angle = math.tau * (number + 0.5) / count
        distance = reach * between(0.3, 1 if number % 2 else 0.75, ease_out(progress))
        at = (centre[0] + math.cos(angle) * distance, centre[1] + math.sin(angle) * distance)
        canvas.sprite(SPARK.format(WHITE if number % 2 else GOLD), at, 36, zoom=zoom)


def draw_particles(
    canvas: Canvas, arts: Sequence[str], centre: Point, reach: float, count: int, progress: float
) -> None:
    """Small sprites, taken in turn, that are flung up and out, and fade as they fall."""
    if not 0 < progress < 1:
        return
    flung, fallen = ease_out(progress), 0.7 * reach * progress**2
    opacity = 1 - phase(progress, 0.65, 1)
    for number in range(count):
        angle, distance = number * GOLDEN_ANGLE, reach * math.sqrt((number + 2) / (count + 1))
        x = centre[0] + math.cos(angle) * distance * flung
        y = centre[1] + (math.sin(angle) - 0.4) * distance * flung + fallen
        canvas.sprite(arts[number % len(arts)], (x, y), 22 + 8 * (number % 3), opacity=opacity)


@contextmanager
def shifted(canvas: Canvas, by: Point) -> Iterator[None]:
    """Moves the picture of what is drawn inside, with nothing drawn anew. Targets stay put."""
    begun = len(canvas.strokes)
    yield
    across, down = (round(length * canvas.scale) for length in by)
    if across or down:
        canvas.strokes[begun:] = [
            ((x + across, y + down, width, height), source, opacity)
            for (x, y, width, height), source, opacity in canvas.strokes[begun:]
        ]


def draw_confetti(canvas: Canvas, progress: float) -> None:
    """Over a whole screen."""
    draw_particles(canvas, CONFETTI, STAGE.move(0, -120).center, 560, 44, progress)


def draw_fireworks(canvas: Canvas, progress: float) -> None:
    """Across the sky, one after another, over falling confetti."""
    for number in range(FIREWORKS):
        start = 0.75 * number / FIREWORKS
        if 0 < (burst := phase(progress, start, start + 0.25)) < 1:
            x, y = 520 + number * 283 % 720, 110 + number * 97 % 200
            spark, fade = SPARK.format(CONFETTI_COLOURS[number % 7]), 1 - phase(burst, 0.6, 1)
            for ray in range(20):
                angle, reach = math.tau * ray / 20, (170, 110)[ray % 2] * ease_out(burst)
                at = x + math.cos(angle) * reach, y + math.sin(angle) * reach + 50 * burst**2
                canvas.sprite(STARS[1] if ray % 2 else spark, at, (48, 30)[ray % 2], opacity=fade)
    for start in (0, 0.3, 0.6):
        draw_confetti(canvas, phase(progress, start, start + 0.4))


def squashed(box: Box, progress: float) -> Box:
    """Flattened as it hits the table, and then back to its shape."""
    squash = 0.2 * math.sin(progress * math.tau) * (1 - progress)
    return box.scale_by(1 + squash, 1 - squash).move(0, box.height * squash / 2)


def draw_impact(
    canvas: Canvas, centre: Point, size: float, progress: float, strength: int = 1
) -> None:
    """Round something of this size. Each step of strength adds a ring, and reaches further."""
    if not 0 < progress < 1:
        return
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
    """A word or two that springs up, and is gone when the moment is over."""
    if 0 < progress < 1:
        size, risen = 44 + 14 * min(strength, GREATEST), spring(phase(progress, 0, 0.5))
        box = around(centre, SHOUT_WIDTH, size * 1.4).move(0, 50 * (1 - risen))
        canvas.outlined_text(text, box, size, GOLD)
