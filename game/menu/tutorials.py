"""Which game to learn, chosen by its picture."""

from functools import partial

from game.art.pictograms import CUP, HAND
from game.language.messages import msg
from game.play.kit import Game, GameScene, GameServices
from game.ui.colours import SOFT
from game.ui.geometry import STAGE, columns
from game.ui.page import Page, Target
from game.ui.widgets import button

CARDS, FOOT = STAGE.inset(left=40, top=130, right=40, bottom=80).cut_top(430, gap=30)


class LessonChoiceScene(GameScene):
    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._games = [game for game in services.games.values() if game.kit.tutorial]

    def draw(self, page: Page) -> None:
        self.draw_heading(page, msg("Which game would you like to learn?"))
        has_learned = self.services.has_learned
        first = next((game for game in self._games if not has_learned(game.name)), None)
        for box, game in zip(columns(CARDS, len(self._games), 24), self._games, strict=True):
            learn, is_learned = partial(self._learn, game), has_learned(game.name)
            page.panel(box)
            cover, below = box.inset(left=24, top=24, right=24, bottom=28).cut_top(220, gap=12)
            title, key = below.cut_top(48, gap=22)
            page.add(Target(("cover", game.name), game.title, box, learn, focusable=False))
            with page.in_order(cover):
                game.draw_cover(self.dice_view(page), cover)
            page.text(game.title, title, 39)
            button(
                page,
                key,
                game.name,
                msg("Learn again") if is_learned else msg("Learn"),
                learn,
                gold=not is_learned,
                picture=CUP if is_learned else HAND,
                about=game.title,
                primary=game is (first or self._games[0]),
            )
        text = msg("Follow the hand through one short game.")
        page.text(text, FOOT, 26, SOFT, bold=False, aloud=True)

    def _learn(self, game: Game) -> None:
        self.stack.push(game.lesson_scene(self.services))
