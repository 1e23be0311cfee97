"""Which game to learn, chosen by its picture."""

from functools import partial

from game.language.messages import msg
from game.screens.base import Scene, Services
from game.screens.descriptor import Game
from game.ui.page import Page, Target
from game.ui.theme import SOFT, Box, columns
from game.ui.widgets import button
from game.views.pictograms import CUP, HAND

CARDS = Box(40, 130, 1200, 430)


class LessonChoiceScene(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._games = [game for game in services.games.values() if game.kit.tutorial]

    def draw(self, page: Page) -> None:
        self.draw_heading(page, msg("Which game would you like to learn?"))
        has_learned = self.services.has_learned
        first = next((game for game in self._games if not has_learned(game.name)), None)
        for box, game in zip(columns(CARDS, len(self._games), 24), self._games, strict=True):
            learn, is_learned = partial(self._learn, game), has_learned(game.name)
            page.panel(box)
            inner = box.inflate(-48, 0)
            cover = Box(inner.x, box.y + 24, inner.width, 220)
            page.add(Target(("cover", game.name), game.title, box, learn, focusable=False))
            with page.in_order(cover):
                game.draw_cover(self.dice_view(page), cover)
            page.text(game.title, Box(inner.x, box.y + 256, inner.width, 48), 39)
            button(
                page,
                Box(inner.x, box.y + 326, inner.width, 76),
                game.name,
                msg("Learn again") if is_learned else msg("Learn"),
                learn,
                gold=not is_learned,
                picture=CUP if is_learned else HAND,
                about=game.title,
                primary=game is (first or self._games[0]),
            )
        text = msg("Follow the hand through one short game.")
        page.text(text, Box(40, 590, 1200, 50), 26, SOFT, bold=False, aloud=True)

    def _learn(self, game: Game) -> None:
        self.stack.push(game.lesson_scene(self.services))
