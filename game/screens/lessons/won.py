"""The end of a tutorial: a cup for the learner, and the way into a real game."""

from game.engine.match import Match
from game.engine.reactions import Mood
from game.language.messages import Text, msg
from game.screens.base import CORNER_BUTTON, Pointing, Scene, Services
from game.ui.motion import bounce
from game.ui.page import Action, Page
from game.ui.theme import GOLD, SOFT, Box
from game.ui.widgets import button
from game.views.pictograms import CUP, PLAY
from game.views.players import card_boxes, draw_card, draw_team_card, draw_turn_frame, shown_names
from game.views.portraits import Portrait
from game.views.sparkles import CONFETTI_SECONDS, draw_burst, draw_confetti

POSITION, START = Box(150, 136, 420, 420), Box(470, 590, 340, 84)
PRIZE, CARDS = Box(594, 136, 536, 252), Box(594, 406, 536, 150)  # the cup is over the learner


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

    def _draw_cards(self, page: Page) -> None:
        """They show why the learner has won."""
        setup, kit = self.won.setup, self.services.game_of(self.won).kit
        names = shown_names(setup)
        for player, card in card_boxes(CARDS, len(names)).items():
            name, standing = names[player - 1], kit.standing(self.won.states, player)
            face = Portrait(
                self.services.face(setup, player, Mood.GLAD if player == 1 else Mood.CALM)
            )
            if setup.options.is_team:
                draw_team_card(page, card, name, standing, [face])
            else:
                draw_card(page, card, player, name, standing, face)
        draw_turn_frame(page, card_boxes(CARDS, len(names))[1], 1)

    def draw(self, page: Page) -> None:
        page.panel(POSITION)
        kit = self.services.game_of(self.won).kit
        kit.draw_still(page, POSITION.inflate(-32, -32), self.won.state)
        self._draw_cards(page)
        page.panel(PRIZE)
        progress, cup = self.motion.progress("confetti"), (PRIZE.x + 134, PRIZE.centery)
        page.sprite(CUP, (cup[0], cup[1] - 60 * bounce(progress, 3)), 230)
        draw_burst(page, cup, 180, 12, progress)
        words = Box(PRIZE.x + 264, PRIZE.y + 20, PRIZE.width - 288, PRIZE.height - 40)
        page.text(self._moral, words, 24, SOFT, bold=False, wrap=True, aloud=True)
        draw_confetti(page, progress)
        title = msg("{name} wins!", name=shown_names(self.won.setup)[0])
        page.raised_text(title, Box(310, 24, 660, 84), 62, GOLD)
        page.say_first(title)
        button(page, CORNER_BUTTON, "back", msg("Back"), self.back, sign="previous")
        button(page, START, "play", msg("Play"), self._play, gold=True, picture=PLAY)
