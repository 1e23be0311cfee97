"""Terragon Takeover on paper: its rules, and its 27 tiles to cut out."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from game.games.terragon import TERRAGON
from game.games.terragon.paper_tiles import GAP, print_tile
from game.games.terragon.rocks_paper import rocks_page
from game.language.messages import Text, listed, msg
from game.paper.lettering import height_of, paragraph
from game.paper.page import Page, Paper
from game.paper.printer import Printer
from game.paper.sheets import LARGE_TYPE, MARGIN, WIDTH, Layout, Sheet, left_margin
from game.rules.terragon import (
    COLOUR_NAMES,
    COLOURS,
    OPENING_HANDS,
    TILES_PER_COLOUR,
    Colour,
    TerragonOptions,
)

TILES = [colour for colour in COLOURS for _ in range(TILES_PER_COLOUR)]
ROWS = {Layout.PAGE: (5, 4, 5, 4, 5, 4), Layout.LARGE: (3, 2, 3, 2)}  # the tiles in a page's rows
NAME_ROOM = 1.15  # in radii, where a tile narrows towards its foot
CUTTING = msg("*Cut out the tiles.* Thick paper is best. Each colour has a symbol of its own.")
RULES = (
    msg("*You need* two players, the tiles and one die. The higher roll starts."),
    msg(
        "*Set up.* Player 1 takes the red, orange, yellow and pink tiles, and player 2 the green, "
        "teal, blue and purple. Keep them face up. The starter lays the three clear tiles "
        "together, in any shape, and goes first."
    ),
    msg(
        "*Take turns.* Roll the die, and place exactly that many tiles, one at a time. Each must "
        "touch another tile, but never one of its own colour. Clear counts as a colour."
    ),
    msg(
        "*Capture* every tile next to the one you placed that now has tiles on all six sides. "
        "They join your hand at once, and you may place them in the same turn."
    ),
    msg(
        "*Never run out.* If you place your last tile and it captures nothing, you lose. If you "
        "roll more than you hold, play on: captures can save you."
    ),
    msg(
        "*Standstill,* a rule of our own. Count the tiles on the table after each turn. When six "
        "turns in a row bring no new highest count, the bigger hand wins. Equal hands draw."
    ),
)
NO_REFILLS = msg(
    "*No refills.* A space emptied by a capture stays empty for the rest of that turn."
)
ROCKS = msg(
    "*Rocks.* No tile goes on a rock. A rock closes a side of each tile next to it, as a tile "
    "would. It is never captured, and touching only a rock is not enough for a new tile. If none "
    "of your tiles fits anywhere, you lose."
)
HEAD_START = msg("*Head start.* Player {seat} leaves out one tile each of these: {colours}.")


class TerragonPrinter(Printer[TerragonOptions]):
    document = msg("Terragon tiles")
    contents = msg(
        "The rules, and 27 tiles to cut out. Each colour has its own symbol, so a black-and-white "
        "printer will do. You will also need one die."
    )

    def layouts(self, options: TerragonOptions) -> dict[Layout, Text]:
        return {Layout.PAGE: msg("Usual size"), Layout.LARGE: msg("Large print")}

    def pages(
        self, sheets: Sequence[Sheet[TerragonOptions]], layout: Layout, paper: Paper
    ) -> Iterator[Page]:
        is_large = layout is Layout.LARGE
        rows, size = ROWS[layout], LARGE_TYPE if is_large else 11
        for sheet in sheets:
            yield from _rules_pages(sheet.options, LARGE_TYPE if is_large else 14, paper)
            for start in range(0, len(TILES), sum(rows)):
                yield _tile_page(TILES[start:], rows, size, paper)
            if sheet.options.rocks:
                yield rocks_page(sheet.options.rocks, _radius(rows), size, paper)


def _rules(options: TerragonOptions) -> Iterator[Text]:
    yield from RULES
    if not options.refills:
        yield NO_REFILLS
    if options.rocks:
        yield ROCKS
    for seat, full, hand in zip(options.seats, OPENING_HANDS, options.hands, strict=True):
        if boxed := [COLOUR_NAMES[colour] for colour in Counter(full) - Counter(hand)]:
            yield HEAD_START.filled(seat=seat, colours=listed(boxed))
    yield TERRAGON.credit


def _rules_pages(options: TerragonOptions, size: float, paper: Paper) -> Iterator[Page]:
    page, y = Page(paper), MARGIN + 36 + 2 * size
    page.text(TERRAGON.title, left_margin(page), MARGIN + 26, 32, bold=True, room=WIDTH)
    for rule in _rules(options):
        if y + height_of(page, [rule], WIDTH, size) - size > page.height - MARGIN:
            yield page
            page, y = Page(paper), MARGIN + size
        y = paragraph(page, rule, left_margin(page), y, WIDTH, size) + size / 4
    yield page


def _radius(rows: Sequence[int]) -> float:
    return ((WIDTH + GAP) / rows[0] - GAP) / math.sqrt(3)


def _tile_page(tiles: Sequence[Colour], rows: Sequence[int], size: float, paper: Paper) -> Page:
    page, step, radius = Page(paper), (WIDTH + GAP) / rows[0], _radius(rows)
    top = (
        paragraph(page, CUTTING, left_margin(page), MARGIN + size, WIDTH, size)
        + radius
        - size * 0.75
    )
    centres = (
        (page.width / 2 + (place - (count - 1) / 2) * step, top + row * step * math.sqrt(3) / 2)
        for row, count in enumerate(rows)
        for place in range(count)
    )
    for colour, (x, y) in zip(tiles, centres, strict=False):
        print_tile(page, colour, x, y, radius, lift=radius / 8)
        name, base = COLOUR_NAMES[colour], y + 0.6 * radius
        page.text(name, x, base, size, bold=True, align=0.5, room=NAME_ROOM * radius)
    return page
