"""Choosing a rival, by tapping its face."""

from collections.abc import Callable
from functools import partial

from game.art.dice import in_a_row
from game.art.rivals import rival_art
from game.engine.computer import RIVALS, Level
from game.engine.reactions import Mood
from game.engine.setup import RIVAL_NAMES
from game.language.messages import msg
from game.scene.audio import MENU_MUSIC, Music
from game.scene.base import Scene, Services
from game.scene.frame import column
from game.ui.colours import BUTTON, GOLD, INK, PAPER, SOFT
from game.ui.geometry import Box, around, columns, rows
from game.ui.page import Page
from game.ui.widgets import card

ROWS = rows(column(1160, top=104, bottom=26), 2, 30)
CHARACTERS = {
    Level.CHICK: msg("Plays the first move it sees"),
    Level.FROG: msg("Leaps before it looks"),
    Level.RABBIT: msg("Quick, and often too quick"),
    Level.CAT: msg("Sensible, when awake"),
    Level.FOX: msg("Has a trick or two"),
    Level.OCTOPUS: msg("Keeps many ideas in hand"),
    Level.OWL: msg("Thinks every move through"),
    Level.DRAGON: msg("Even grown-ups must work"),
}
EVEN_MATCH = msg("A good match")


class RivalChooser(Scene):
    def __init__(
        self,
        services: Services,
        chosen: Level | None,
        suggested: Level | None,
        choose: Callable[[Level], None],
    ) -> None:
        super().__init__(services)
        self._chosen, self._suggested, self._choose = chosen, suggested, choose
        self.focus.id = ("rival", chosen or suggested)

    @property
    def music(self) -> Music:
        return MENU_MUSIC

    def draw(self, page: Page) -> None:
        cells = [cell for row in ROWS for cell in columns(row, 4, 20)]
        for rival, cell in zip(RIVALS, cells, strict=True):
            self._draw_rival(page, cell, rival)
        self.draw_heading(page, msg("Who will you play with?"))

    def _draw_rival(self, page: Page, box: Box, rival: Level) -> None:
        id, name, is_chosen = ("rival", rival), RIVAL_NAMES[rival], rival is self._chosen
        face = card(
            page,
            box,
            id,
            name,
            partial(self._pick, rival),
            is_chosen=is_chosen,
            state=CHARACTERS[rival],
        )
        mood = Mood.GLAD if is_chosen or page.attention.hovered == id else Mood.CALM
        page.sprite(rival_art(rival, mood), (face.centerx, face.y + 94), 156)
        ink, soft = (INK, BUTTON) if is_chosen else (PAPER, SOFT)
        page.text(name, around((face.centerx, face.y + 188), face.width - 20, 40), 30, ink)
        line = around((face.centerx, face.y + 222), face.width - 20, 28)
        page.text(CHARACTERS[rival], line, 19, soft, bold=False)
        for rung, place in enumerate(in_a_row((face.centerx, face.y + 254), len(RIVALS), 22)):
            is_reached = rung <= RIVALS.index(rival)
            dot = f'<circle r="90" fill="{ink if is_reached else soft}"/>'
            page.sprite(dot, place, 16 if is_reached else 6)
        if rival is self._suggested:
            page.pill(EVEN_MATCH, (face.centerx, face.y), 22, GOLD, INK)

    def _pick(self, rival: Level) -> None:
        self.stack.pop()
        self._choose(rival)
