"""The menu over a game."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.match import Match
from game.language.messages import Text, msg
from game.people.settings import SettingsScene
from game.play.kit import GameScene, GameServices
from game.play.rules_pages import RulesScene
from game.scene.dialog import draw_sheet
from game.scene.quitting import ask_to_quit
from game.ui.geometry import Box, columns
from game.ui.page import Action, Page
from game.ui.widgets import OFF, ON, button

ROW_HEIGHT, WAY_HEIGHT, GAP = 86, 58, 18


class Way(NamedTuple):
    """A button of the menu."""

    id: str
    label: Text
    sign: str
    action: Action | None
    keys: tuple[str, ...] = ()
    state: Text = ""


class PauseScene(GameScene):
    """`rows` draw what an activity adds to it, and `ways` are the table's own buttons.

    From a table that is not saved, the way out leads back to where it was opened.
    """

    is_overlay = True

    def __init__(
        self,
        services: GameServices,
        match: Match,
        *rows: Callable[[Page, Box], None],
        ways: Sequence[Way] = (),
        is_saved: bool = True,
    ) -> None:
        super().__init__(services)
        self._match, self._rows = match, rows
        self._own_ways, self._is_saved = ways, is_saved

    @property
    def game(self) -> str:
        return self._match.setup.options.game

    def on_top(self) -> None:
        self.store.save_all()  # before saying that it is saved

    def draw(self, page: Page) -> None:
        groups = [ways for ways in (self._own_ways, self._aids(), self._ways_out()) if ways]
        height = 204 + (WAY_HEIGHT + GAP) * len(groups) + 44 * self._is_saved
        room = draw_sheet(page, 740, height + ROW_HEIGHT * len(self._rows), msg("Paused"))
        resume, room = room.cut_top(68, gap=22)
        button(page, resume, "resume", msg("Keep playing"), self.back, gold=True, sign="play")
        for draw_row in self._rows:
            row, room = room.cut_top(ROW_HEIGHT)
            draw_row(page, row.move(0, -8))
        for ways in groups:
            row, room = room.cut_top(WAY_HEIGHT, GAP)
            for cell, way in zip(columns(row, len(ways), 14), ways, strict=True):
                id, label, sign, action, keys, state = way
                button(page, cell, id, label, action, sign=sign, keys=keys, state=state)
        if self._is_saved:
            page.text(self._comfort(), room.move_to(height=34), 20, bold=False)

    def _aids(self) -> list[Way]:
        sign, state = ("muted", OFF) if self.settings.muted else ("sound", ON)
        return [
            Way("rules", msg("Rules"), "book", self._show_rules),
            Way("mute", msg("Sound"), sign, self.services.toggle_mute, state=state),
            Way("settings", msg("Settings"), "gear", self._show_settings),
        ]

    def _ways_out(self) -> list[Way]:
        if not self._is_saved:
            return [Way("back", msg("Back"), "previous", self._leave_table)]
        ways = [Way("home", msg("Main menu"), "home", self.stack.go_home)]
        if self.services.platform.can_quit:
            ways.append(Way("quit", msg("Quit"), "power", lambda: ask_to_quit(self.services)))
        return ways

    def _leave_table(self) -> None:
        self.stack.pop()
        self.stack.pop()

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
