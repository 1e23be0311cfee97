"""Turning the pages of a list."""

import math
from functools import partial

from game.ui.page import Guard, Page
from game.ui.theme import SOFT, Box
from game.ui.widgets import button

KEY_WIDTH = 64


class Pager:
    def __init__(self, things: str, per_page: int) -> None:
        self.index = 0
        self._things = things
        self._per_page = per_page

    def draw(self, page: Page, box: Box, count: int) -> int:
        """Draws the buttons, if there is more than one page. Returns the first item on show."""
        pages = max(1, math.ceil(count / self._per_page))
        self.index = min(self.index, pages - 1)
        if pages > 1:
            page.text(f"{self.index + 1:,} of {pages:,}", box.inflate(-2 * KEY_WIDTH, 0), 21, SOFT)
            ends = (
                ("previous", box.x, self.index - 1, ("pageup", "wheelup")),
                ("next", box.right - KEY_WIDTH, self.index + 1, ("pagedown", "wheeldown")),
            )
            for symbol, x, index, keys in ends:
                key, name = Box(x, box.y, KEY_WIDTH, box.height), f"{symbol.title()} {self._things}"
                turn = partial(self._turn_to, index) if index in range(pages) else None
                button(page, key, name, turn, symbol=symbol, keys=keys, guard=Guard.NONE)
        return self.index * self._per_page

    def _turn_to(self, index: int) -> None:
        self.index = index
