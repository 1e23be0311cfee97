"""Setting up Terragon Takeover: the house rule, and a head start."""

from collections.abc import Sequence

from game.engine.computer import Level
from game.engine.setup import RIVAL_NAMES, Seat
from game.games.terragon.pictures import draw_loop
from game.language.messages import Text, msg, plural
from game.play.setup.scene import Caution, SetupScene
from game.play.setup.sheets import Row
from game.rules.core import Player
from game.rules.terragon import TILE_COUNTS, TerragonOptions
from game.ui.colours import SOFT
from game.ui.geometry import Box
from game.ui.page import Page
from game.ui.widgets import choice, switch

GOAL = msg("Capture tiles, and don’t run out!")
NO_REFILLS = msg("With this on, gaps stay empty until the next turn.")
LOOPERS = {Level.DRAGON, Level.EXPERT}  # they play alike, and both have Dragon's face


class TerragonSetup(SetupScene[TerragonOptions]):
    def reseat(self, player: Player, seat: Seat) -> None:
        if seat.level in LOOPERS and self.setup.seat(player).level not in LOOPERS:
            self.change(refills=False)
        super().reseat(player, seat)

    def draw_choices(self, page: Page, box: Box) -> None:
        page.panel(box)
        refills, room = self.options.refills, box.inflate(-48, -28)
        picture, room = room.cut_left(250, gap=40)
        goal, house_rule = room.cut_top(room.height / 2)
        key, rule = house_rule.cut_left(260, gap=10)
        page.text(GOAL, goal, 40, align="left", aloud=True)
        label, caption = msg("No refills"), msg("A house rule")
        switch(
            page,
            key.centred(height=64),
            "no refills",
            label,
            not refills,
            lambda on: self.change(refills=not on),
            caption,
        )
        with page.in_order(picture):
            draw_loop(page, picture)
        page.text(NO_REFILLS, rule, 24, SOFT, bold=False, align="left", wrap=True)

    def caution(self) -> Caution | None:
        if not any(seat.level in LOOPERS for seat in self.setup.seats):
            return None
        if self.options.refills:
            told = msg("{name} knows how to go round in circles. We recommend “No refills”.")
        else:
            told = msg("“No refills” is on, so that {name} cannot go round in circles.")
        return Caution(told.filled(name=RIVAL_NAMES[Level.DRAGON]))

    def seat_caption(self, player: Player) -> Text:
        return plural("{count} tile", "{count} tiles", self.options.tiles[player - 1])

    def seat_rows(self, player: Player) -> Sequence[Row]:
        tiles, label = self.options.tiles, msg("Tiles to start")

        def deal(count: int) -> None:
            self.change(tiles=(*tiles[: player - 1], count, *tiles[player:]))

        def draw(page: Page, box: Box) -> None:
            counts = {count: str(count) for count in TILE_COUNTS}
            choice(page, box, "tiles", counts, tiles[player - 1], deal, label)

        advice = msg("A stronger player can take fewer, to give the other a head start.")
        return [Row(label, draw, advice)]
