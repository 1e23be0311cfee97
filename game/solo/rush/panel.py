"""Over the desk: the score, the best, the rolls or the time left, and the numbers to find."""

from game.art.dice import die_art, in_a_row
from game.art.furniture import draw_plate
from game.art.pictograms import CLOCK, CUP
from game.language.messages import Text, msg
from game.solo.rush.rules import ROLLS, Rush
from game.sums.layout import SCORES
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, INK, PAPER
from game.ui.geometry import Point, around

STAND, _BESIDE = SCORES.cut_left(186)
SLOTS, _PLATES = _BESIDE.cut_bottom(52, gap=18)
LEFT, SCORE = _PLATES.cut_bottom(116)[0].cut_right(150, gap=14)
WIDEST_SLOT = 56


def draw_best(canvas: Canvas, centre: Point, best: int, size: float, ink: str = GOLD) -> None:
    words = msg("Best: {score}", score=best)
    box = around(centre, canvas.width_of(words, size) + 4, size * 1.5).move(size * 0.8, 0)
    canvas.sprite(CUP, (box.x - size * 0.9, box.centery), size * 1.4)
    canvas.text(words, box, size, ink)


def draw_panel(canvas: Canvas, rush: Rush, score: int, best: int, seconds: int | None) -> None:
    _draw_score(canvas, score, best)
    left: Text
    if seconds is None:
        art, left = die_art(5, -10), msg("{number}/{count}", number=rush.rolls, count=ROLLS)
    else:
        art, left = CLOCK, f"{seconds // 60}:{seconds % 60:02}"
    draw_plate(canvas, LEFT, canvas.seats.of(1).plate)
    picture, figure = LEFT.inflate(-16, -12).cut_top(56)
    canvas.sprite(art, picture.center, 54)
    canvas.text(left, figure, 40, canvas.seats.of(1).plate_ink)
    with canvas.in_order(SLOTS):
        _draw_slots(canvas, rush)


def _draw_score(canvas: Canvas, score: int, best: int) -> None:
    draw_plate(canvas, SCORE, GOLD if score > best > 0 else PAPER)
    figure = SCORE.inflate(-20, -12)
    if best:
        line, figure = figure.cut_bottom(32)
        draw_best(canvas, line.center, max(best, score), 20, INK)
    canvas.text(str(score), figure, figure.height * 0.85, INK)


def _draw_slots(canvas: Canvas, rush: Rush) -> None:
    """One for each number, from the smallest up, so that a gap says where to look."""
    numbers, left, colours = sorted(rush.numbers), rush.numbers_left, canvas.seats.of(1)
    pitch = min(WIDEST_SLOT, (SLOTS.width - 14) / len(numbers))
    draw_plate(canvas, SLOTS.centred(width=pitch * len(numbers) + 14), colours.plate, 16)
    for number, place in zip(numbers, in_a_row(SLOTS.center, len(numbers), pitch), strict=True):
        slot, is_left = around(place, pitch - 4, SLOTS.height - 12), number in left
        canvas.rounded(slot, colours.well if is_left else PAPER, 10)
        canvas.text("?" if is_left else str(number), slot, 27, PAPER if is_left else INK)
