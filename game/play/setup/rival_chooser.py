"""Choosing a rival, by tapping its face."""

from collections.abc import Callable
from functools import partial

from game.art.characters import Character, draw_character
from game.art.dice import in_a_row
from game.art.lands.scenery import SCENERY
from game.art.shapes import disc
from game.engine.computer import RIVALS, Level
from game.engine.reactions import Mood
from game.engine.setup import RIVAL_NAMES
from game.language.messages import msg
from game.people.face_grid import draw_chosen_mark
from game.play.setup.cards import draw_backdrop
from game.scene.base import Services
from game.scene.frame import column
from game.scene.meadow import MeadowScene
from game.ui.colours import GOLD, INK, PAPER
from game.ui.geometry import Box, columns, rows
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
_RUNG = disc(0, 0, 90, INK)


class RivalChooser(MeadowScene):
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

    def draw(self, page: Page) -> None:
        cells = [cell for row in ROWS for cell in columns(row, 4, 20)]
        for rival, cell in zip(RIVALS, cells, strict=True):
            self._draw_rival(page, cell, rival)
        self.draw_heading(page, msg("Who will you play with?"))

    def _draw_rival(self, page: Page, box: Box, rival: Level) -> None:
        id, name, is_chosen = ("rival", rival), RIVAL_NAMES[rival], rival is self._chosen
        pick, about = partial(self._pick, rival), CHARACTERS[rival]
        face = card(page, box, id, name, pick, is_chosen=is_chosen, colour=PAPER, state=about)
        window, words = face.inflate(-16, -16).cut_top(162, gap=2)
        _draw_in_its_land(page, window, rival, is_chosen or page.attention.hovered == id)
        title, line, ladder = rows(words, (4, 3, 3), 0)
        page.text(name, title, 30, INK)
        page.text(about, line, 19, INK, bold=False)
        for rung, place in enumerate(in_a_row(ladder.center, len(RIVALS), 22)):
            page.sprite(_RUNG, place, 16 if rung <= RIVALS.index(rival) else 6)
        if is_chosen:
            draw_chosen_mark(page, face)
        if rival is self._suggested:
            page.pill(EVEN_MATCH, (face.centerx, face.y), 22, GOLD, INK)

    def _pick(self, rival: Level) -> None:
        self.stack.pop()
        self._choose(rival)


def _draw_in_its_land(page: Page, window: Box, rival: Level, is_glad: bool) -> None:
    scenery = SCENERY[rival]
    draw_backdrop(page, window, scenery.sky[0], scenery.ground[1], 52)
    character = Character(rival, Mood.GLAD if is_glad else Mood.CALM)
    draw_character(page, character, (window.centerx, window.bottom - 8), window.height - 12)
