"""Turning the pages of a list."""

import math
from functools import partial

from game.language.messages import Text, msg
from game.ui.colours import SOFT
from game.ui.geometry import Box
from game.ui.page import Guard, Page
from game.ui.widgets import button

KEY_WIDTH = 64


class Pager:
    def __init__(self, id: str, per_page: int) -> None:
        self.index = 0
        self._id = id
        self._per_page = per_page

    def draw(self, page: Page, box: Box, count: int, about: Text = "") -> int:
        """Draws the buttons, if there is more than one page. Returns the first item on show.

        A screen's second pager says what it is `about`, and leaves the keys to the first.
        """
        pages = max(1, math.ceil(count / self._per_page))
        self.index = min(self.index, pages - 1)
        if pages > 1:
            if page.felt:
                page.rounded(box.inflate(-KEY_WIDTH, -6), page.felt, 0)
            page.text(
                msg("{page:,} of {pages:,}", page=self.index + 1, pages=pages),
                box.inflate(-2 * KEY_WIDTH, 0),
                21,
                SOFT,
            )
            ends = (
                ("previous", msg("Previous page"), box.x, self.index - 1, ("pageup", "wheelup")),
                (
                    "next",
                    msg("Next page"),
                    box.right - KEY_WIDTH,
                    self.index + 1,
                    ("pagedown", "wheeldown"),
                ),
            )
            for symbol, label, x, index, keys in ends:
                key = Box(x, box.y, KEY_WIDTH, box.height)
                turn = partial(self._turn_to, index) if index in range(pages) else None
                button(
                    page,
                    key,
                    (symbol, self._id),
                    label,
                    turn,
                    symbol=symbol,
                    keys=() if about else keys,
                    about=about,
                    guard=Guard.NONE,
                )
        return self.index * self._per_page

    def _turn_to(self, index: int) -> None:
        self.index = index
