"""The page for a game with rocks: a plan of where they lie, and the rocks to cut out."""

from game.games.terragon.paper_tiles import GAP, HEXAGON, print_rock, print_tile
from game.language.messages import listed, msg
from game.paper.lettering import paragraph
from game.paper.page import Page, Paper
from game.paper.sheets import MARGIN, WIDTH, left_margin
from game.rules.hexes import MIDDLE, ROOT_3, Space, centre, space_name, steps_out
from game.rules.rocks import Rocks
from game.rules.terragon import Colour
from game.ui.geometry import Box

FARTHEST_SHOWN = 7  # steps from the middle
LAYING = msg(
    "*Cut out the rocks,* and lay them as the plan shows. Use tiles to measure the gaps. One of "
    "the three clear tiles goes in the middle."
)
BEYOND = msg(
    "These rocks are too far out to show: {rocks}. The numbers count steps from the middle: to "
    "the right, and then down to the right."
)


def rocks_page(rocks: Rocks, radius: float, size: float, paper: Paper) -> Page:
    """`radius` is that of the tiles."""
    page = Page(paper)
    left, step = left_margin(page), ROOT_3 * radius + GAP
    top = paragraph(page, LAYING, left, MARGIN + size, WIDTH, size)
    shown = [rock for rock in rocks if steps_out(rock) <= FARTHEST_SHOWN]
    if beyond := [f"({space_name(rock)})" for rock in rocks if rock not in shown]:
        top = paragraph(page, BEYOND.filled(rocks=listed(beyond)), left, top, WIDTH, size)
    in_a_row, y = round(WIDTH / step), page.height - MARGIN + radius + GAP
    for start in range(0, len(rocks), in_a_row):
        count, y = min(in_a_row, len(rocks) - start), y - 2 * radius - GAP
        for place in range(count):
            print_rock(page, page.width / 2 + (place - (count - 1) / 2) * step, y, radius)
    with page.left_to_right(left, left + WIDTH):
        _print_plan(page, Box(left, top, WIDTH, y - radius - size - top), shown)
    return page


def _print_plan(page: Page, room: Box, rocks: list[Space]) -> None:
    reach = max([2, *map(steps_out, rocks)])
    radius = min(room.width / (ROOT_3 * (2 * reach + 1)), room.height / (3 * reach + 2))
    along = range(-reach, reach + 1)
    for space in ((q, r) for q in along for r in along if steps_out((q, r)) <= reach):
        across, down = centre(space)
        x, y = room.centerx + across * radius, room.centery + down * radius
        page.shape(HEXAGON, x, y, radius / 100, pen=2)
        if space in rocks:
            print_rock(page, x, y, radius)
        elif space == MIDDLE:
            print_tile(page, Colour.CLEAR, x, y, radius, pen=7)
