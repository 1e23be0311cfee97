"""The card in a sum: the dice's number leaps from between them into its window."""

from game.art.effects import draw_burst, draw_trail, on_arc
from game.art.shapes import line
from game.art.sum_cards import card_in, draw_sum_card, window_of
from game.sums.draft import Draft
from game.sums.tray import SumLayout
from game.ui.canvas import Canvas
from game.ui.colours import GOLD, PAPER
from game.ui.geometry import around
from game.ui.motion import ease_both, phase, swell

TO_CARD, TO_CARD_SECONDS = "to card", 0.7
LANDING = 0.6  # the share of that time after which the card only recoils
ARROW_ROOM, RECOIL = 42, 7
_ARROW = line("M-62 0H58M8-56L64 0L8 56", PAPER, 30)


def draw_card_in_sum(canvas: Canvas, draft: Draft, layout: SumLayout, flight: float) -> None:
    card, number, scale = draft.card, draft.on_card, layout.scale
    if not card:
        return
    arrow, room = layout.card.cut_left(ARROW_ROOM * scale)
    canvas.sprite(_ARROW, arrow.move(-2, 0).center, 28 * scale)
    landed = phase(flight, LANDING, 1) if number else 0
    box = card_in(room.scale_by(1, 2)).move(0, round(RECOIL * swell(landed)) - 2)
    draw_sum_card(canvas, box, card, number if flight >= LANDING else None)
    start, end = layout.signs[0].move(0, -40).center, window_of(box, card).center
    if number and 0 < flight < LANDING:
        along = ease_both(flight / LANDING)
        draw_trail(canvas, start, end, along)
        canvas.outlined_text(str(number), around(on_arc(start, end, along), 110, 84), 66, GOLD)
    draw_burst(canvas, end, 70, 6, landed)
