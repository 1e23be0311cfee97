"""How to play: which game to learn, chosen by its picture, or the rules to read."""

from functools import partial

from game.art.cards import draw_card
from game.art.furniture import draw_plate
from game.art.lands.table import draw_land
from game.art.pictograms import CUP, HAND
from game.engine.computer import Level
from game.language.messages import msg
from game.menu.cards import draw_cover
from game.play.kit import Game, GameScene, GameServices
from game.play.rules_pages import RulesScene
from game.scene.frame import column
from game.scene.meadow import MeadowScene
from game.ui.canvas import Canvas
from game.ui.geometry import columns
from game.ui.page import Page
from game.ui.widgets import ON_CREAM, button

_foot, CARDS = column(1112, top=150, bottom=60).cut_bottom(66, gap=50)
RULES, ADVICE = _foot.cut_right(352, gap=28)


class HowToPlayScene(GameScene, MeadowScene):
    def __init__(self, services: GameServices) -> None:
        super().__init__(services)
        self._games = [game for game in services.games.values() if game.kit.tutorial]

    def draw_next_lands(self, canvas: Canvas) -> None:
        draw_land(canvas, Level.CHICK)

    def draw(self, page: Page) -> None:
        self.draw_heading(page, msg("Which game would you like to learn?"))
        has_learned = self.services.has_learned
        first = next((game for game in self._games if not has_learned(game.name)), self._games[0])
        for box, game in zip(columns(CARDS, len(self._games), 28), self._games, strict=True):
            learn, is_learned = partial(self._learn, game), has_learned(game.name)
            card = draw_card(page, box, game.name, game.title, learn)
            draw_cover(page, self.dice_view(page), card.window, game)
            button(
                page,
                card.keys,
                game.name,
                msg("Learn again") if is_learned else msg("Learn"),
                learn,
                gold=not is_learned,
                colour=ON_CREAM,
                picture=CUP if is_learned else HAND,
                about=game.title,
                primary=game is first,
            )
        draw_plate(page, ADVICE, page.felt, ADVICE.height / 2)
        text = msg("Follow the hand through one short game.")
        page.text(text, ADVICE.inflate(-48, 0), 26, bold=False, aloud=True)
        button(page, RULES, "rules", msg("Rules"), self._show_rules, sign="book")

    def _learn(self, game: Game) -> None:
        self.stack.push(game.lesson_scene(self.services))

    def _show_rules(self) -> None:
        self.stack.push(RulesScene(self.services))
