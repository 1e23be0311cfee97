"""The clock, and a best score beside its cup."""

from game.language.messages import msg
from game.ui.canvas import Canvas
from game.ui.theme import GOLD, INK, PAPER, Point, around, edge_of
from game.views.pictograms import CUP

CLOCK = (
    f'<rect x="-20" y="-88" width="40" height="26" rx="8" fill="{GOLD}"/>'
    f'<circle cy="16" r="72" fill="{edge_of(PAPER)}"/><circle cy="8" r="72" fill="{PAPER}"/>'
    f'<path d="M0 8V-48A56 56 0 0 1 48 36z" fill="{GOLD}"/>'
    f'<path d="M0-40V8L30 26" fill="none" stroke="{INK}" stroke-width="12" '
    'stroke-linecap="round" stroke-linejoin="round"/>'
)


def draw_best(canvas: Canvas, centre: Point, best: int, size: float) -> None:
    words = msg("Best: {score}", score=best)
    box = around(centre, canvas.width_of(words, size) + 4, size * 1.5).move(size * 0.8, 0)
    canvas.sprite(CUP, (box.x - size * 0.9, box.centery), size * 1.4)
    canvas.text(words, box, size, GOLD)
