"""The motion of one move: its tile travels and settles, a ring flashes, and captives fly home."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.art.effects import draw_trail, on_arc
from game.art.hexagons import hexagon
from game.games.terragon.layout import ISLAND, SIDES
from game.games.terragon.views.rack import Rack, RackView, rack_of
from game.games.terragon.views.table import SHADOW, TableView
from game.games.terragon.views.tiles import PUPILS, squashed_art, tile_art, worried_art
from game.rules.core import Player
from game.rules.hexes import Space, neighbours
from game.rules.terragon import COLOURS, Colour, Terragon
from game.ui.colours import GOLD, WHITE
from game.ui.geometry import Point
from game.ui.motion import Motion, Schedule, between, ease_both, ease_out, phase, swell, towards

SETTLE_SECONDS = 0.3
SQUASH = 0.22
FLASH = hexagon(GOLD, WHITE, 14, 90, -4)


class Pace(NamedTuple):
    """Seconds for each part of a move."""

    travel: float
    flash: float
    fly: float


USUAL, BRISK = Pace(0.26, 0.4, 0.7), Pace(0.22, 0.18, 0.35)
QUIET = Pace(0.16, 0, 0.14)  # for a capture that gains nothing


def rack_in(state: Terragon, player: Player) -> Rack:
    return rack_of(SIDES[player].rack, state.hands[player - 1], max(state.points))


class Flights(NamedTuple):
    """It shows the way from `before` to the position that the move has already made."""

    motion: Motion
    before: Terragon
    placed: Mapping[Space, Colour]
    start: Point  # where they come from
    captured: Mapping[Space, Colour]
    pace: Pace

    @property
    def has_flash(self) -> bool:
        return bool(self.captured) and self.pace.flash > 0

    def add_to(self, steps: Schedule) -> None:
        steps.then("travel", self.pace.travel).start("settle", SETTLE_SECONDS)
        if self.has_flash:
            steps.then("flash", self.pace.flash)
        if self.captured:
            steps.then("fly", self.pace.fly)
        else:
            steps.wait(SETTLE_SECONDS)

    @property
    def unsettled(self) -> Mapping[Space, Colour]:
        return self.placed if self.motion.progress("settle") < 1 else {}

    @property
    def has_landed(self) -> bool:
        return self.motion.progress("travel") == 1

    @property
    def unlifted(self) -> Mapping[Space, Colour]:
        """The captives that still lie on the table."""
        return {} if self.motion.progress("fly") else self.captured

    def in_rack(self, rack: Rack, player: Player) -> RackView:
        """Its tiles slide to their new places, and the captives join them on arriving."""
        flown = self.motion.progress("fly") if self.captured else self.motion.progress("settle")
        old, share = rack_in(self.before, player).homes, ease_both(phase(flown, 0.2, 0.9))
        places = {
            piece: towards(old.get(piece, home).center, home.center, share)
            for piece, home in rack.homes.items()
            if piece in old or flown == 1
        }
        return RackView(rack, places)

    def draw_on_table(self, view: TableView) -> None:
        settling, flash = self.motion.progress("settle"), self.motion.progress("flash")
        if self.has_landed:
            squash = SQUASH * math.sin(settling * math.tau) * (1 - settling)
            view.stamp(SHADOW, self.unsettled)
            for space, colour in self.unsettled.items():
                view.stamp(squashed_art(tile_art(colour), squash), [space])
        if 0 < flash < 1:
            ring = {near for space in self.captured for near in neighbours(space)}
            view.stamp(FLASH, sorted(ring - self.captured.keys()), 0.85 * swell(flash))

    def draw_in_the_air(self, view: TableView, rack: Rack) -> None:
        """Outside the table's own order, since racks change sides on a mirrored screen."""
        small = rack.radius / view.camera.radius
        if not self.has_landed:
            share = ease_both(self.motion.progress("travel"))
            for space, colour in self.placed.items():
                end = _place_of(view, space)
                zoom = between(small, 1, share) + 0.3 * swell(share)
                view.sprite(SHADOW, towards(self.start, end, share), between(small, 1, share))
                view.sprite(tile_art(colour), on_arc(self.start, end, share), zoom)
        if 0 < (flight := self.motion.progress("fly")) < 1:
            lifted, flown = ease_out(phase(flight, 0, 0.35)), ease_both(phase(flight, 0.3, 1))
            old = rack_in(self.before, self.before.mover).homes
            homes = [home for piece, home in rack.homes.items() if piece not in old]
            captives = sorted(self.captured.items(), key=lambda pair: COLOURS.index(pair[1]))
            for (space, colour), home in zip(captives, homes, strict=True):
                start, end = _place_of(view, space), home.center
                if self.has_flash:
                    draw_trail(view.canvas, start, end, flown)
                x, y = on_arc(start, end, flown)
                y -= lifted * (1 - flown) * view.camera.radius * 0.6
                zoom = between(1 + 0.3 * lifted, small, flown)
                view.sprite(worried_art(colour) + PUPILS, (x, y), zoom)


def _place_of(view: TableView, space: Space) -> Point:
    return view.canvas.mirroring.carried(view.camera.centre_of(space), ISLAND)
