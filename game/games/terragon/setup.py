"""Setting up Terragon Takeover: the house rule, and a head start."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from game.art.lands.props import rock
from game.art.shapes import at, disc
from game.engine.computer import Level
from game.engine.setup import RIVAL_NAMES, Seat
from game.games.terragon.views.table import LIT_SPACE, TableView
from game.games.terragon.views.tiles import tile_art
from game.language.messages import msg, plural
from game.people.face_grid import draw_chosen_mark
from game.play.setup.cards import Fact
from game.play.setup.lands import LandsOffer
from game.play.setup.scene import Caution, SetupScene
from game.play.setup.sheets import Row
from game.rules.core import Player
from game.rules.hexes import MIDDLE, neighbours
from game.rules.terragon import TILE_COUNTS, Colour, TerragonOptions
from game.ui.canvas import Canvas
from game.ui.colours import INK, PAPER, WHITE
from game.ui.geometry import Box, columns
from game.ui.icons import icon
from game.ui.page import Page
from game.ui.widgets import card, choice

RULES = {  # by whether gaps may be refilled
    True: ("refills", msg("Usual rule"), msg("You may fill a gap at once.")),
    False: ("no refills", msg("No refills"), msg("A gap stays empty until the next turn.")),
}
CROSS = disc(0, 0, 80, INK) + at(0, 0, icon("cross", WHITE), 0.9)
RING = dict(zip(neighbours(MIDDLE), Colour, strict=False))
LOOPERS = {Level.DRAGON, Level.EXPERT}  # they play alike, and both have Dragon's face


class TerragonSetup(SetupScene[TerragonOptions]):
    lands = LandsOffer(
        label=msg("Rocks"),
        picture=at(0, 50, rock("#717694"), 3.2),
        among_people=msg("You will visit the lands, each with its own rocks."),
        at_a_rivals=msg("You will play among {rival}’s rocks."),
        at_the_farm=msg("Chick’s farm has no rocks. Try another rival."),
        with_its_own=msg("This game has rocks of its own."),
    )

    @property
    def _has_refills(self) -> bool:
        """A land's rocks come with "No refills"."""
        return cast(TerragonOptions, self.services.in_its_land(self.setup).options).refills

    def _choose_rule(self, refills: bool) -> None:
        self.change(refills=refills)
        if self._has_refills != refills:
            self.visit_lands(False)

    def reseat(self, player: Player, seat: Seat) -> None:
        if seat.level in LOOPERS and self.setup.seat(player).level not in LOOPERS:
            self.change(refills=False)
        super().reseat(player, seat)

    def draw_choices(self, page: Page, box: Box) -> None:
        cells = columns(box, len(RULES), 20)
        for refills, cell in zip(RULES, cells, strict=True):
            self._draw_rule(page, cell, refills)

    def _draw_rule(self, page: Page, box: Box, refills: bool) -> None:
        (id, title, meaning), is_chosen = RULES[refills], refills == self._has_refills
        choose = partial(self._choose_rule, refills)
        face = card(page, box, id, title, choose, is_chosen=is_chosen, colour=PAPER, state=meaning)
        picture, words = face.inset(left=8, top=6, right=16, bottom=6).cut_left(136, gap=16)
        with page.in_order(picture):
            page.still(_draw_gap, picture, refills)
        heading, rest = words.cut_top(46)
        page.text(title, heading, 30, INK, align="left")
        page.text(meaning, rest, 21, INK, bold=False, align="left", wrap=True)
        if is_chosen:
            draw_chosen_mark(page, face)

    def caution(self) -> Caution | None:
        if not any(seat.level in LOOPERS for seat in self.setup.seats):
            return None
        if self._has_refills:
            told = msg("{name} knows how to go round in circles. We recommend “No refills”.")
        else:
            told = msg("“No refills” is on, so that {name} cannot go round in circles.")
        return Caution(told.filled(name=RIVAL_NAMES[Level.DRAGON]))

    def seat_facts(self, player: Player) -> Sequence[Fact]:
        hand = self.options.hands[player - 1]
        return [Fact([*map(tile_art, hand)], plural("{count} tile", "{count} tiles", len(hand)))]

    def seat_rows(self, player: Player) -> Sequence[Row]:
        tiles, label = self.options.tiles, msg("Tiles to start")

        def deal(count: int) -> None:
            self.change(tiles=(*tiles[: player - 1], count, *tiles[player:]))

        def draw(page: Page, box: Box) -> None:
            counts = {count: str(count) for count in TILE_COUNTS}
            choice(page, box, "tiles", counts, tiles[player - 1], deal, label)

        advice = msg("A stronger player can take fewer, to give the other a head start.")
        return [Row(label, draw, advice)]


def _draw_gap(canvas: Canvas, box: Box, may_be_filled: bool) -> None:
    """The hole that a capture leaves, open to a tile or crossed out."""
    view = TableView.on_an_island(canvas, box, RING)
    view.tiles(RING)
    view.stamp(LIT_SPACE if may_be_filled else CROSS, [MIDDLE])
