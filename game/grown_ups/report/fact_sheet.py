"""A child's facts on their sheet for home. It shows no answers, since the sums below ask them."""

import math
from collections.abc import Sequence

from game.grown_ups.report.class_sheet import draw_flag
from game.grown_ups.report.facts import FactGrid, Grasp, count_grasps
from game.grown_ups.report.words import FACTS, GRASP_FLAGS, GRASPS
from game.language.messages import msg
from game.paper.page import Page
from game.paper.sheets import WIDTH
from game.rules.cards import DICE_NUMBERS, Card
from game.ui.geometry import Box, columns

MOST_CARDS = 12  # in two tables, side by side
MOST_IN_ONE_TABLE = 3
LINE, LABEL_WIDTH = 16, 32
EXAMPLE = 9


def draw_facts(page: Page, grid: FactGrid, left: float, y: float) -> float:
    """`y` is the first baseline. Returns the next free one."""
    shakiest = sorted(grid, key=lambda card: -count_grasps(grid[card])[Grasp.SHAKY])[:MOST_CARDS]
    cards = [card for card in grid if card in shakiest]
    title, key = Box(left, y + 4, WIDTH, LINE).cut_left(WIDTH * 0.4)
    page.text(FACTS, left, title.bottom - 3, 16, bold=True, room=title.width - 10)
    for (grasp, meaning), box in zip(GRASPS.items(), columns(key, len(Grasp), 6), strict=True):
        swatch, words = box.cut_left(LINE + 2, gap=4)
        _draw_cell(page, swatch, grasp)
        page.text(meaning, words.x, words.bottom - 4, 10, room=words.width)
    how = msg("Each box is a sum. In the first row, the one under {number} is {sum}.")
    example = how.filled(number=EXAMPLE, sum=cards[0].step(EXAMPLE))
    page.text(example, left, title.bottom + 15, 11, room=WIDTH)
    tables = 1 if len(cards) <= MOST_IN_ONE_TABLE else 2
    down = math.ceil(len(cards) / tables)
    tops = columns(Box(left, title.bottom + 20, WIDTH, LINE), tables, 20)
    for top, some in zip(tops, (cards[:down], cards[down:]), strict=False):
        with page.left_to_right(top.x, top.right):
            _draw_table(page, top, grid, some)
    return tops[0].bottom + down * LINE + 14


def _draw_table(page: Page, line: Box, grid: FactGrid, cards: Sequence[Card]) -> None:
    for number, cell in zip(DICE_NUMBERS, _cells(line), strict=True):
        page.text(str(number), cell.centerx, cell.bottom - 3, 10, align=0.5)
    for card in cards:
        line = line.move(0, LINE)
        page.text(card.label, line.x, line.bottom - 4, 11, bold=True)
        for fact, cell in zip(grid[card], _cells(line), strict=True):
            _draw_cell(page, cell, fact.grasp)


def _draw_cell(page: Page, cell: Box, grasp: Grasp) -> None:
    box = cell.inflate(-3, -3)
    page.box(box.x, box.y, box.width, box.height, 2, weight=1.5 if grasp is Grasp.SHAKY else 0.4)
    draw_flag(page, GRASP_FLAGS[grasp], box.centerx, box.centery + 3.5)


def _cells(line: Box) -> list[Box]:
    return columns(line.inset(left=LABEL_WIDTH), len(DICE_NUMBERS), 0)
