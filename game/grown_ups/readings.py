"""Asking which sheet has the class, or how a file that names no encoding is spelled."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain, zip_longest

from game.art.players import shortened
from game.language.messages import listed
from game.saves.people.class_lists import MOST_SPELLINGS, ClassList
from game.ui.geometry import Box, columns, rows
from game.ui.page import Page
from game.ui.widgets import card

CARDS = MOST_SPELLINGS
CELLS_SHOWN = MOST_SPELLINGS - 1  # enough to set a spelling apart from each of the others


def telling_cells(reading: ClassList, among: Sequence[ClassList]) -> list[str]:
    """A sheet's name, or a few cells with one to set a spelling apart from each of the others."""
    if reading.sheet:
        return [reading.sheet]
    cells = list(filter(None, chain(*reading.rows)))
    others = [set(chain(*other.rows)) for other in among]
    unshared = [[cell for cell in cells if cell not in other] for other in others]
    in_turn = dict.fromkeys(cell for turn in zip_longest(*unshared) for cell in turn if cell)
    return sorted(list(in_turn or cells)[:CELLS_SHOWN], key=cells.index)


def draw_readings(
    page: Page, room: Box, told: Sequence[list[str]], start: int, pick: Callable[[int], None]
) -> None:
    """`told` has the telling cells of each."""
    for number, box in zip(range(start, len(told)), rows(room, CARDS, 14), strict=False):
        cells = told[number]
        face = card(page, box, ("reading", number), listed(cells), partial(pick, number))
        places = columns(face.inset(left=24, right=24), len(cells), 24)
        for cell, place in zip(cells, places, strict=True):
            page.text(shortened(cell), place, 29)
