"""What a grown-up sets for the whole computer: sharing it, the PIN, and erasing it."""

from dataclasses import replace
from functools import partial

from game.grown_ups.erasing import ask_to_erase_all
from game.language.messages import msg
from game.people.gate import choose_pin
from game.play.kit import GameScene
from game.scene.dialog import draw_sheet
from game.ui.colours import SOFT
from game.ui.geometry import Box, columns
from game.ui.page import Page
from game.ui.widgets import button, switch


class ThisComputerScene(GameScene):
    is_overlay = True

    def draw(self, page: Page) -> None:
        room = draw_sheet(page, 820, 440, msg("This computer"))
        row = room.move_to(height=66)
        label, caption = msg("Shared by many children"), msg("It asks who is playing each time.")
        switch(page, row, "shared", label, self.settings.shared, self._share, caption)
        label, caption = msg("Ask for a PIN"), msg("In place of a sum. It guards against slips.")
        switch(page, row.move(0, 84), "pin", label, bool(self.settings.pin), self._use_pin, caption)
        note = msg("Nothing leaves this computer unless you export it.")
        page.text(note, Box(room.x, room.bottom - 122, room.width, 40), 20, SOFT, bold=False)
        erase, done = columns(Box(room.x, room.bottom - 60, room.width, 60), 2, 16)
        ask = partial(ask_to_erase_all, self.services)
        button(page, erase, "erase", msg("Erase games and players"), ask)
        button(page, done, "done", msg("Done"), self.back, gold=True)

    def _share(self, is_shared: bool) -> None:
        self.store.settings = replace(self.settings, shared=is_shared)
        self.store.player = None if is_shared else self.store.player

    def _use_pin(self, is_wanted: bool) -> None:
        if is_wanted:
            choose_pin(self.services)
        else:
            self.store.settings = replace(self.settings, pin="")
