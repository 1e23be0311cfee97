"""A child's facts on the screen: a row for each card, and a column for each of 1 to 12."""

from collections.abc import Sequence

from game.grown_ups.report.class_view import COLOURS, RADIUS, draw_flag
from game.grown_ups.report.facts import CardFact, FactGrid, Grasp
from game.grown_ups.report.marks import Verdict
from game.grown_ups.report.words import GRASP_FLAGS, GRASPS, tell_row_of_facts
from game.rules.cards import DICE_NUMBERS, Card
from game.ui.colours import INK, SOFT, TABLE
from game.ui.geometry import Box, columns
from game.ui.page import Page

CARDS_A_PAGE = 12
LABEL_WIDTH, LINE, GAP = 58, 28, 3
FILLS = {
    Grasp.KNOWN: COLOURS[Verdict.SECURE],
    Grasp.SHAKY: COLOURS[Verdict.WEAK],
    Grasp.UNMET: TABLE,
}


def draw_fact_grid(page: Page, room: Box, grid: FactGrid, cards: Sequence[Card]) -> float:
    """At the top of the room, with its key. Returns the height that it took."""
    line = room.move_to(height=LINE)
    with page.in_order(room):  # a row reads as a sum
        for number, cell in zip(DICE_NUMBERS, _cells(line), strict=True):
            page.text(str(number), cell, 18, SOFT)
        for card in cards:
            line = line.move(0, LINE + GAP)
            _draw_row(page, line, card, grid[card])
    line = line.move(0, LINE + 10)
    for (grasp, meaning), box in zip(GRASPS.items(), columns(line, len(Grasp), 8), strict=True):
        swatch, words = box.cut_left(LINE, gap=6)
        _draw_cell(page, swatch, grasp)
        page.text(meaning, words, 17, SOFT, bold=False, align="left")
    return line.bottom - room.y


def _draw_row(page: Page, line: Box, card: Card, facts: Sequence[CardFact]) -> None:
    page.text(card.label, line.move_to(width=LABEL_WIDTH - 6), 20, align="left")
    page.say(tell_row_of_facts(card, facts))
    for fact, cell in zip(facts, _cells(line), strict=True):
        _draw_cell(page, cell, fact.grasp)


def _draw_cell(page: Page, cell: Box, grasp: Grasp) -> None:
    page.rounded(cell, FILLS[grasp], RADIUS)
    draw_flag(page, cell.centred(width=18), GRASP_FLAGS[grasp], INK)


def _cells(line: Box) -> list[Box]:
    return columns(line.inset(left=LABEL_WIDTH), len(DICE_NUMBERS), GAP)
