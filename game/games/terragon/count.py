"""Terragon's count: the two hands side by side. At a standstill they are counted tile by tile."""

from collections.abc import Sequence
from functools import cached_property
from math import ceil

from game.art.effects import draw_impact
from game.art.furniture import draw_frame, inside_frame
from game.art.players import mark_art
from game.games.terragon.views.rack import NO_TILE
from game.games.terragon.views.table import BARRED_SPACE, TableView
from game.games.terragon.views.tiles import draw_tile
from game.play.count import Count, Tally
from game.rules.core import Player, Reason
from game.rules.terragon import Terragon
from game.ui.colours import PAPER
from game.ui.geometry import Box, columns, grid
from game.ui.page import Page

RACKS_HEIGHT, RACK_RIM, MARK, WIDEST_TILE = 76, 8, 34, 100
PAUSE, LONGEST_HANDS, SLOWEST_TILE = 0.7, 3.0, 0.2


class TerragonCount(Count[Terragon]):
    def _ended_by(self, reason: Reason) -> bool:
        return self.state.outcome is not None and self.state.outcome.reason is reason

    @cached_property
    def tallies(self) -> Sequence[Tally]:
        if not self._ended_by(Reason.STANDSTILL):
            return ()
        held = self.state.points
        turns = [(n, p) for n in range(max(held)) for p in (1, 2) if n < held[p - 1]]
        pace = min(SLOWEST_TILE, LONGEST_HANDS / len(turns))
        return [
            Tally(PAUSE + order * pace, player, 1, self._cells[player - 1][number].center)
            for order, (number, player) in enumerate(turns)
        ]

    def draw(self, page: Page, seconds: float) -> None:
        if not self._ended_by(Reason.STANDSTILL):
            self._draw_table(page, self.box.inset(bottom=RACKS_HEIGHT + 10))
        for player in self.state.options.seats:
            self._draw_rack(page, player)
        for tally in self.tallies:
            if tally.place:
                draw_impact(page, tally.place, min(self._cells[0][0].size), tally.flown(seconds))

    def _draw_table(self, page: Page, box: Box) -> None:
        """With a ring round the loser's last tile, or a cross wherever none of theirs fitted."""
        state, is_stuck = self.state, self._ended_by(Reason.NO_MOVE)
        crosses = state.open_spaces if is_stuck else ()
        view = TableView.picture_of(page, box, state, crosses)
        view.stamp(BARRED_SPACE, crosses)
        view.position(state)
        if not is_stuck:
            (last_placed,) = state.table.keys() - self.states[-2].table.keys()
            view.focus(last_placed)

    @cached_property
    def _racks(self) -> list[Box]:
        """At a standstill only the hands matter, and they have all the room."""
        is_whole = self._ended_by(Reason.STANDSTILL)
        room = self.box if is_whole else self.box.cut_bottom(RACKS_HEIGHT)[0]
        return columns(room.inset(bottom=4), 2, 14)

    @cached_property
    def _cells(self) -> list[list[Box]]:
        """Both racks fill alike from the bottom, so that the higher pile is the bigger hand."""
        floors = [self._floor_of(rack) for rack in self._racks]
        (width, height), most = floors[0].size, max(self.state.points)
        side = max(min(width / n, height / ceil(most / n)) for n in range(1, most + 1))
        across = round(width / min(side, WIDEST_TILE))
        down = ceil(most / across)
        cells = (
            grid(floor.cut_bottom(min(height, width / across * down))[0], across, down, 0)
            for floor in floors
        )
        return [sorted(each, key=lambda cell: (-cell.y, cell.x)) for each in cells]

    def _floor_of(self, rack: Box) -> Box:
        """What the player's mark leaves free."""
        floor = inside_frame(rack, RACK_RIM + 4)
        return (
            floor.inset(top=MARK) if self._ended_by(Reason.STANDSTILL) else floor.inset(left=MARK)
        )

    def _draw_rack(self, page: Page, player: Player) -> None:
        floor = draw_frame(page, self._racks[player - 1], page.seats.of(player).well, RACK_RIM)
        mark = floor.move(4, 2).move_to(width=MARK, height=min(floor.height, 52))
        page.sprite(mark_art(player, PAPER), mark.center, 22)
        hand = self.state.hands[player - 1]
        for colour, cell in zip(hand, self._cells[player - 1], strict=False):
            draw_tile(page, colour, cell.center, min(cell.size) / 2)
        if not hand:
            page.sprite(NO_TILE, floor.move(0, 2).center, floor.height * 0.85)
