"""Choosing how much help a player gets with sums, in setup and in the pause menu."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from game.art.pictograms import QUESTION_MARK
from game.art.players import HELP_LABELS, draw_name
from game.art.shapes import at, block, line
from game.engine.match import Match
from game.engine.setup import Seat, SumHelp
from game.language.messages import Text, msg
from game.rules.core import Player
from game.saves.store import Store
from game.scene.base import Scene, Services
from game.scene.dialog import draw_sheet
from game.ui.colours import GOLD, INK, WHITE
from game.ui.geometry import Box, columns, rows
from game.ui.page import Page
from game.ui.widgets import button, choice

NAME_WIDTH, ROW_HEIGHT, GAP = 230, 58, 14
MEANINGS = {
    SumHelp.WORK_IT_OUT: msg("You build a sum and find its total yourself."),
    SumHelp.SHOW_TOTAL: msg("You build a sum, and the game adds it up."),
    SumHelp.QUICK: msg("Every square that you can make lights up."),
}
_SQUARE = block(-80, -80, 160, 160, WHITE, 36)
HELP_PICTURES = {
    SumHelp.WORK_IT_OUT: _SQUARE + at(0, 0, QUESTION_MARK, 0.8),
    SumHelp.SHOW_TOTAL: _SQUARE + line("M-38-22h76M-38 22h76", INK, 22),
    SumHelp.QUICK: block(-80, -80, 160, 160, GOLD, 36) + line("M16-46L-22 2H22L-16 46", INK, 20),
}


def draw_sum_help(
    page: Page,
    store: Store,
    box: Box,
    player: Player,
    seat: Seat,
    reseat: Callable[[Player, Seat], None],
    about: Text,
) -> None:
    def choose(level: SumHelp) -> None:
        reseat(player, replace(seat, sum_help=level))
        if seat.player_id and not store.visit.is_guarded:  # or else it lasts for this game
            store.players.change(seat.player_id, sum_help=level)

    choice(page, box, ("sum help", player), HELP_LABELS, seat.sum_help, choose, about)


class SumHelpScene(Scene):
    """From the pause menu: what each level means, over a row of them for each person."""

    is_overlay = True

    def __init__(
        self,
        services: Services,
        match: Match,
        people: Mapping[Player, Text],
        reseat: Callable[[Player, Seat], None],
    ) -> None:
        super().__init__(services)
        self._match, self._people, self._reseat = match, people, reseat

    def draw(self, page: Page) -> None:
        height = 300 + (ROW_HEIGHT + GAP) * len(self._people)
        room = draw_sheet(page, 1120, height, msg("Help with sums"))
        done, room = room.cut_bottom(62, gap=GAP + 6)
        meanings, room = room.cut_top(94, gap=GAP)
        cells = columns(meanings.inset(left=NAME_WIDTH + GAP), len(HELP_LABELS), 8)
        for level, cell in zip(HELP_LABELS, cells, strict=True):
            page.text(MEANINGS[level], cell.inflate(-16, 0), 23, bold=False, wrap=True, aloud=True)
        for player, row in zip(self._people, rows(room, len(self._people), GAP), strict=True):
            self._draw_row(page, row, player)
        button(
            page, done.centred(width=280), "done", msg("Done"), self.back, gold=True, sign="tick"
        )

    def _draw_row(self, page: Page, row: Box, player: Player) -> None:
        name, seat = self._people[player], self._match.setup.seat(player)
        label, levels = row.cut_left(NAME_WIDTH, gap=GAP)
        draw_name(page, label, player, name, 24)
        about = msg("{name}: help with sums", name=name)
        draw_sum_help(page, self.store, levels, player, seat, self._reseat, about)
