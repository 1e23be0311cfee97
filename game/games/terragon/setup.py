"""Setting up Terragon Takeover."""

from game.engine.mind import Level
from game.games.terragon.pictures import draw_loop
from game.games.terragon.views.tiles import draw_tile
from game.language.messages import msg
from game.rules.core import Player
from game.rules.terragon import OPENING_HANDS, TerragonOptions
from game.screens.setup import SetupScene
from game.ui.page import Page
from game.ui.theme import GOLD, SOFT, Box
from game.ui.widgets import switch
from game.views.dice import in_a_row

REFILLS = (
    "When a tile is captured, its space may be filled again at once. Players who keep doing that "
    "can go round in circles, and the game then ends in a standstill."
)
NO_REFILLS = (
    "When a tile is captured, its space stays empty until the next turn. Nearly every game then "
    "ends with an empty hand."
)


class TerragonSetup(SetupScene[TerragonOptions]):
    def draw_person(self, page: Page, row: Box, player: Player) -> str:
        colours = dict.fromkeys(OPENING_HANDS[player - 1])
        for colour, place in zip(colours, in_a_row(row.center, len(colours), 58), strict=True):
            draw_tile(page, colour, place, 28)
        return "Three tiles of each colour. Tap the name to type your own."

    def draw_options(self, page: Page, room: Box) -> None:
        refills = self.options.refills
        page.text("House rule", room.move_to(height=34), 23, align="left")
        box = Box(room.x, room.centery - 32, 250, 64)
        switch(
            page,
            box,
            "no refills",
            msg("No refills"),
            not refills,
            lambda on: self.change(refills=not on),
        )
        draw_loop(page, Box(room.x + 260, room.y + 10, 250, room.height - 20))
        words = Box(room.x + 546, room.y + 30, room.width - 556, 124)
        page.text(
            REFILLS if refills else NO_REFILLS, words, 24, SOFT, bold=False, align="left", wrap=True
        )
        if refills and any(seat.level is Level.EXPERT for seat in self.setup.seats):
            advice = "Expert knows that trick. We recommend “No refills”."
            page.text(
                advice, Box(words.x, words.bottom + 8, words.width, 40), 24, GOLD, align="left"
            )
