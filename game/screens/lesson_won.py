"""The end of a tutorial: a cup for the learner, and the way into a real game."""

from game.engine.match import Match
from game.engine.reactions import Mood
from game.language.messages import Text, msg
from game.screens.base import Pointing, Scene, Services
from game.ui.motion import bounce
from game.ui.page import Action, Page
from game.ui.theme import GOLD, SOFT, Box
from game.ui.widgets import button
from game.views.pictograms import CUP, PLAY
from game.views.players import shown_names
from game.views.sparkles import CONFETTI_SECONDS, draw_burst, draw_confetti

POSITION, PRIZE = Box(150, 136, 420, 420), Box(594, 136, 536, 420)
BACK, START = Box(24, 604, 180, 62), Box(470, 590, 340, 84)


class LessonWonScene(Scene):
    def __init__(self, services: Services, won: Match, moral: Text, play: Action) -> None:
        super().__init__(services)
        self.won, self._moral, self._play = won, moral, play
        services.sound("win")
        self.animate("confetti", CONFETTI_SECONDS)

    @property
    def game(self) -> str:
        return self.won.setup.options.game

    def pointing(self) -> Pointing | None:
        return None if self.motion.busy else Pointing(["play"])

    def draw(self, page: Page) -> None:
        page.panel(POSITION)
        kit = self.services.game_of(self.won).kit
        kit.draw_position(page, POSITION.inflate(-32, -32), self.won.state)
        page.panel(PRIZE)
        progress, cup = self.motion.progress("confetti"), (PRIZE.x + 370, PRIZE.y + 170)
        face = (PRIZE.x + 140, PRIZE.y + 216 - 90 * bounce(progress, 3))
        page.sprite(self.services.face(self.won.setup, 1, Mood.GLAD), face, 190)
        page.sprite(CUP, cup, 290)
        draw_burst(page, cup, 220, 12, progress)
        words = Box(PRIZE.x + 24, PRIZE.bottom - 100, PRIZE.width - 48, 84)
        page.text(self._moral, words, 24, SOFT, bold=False, wrap=True)
        draw_confetti(page, progress)
        title = msg("{name} wins!", name=shown_names(self.won.setup)[0])
        page.raised_text(title, Box(310, 24, 660, 84), 62, GOLD)
        button(page, BACK, "back", msg("Back"), self.back)
        button(page, START, "play", msg("Play"), self._play, gold=True, picture=PLAY)
