"""Over the desk: the score, the best, the rolls or the time left, and the numbers to find."""

from game.art.dice import die_art, in_a_row
from game.art.pictograms import CUP
from game.language.messages import Text, msg
from game.solo.desk_scene import FOUND
from game.solo.rush.rules import ROLLS, Rush
from game.sums.layout import SCORES
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PAPER, SOFT, TABLE, edge_of
from game.ui.geometry import Box, Point, around

CLOCK = (
    f'<rect x="-20" y="-88" width="40" height="26" rx="8" fill="{GOLD}"/>'
    f'<circle cy="16" r="72" fill="{edge_of(PAPER)}"/><circle cy="8" r="72" fill="{PAPER}"/>'
    f'<path d="M0 8V-48A56 56 0 0 1 48 36z" fill="{GOLD}"/>'
    f'<path d="M0-40V8L30 26" fill="none" stroke="{INK}" stroke-width="12" '
    'stroke-linecap="round" stroke-linejoin="round"/>'
)


SCORE = Box(SCORES.x + 104, SCORES.y + 14, 160, 72)
LEFT = Box(SCORES.right - 116, SCORE.y, 104, SCORE.height)
SCORE_PLACE = (SCORE.x + 50, SCORE.centery)
WIDEST_SLOT = 50


def draw_best(canvas: Canvas, centre: Point, best: int, size: float) -> None:
    words = msg("Best: {score}", score=best)
    box = around(centre, canvas.width_of(words, size) + 4, size * 1.5).move(size * 0.8, 0)
    canvas.sprite(CUP, (box.x - size * 0.9, box.centery), size * 1.4)
    canvas.text(words, box, size, GOLD)


def draw_panel(
    canvas: Canvas, rush: Rush, face: str, score: int, best: int, seconds: int | None
) -> None:
    canvas.panel(SCORES)
    canvas.sprite(face, (SCORES.x + 56, SCORE.centery - 4), 96)
    canvas.text(str(score), SCORE, 58, GOLD if score > best > 0 else PAPER, align="left")
    if best:
        draw_best(canvas, (SCORES.x + 352, SCORE.centery), max(best, score), 21)
    left: Text
    if seconds is None:
        art, left = die_art(5, -10), msg("{number}/{count}", number=rush.rolls, count=ROLLS)
    else:
        art, left = CLOCK, f"{seconds // 60}:{seconds % 60:02}"
    canvas.sprite(art, (LEFT.x - 22, LEFT.centery), 46)
    canvas.text(left, LEFT, 34)
    with canvas.in_order(SCORES):
        _draw_slots(canvas, rush)


def _draw_slots(canvas: Canvas, rush: Rush) -> None:
    """One for each number, from the smallest up, so that a gap says where to look."""
    numbers, left = sorted(rush.numbers), rush.numbers_left
    pitch = min(WIDEST_SLOT, (SCORES.width - 32) / len(numbers))
    places = in_a_row((SCORES.centerx, SCORES.bottom - 34), len(numbers), pitch)
    for number, place in zip(numbers, places, strict=True):
        slot, is_left = around(place, pitch - 6, 44), number in left
        canvas.rounded(slot, TABLE if is_left else FOUND, 10)
        canvas.text("?" if is_left else str(number), slot, 25, SOFT if is_left else INK)
