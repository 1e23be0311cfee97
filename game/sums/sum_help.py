"""Choosing how much help a player gets with sums, in setup and in the pause menu."""

from collections.abc import Callable
from dataclasses import replace

from game.art.players import HELP_LABELS, draw_name
from game.engine.setup import Seat, SumHelp
from game.language.messages import Text, msg
from game.rules.core import Player
from game.saves.store import Store
from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.widgets import choice

MEANINGS = {
    SumHelp.WORK_IT_OUT: msg("You build a sum and find its total yourself."),
    SumHelp.SHOW_TOTAL: msg("You build a sum, and the game adds it up."),
    SumHelp.QUICK: msg("Every square that you can make lights up."),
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


def draw_pause_row(
    store: Store,
    player: Player,
    name: Text,
    seat_of: Callable[[Player], Seat],
    reseat: Callable[[Player, Seat], None],
    page: Page,
    box: Box,
) -> None:
    heading = msg("{name}: help with sums", name=name)
    draw_name(page, box.move_to(height=32), player, heading, 22)
    row = Box(box.x, box.y + 38, box.width, 46)
    draw_sum_help(page, store, row, player, seat_of(player), reseat, about=heading)
