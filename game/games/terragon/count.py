"""Terragon's count: at a standstill the hands are compared. An empty one needs no counting."""

from collections.abc import Sequence
from functools import cached_property

from game.art.effects import draw_impact
from game.art.furniture import draw_frame
from game.art.hexagons import hexagon
from game.art.players import mark_art
from game.games.terragon.views.table import TableView
from game.games.terragon.views.tiles import draw_tile
from game.play.count import Count, Tally
from game.rules.core import Player
from game.rules.terragon import Terragon
from game.ui.colours import PAPER
from game.ui.geometry import Box, Point, rows
from game.ui.page import Page

RACKS_HEIGHT, RACK_RIM, WIDEST_TILE = 108, 6, 34
PAUSE, LONGEST_HANDS, SLOWEST_TILE = 0.7, 3.0, 0.2
_EMPTY_PLACE = hexagon("none", PAPER, 12)


class TerragonCount(Count[Terragon]):
    @cached_property
    def _loser(self) -> Player | None:
        """Who has run out of tiles, if anyone has."""
        return next((p for p, held in enumerate(self.state.points, start=1) if not held), None)

    @cached_property
    def tallies(self) -> Sequence[Tally]:
        if self._loser:
            return ()
        held = self.state.points
        turns = [(n, p) for n in range(max(held)) for p in (1, 2) if n < held[p - 1]]
        pace = min(SLOWEST_TILE, LONGEST_HANDS / len(turns))
        return [
            Tally(PAUSE + order * pace, player, 1, self._place(player, number))
            for order, (number, player) in enumerate(turns)
        ]

    def draw(self, page: Page, seconds: float) -> None:
        _, table = self.box.cut_bottom(RACKS_HEIGHT, gap=10)
        view = TableView.on_an_island(page, table, self.state.table)
        for player in self.state.options.seats:
            self._draw_rack(page, player)
        view.tiles(self.state.table)
        if self._loser:
            (last_placed,) = self.state.table.keys() - self.states[-2].table.keys()
            view.focus(last_placed)
        for tally in self.tallies:
            if tally.place:
                draw_impact(page, tally.place, self._pitch * 0.8, tally.flown(seconds))

    def _rack(self, player: Player) -> Box:
        return rows(self.box.cut_bottom(RACKS_HEIGHT)[0], 2, 10)[player - 1]

    @property
    def _pitch(self) -> float:
        """The same in both racks, so that the longer row is the bigger hand."""
        return min(WIDEST_TILE, (self.box.width - 60) / max(self.state.points))

    def _place(self, player: Player, number: int) -> Point:
        rack = self._rack(player)
        return rack.x + 46 + self._pitch * (number + 0.5), rack.centery + 2

    def _draw_rack(self, page: Page, player: Player) -> None:
        rack = self._rack(player)
        draw_frame(page, rack, page.seats.of(player).well, RACK_RIM)
        page.sprite(mark_art(player, PAPER), (rack.x + 27, rack.centery + 2), 20)
        for number, colour in enumerate(sorted(self.state.hands[player - 1])):
            draw_tile(page, colour, self._place(player, number), self._pitch * 0.54)
        if player == self._loser:
            page.sprite(_EMPTY_PLACE, self._place(player, 0), self._pitch, opacity=0.5)
