"""Asking which sums a player likes, before the game sets any for them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.arithmetic.setup import draw_table_card
from game.language.messages import msg
from game.rules.tables import TABLES, Table
from game.screens.base import Scene, Services
from game.screens.dialog import draw_sheet
from game.ui.page import Action, Page
from game.ui.theme import SOFT, TABLE, Box, columns
from game.ui.widgets import button

ANSWERED = "journey/seen/table"  # a figure in the progress, named after what first asked


def has_a_table(services: Services) -> bool:
    player = services.player
    return bool(player.table_key or player.sums if player else services.progress.figure(ANSWERED))


class TableScene(Scene):
    """The hand points at nothing here, since the choice is the child's."""

    is_overlay = True

    def __init__(
        self,
        services: Services,
        *,
        on_back: Action | None = None,
        leads_to: Callable[[Services], Scene] | None = None,
    ) -> None:
        super().__init__(services)
        self._on_back, self._leads_to = on_back, leads_to

    def back(self) -> None:
        (self._on_back or super().back)()

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 1160, 440, msg("Which sums do you like?"))
        page.rounded(room.move_to(height=240).inflate(32, 0), TABLE, 30)
        cells = columns(room.move(0, 16).move_to(height=204), len(TABLES), 18)
        chosen = self.services.table if has_a_table(self.services) else None
        for table, cell in zip(TABLES.values(), cells, strict=True):
            draw_table_card(page, cell, table, partial(self._choose, table), table is chosen)
        button(page, Box(room.x, room.bottom - 56, 140, 56), "back", msg("Back"), self.back)
        comfort = msg("You can change later, and keep your stars.")
        line = Box(room.x + 160, room.bottom - 56, room.width - 320, 56)
        page.text(comfort, line, 22, SOFT, bold=False, aloud=True)

    def _choose(self, table: Table) -> None:
        if player := self.services.player:
            sums = table.sums if player.sums is player.table.sums else player.sums
            self.store.players.change(player.id, table_key=table.key, sums=sums)
        else:
            self.store.settings = replace(self.settings, guest_table=table.key)
        self.store.players.raise_figure(self.services.player_id, ANSWERED, 1)
        if self._leads_to:
            self.stack.swap(self._leads_to(self.services))
        else:
            self.stack.pop()
