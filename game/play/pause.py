"""The menu over a game."""

from collections.abc import Callable

from game.engine.match import Match
from game.language.messages import Text, msg
from game.people.settings import SettingsScene
from game.play.kit import GameScene, GameServices
from game.play.rules_pages import RulesScene
from game.scene.dialog import draw_sheet
from game.scene.quitting import ask_to_quit
from game.ui.colours import SOFT
from game.ui.geometry import Box, grid
from game.ui.page import Page
from game.ui.widgets import button

SEAT_HEIGHT = 104


class PauseScene(GameScene):
    """`seat_rows` draw what each player may change during play."""

    is_overlay = True

    def __init__(
        self, services: GameServices, match: Match, *seat_rows: Callable[[Page, Box], None]
    ) -> None:
        super().__init__(services)
        self._match = match
        self._seat_rows = seat_rows

    @property
    def game(self) -> str:
        return self._match.setup.options.game

    def on_top(self) -> None:
        self.store.save_all()  # before saying that it is saved

    def draw(self, page: Page) -> None:
        count = len(self._seat_rows)
        across, down = (2, 2) if count > 2 else (1, count)
        room = draw_sheet(page, 80 + 560 * across, 404 + SEAT_HEIGHT * down, msg("Paused"))
        resume, room = room.cut_top(64, gap=20)
        footnote, room = room.inset(bottom=-6).cut_bottom(30, gap=24)
        ways, _ = room.cut_bottom(136)
        seats = room.move_to(height=SEAT_HEIGHT * down - 18)
        button(page, resume, "resume", msg("Keep playing"), self.back, gold=True, sign="play")
        for draw_row, cell in zip(
            self._seat_rows, grid(seats, across, down or 1, 18), strict=False
        ):
            draw_row(page, cell)
        actions = {
            ("rules", msg("Rules"), "book"): self._show_rules,
            ("settings", msg("Settings"), "gear"): self._show_settings,
            ("home", msg("Main menu"), "home"): self.stack.go_home,
        }
        cells = grid(ways, 2, 2, 18)
        if self.services.platform.can_quit:
            actions["quit", msg("Quit"), "power"] = lambda: ask_to_quit(self.services)
        else:
            cells = [*cells[:2], cells[2].move_to(width=room.width)]
        for cell, ((id, label, sign), action) in zip(cells, actions.items(), strict=True):
            button(page, cell, id, label, action, sign=sign)
        page.text(self._comfort(), footnote, 20, SOFT, bold=False)

    def _show_rules(self) -> None:
        self.stack.push(RulesScene(self.services, self.game))

    def _show_settings(self) -> None:
        self.stack.push(SettingsScene(self.services))

    def _comfort(self) -> Text:
        if not self.store.is_saved(self._match):
            if not self.services.platform.can_quit:
                return msg("This game could not be saved, so closing the page would lose it.")
            return msg("This game could not be saved, so Quit would lose it.")
        if not self.store.is_in_folder(self._match):
            return msg("This game will be saved here from its next move.")
        return msg("Your game is saved. “Continue” brings it back.")
