"""Stars that have been won, and the places of those that have not."""

from game.art.dice import in_a_row
from game.art.effects import draw_burst
from game.art.hexagons import corners
from game.ui.canvas import Canvas
from game.ui.colours import BUTTON, GOLD, SOFT, edge_of, mix
from game.ui.geometry import Point
from game.ui.motion import ease_out, phase, swell


def _star(fill: str, rim: str, width: int, drop: int) -> str:
    return (
        f'<polygon points="{corners(82, 43, count=10)}" transform="translate(0 {drop})" '
        f'fill="{fill}" stroke="{rim}" stroke-width="{width}" stroke-linejoin="round"/>'
    )


STAR = _star(edge_of(GOLD), edge_of(GOLD), 22, 12) + _star(GOLD, GOLD, 14, 2)
_NO_STAR = _star("none", mix(BUTTON, SOFT, 0.6), 16, 6)  # it shows on cream and on a dark floor


def draw_stars(canvas: Canvas, centre: Point, size: float, won: int, progress: float = 1) -> None:
    """Three in a row. Those that are won land one after another."""
    for number, place in enumerate(in_a_row(centre, 3, size * 1.02)):
        landing = phase(progress, number * 0.22, number * 0.22 + 0.4) if number < won else 0
        draw_star(canvas, place, size, landing)


def draw_star(canvas: Canvas, centre: Point, size: float, landing: float) -> None:
    """An empty place at 0, and a star that has landed on it at 1."""
    if landing < 1:
        canvas.sprite(_NO_STAR, centre, size)
    if landing:
        zoom = round(8 * (ease_out(landing) + 0.4 * swell(landing))) / 8
        canvas.sprite(STAR, centre, size, zoom=zoom)
        draw_burst(canvas, centre, size, 8, landing)
