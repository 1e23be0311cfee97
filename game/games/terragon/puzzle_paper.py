"""A position of Terragon Takeover on paper, with a number in each empty space."""

from collections.abc import Sequence

from game.games.terragon.paper_tiles import HEXAGON, print_tile
from game.language.messages import Text, listed, msg, plural
from game.paper.page import Page
from game.rules.core import Event
from game.rules.hexes import ROOT_3, Space, centre
from game.rules.terragon import COLOUR_NAMES, Place, Terragon
from game.ui.geometry import Box

FOOT, LARGEST = 46, 22  # the room for the hand; a tile's radius
PUZZLE_RULES = msg(
    "*Place your tiles one at a time.* Each must touch another tile, but never one of its own "
    "colour. It captures every tile next to it that now has tiles on all six sides. Those join "
    "your hand at once, and their spaces stay empty. Your hand must never be empty. Red has a "
    "triangle, orange a moon, yellow a star, pink a heart, green a square, teal a cross, blue a "
    "bar, purple a ring, and clear two strokes."
)


def _numbered(state: Terragon, solution: Sequence[Event]) -> dict[Space, int]:
    """In reading order. A solution's spare tiles may lie beyond the spaces that are open now."""
    spaces = {*state.open_spaces, *(move.space for move in solution if isinstance(move, Place))}
    return {space: n for n, space in enumerate(sorted(spaces, key=lambda s: s[::-1]), start=1)}


def tell_line(state: Terragon, solution: Sequence[Event]) -> Text:
    numbers = _numbered(state, solution)
    steps = [
        msg("{colour} on {space}", colour=COLOUR_NAMES[move.colour], space=numbers[move.space])
        for move in solution
        if isinstance(move, Place)
    ]
    return msg("One way, in order: {steps}.", steps=listed(steps))


def print_puzzle(page: Page, box: Box, state: Terragon, solution: Sequence[Event]) -> None:
    room = box.move_to(height=box.height - FOOT)
    with page.left_to_right(room.x, room.right):
        _print_table(page, room, state, _numbered(state, solution))
    told = plural(
        "Place {count} tile. Your hand:", "Place {count} tiles. Your hand:", state.to_place
    )
    page.text(told, box.x, room.bottom + 14, 10, bold=True, room=box.width)
    radius = min(13, box.width / len(state.hand) / 1.9)
    for place, colour in enumerate(state.hand):
        x = box.x + (place + 0.5) * 1.9 * radius
        print_tile(page, colour, x, box.bottom - 13, radius, pen=6)


def _print_table(page: Page, room: Box, state: Terragon, numbers: dict[Space, int]) -> None:
    across, down = zip(*map(centre, numbers), strict=True)
    width, height = max(across) - min(across), max(down) - min(down)
    radius = min(LARGEST, room.width / (width + ROOT_3), room.height / (height + 2))
    for space in (*state.table, *numbers):
        x, y = centre(space)
        x = room.centerx + (x - min(across) - width / 2) * radius
        y = room.centery + (y - min(down) - height / 2) * radius
        if space in state.table:
            print_tile(page, state.table[space], x, y, radius * 0.95, pen=6)
        else:
            page.shape(HEXAGON, x, y, radius / 118, pen=1.5)
            page.text(str(numbers[space]), x, y + 3.2, 9, align=0.5)
