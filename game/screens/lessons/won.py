"""The end of a tutorial: a cup for the learner, and the way into a real game."""

from typing import NamedTuple

from game.engine.match import Match
from game.engine.reactions import Mood
from game.language.messages import Text, msg
from game.screens.kit import GameServices
from game.screens.play.prize import TUTORIAL_LAYOUT, Choice, Prize, draw_position_panel
from game.ui.motion import bounce
from game.ui.page import Action, Page
from game.ui.theme import SOFT, Box
from game.views.pictograms import CUP, PLAY
from game.views.players import card_boxes, draw_card, draw_team_card, draw_turn_frame, shown_names
from game.views.portraits import Portrait
from game.views.sparkles import draw_burst


def tutorial_prize(services: GameServices, won: Match, moral: Text, play: Action) -> Prize:
    return Prize(
        title=msg("{name} wins!", name=shown_names(won.setup)[0]),
        award=TutorialAward(services, won, moral),
        layout=TUTORIAL_LAYOUT,
        way_on=Choice("play", msg("Play"), play, PLAY),
        corner=Choice("back", msg("Back"), services.stack.pop, sign="previous"),
        has_hand=True,
        game=won.setup.options.game,
    )


class TutorialAward(NamedTuple):
    services: GameServices
    won: Match
    moral: Text

    def draw(self, page: Page, box: Box, progress: float) -> None:
        position, beside = draw_position_panel(page, box)
        self.services.game_of(self.won).kit.draw_still(page, position, self.won.state)
        cards, panel = beside.cut_bottom(150, gap=18)  # so the cup is over the learner
        self._draw_cards(page, cards)
        page.panel(panel)
        cup = (panel.x + 134, panel.centery)
        page.sprite(CUP, (cup[0], cup[1] - 60 * bounce(progress, 3)), 230)
        draw_burst(page, cup, 180, 12, progress)
        words = panel.inset(left=264, top=20, right=24, bottom=20)
        page.text(self.moral, words, 24, SOFT, bold=False, wrap=True, aloud=True)

    def _draw_cards(self, page: Page, box: Box) -> None:
        """They show why the learner has won."""
        setup, kit = self.won.setup, self.services.game_of(self.won).kit
        names = shown_names(setup)
        cards = card_boxes(box, len(names))
        for player, card in cards.items():
            name, standing = names[player - 1], kit.standing(self.won.states, player)
            face = Portrait(
                self.services.face(setup, player, Mood.GLAD if player == 1 else Mood.CALM)
            )
            if setup.options.is_team:
                draw_team_card(page, card, name, standing, [face])
            else:
                draw_card(page, card, player, name, standing, face)
        draw_turn_frame(page, cards[1], 1)
