"""A match or a game of Snake at a stop: an ordinary saved game, whose results give stars."""

from collections.abc import Sequence

from game.engine.match import Match
from game.engine.setup import SumHelp
from game.journey.art.signs import FLAG
from game.journey.dealing import skills_of
from game.journey.diary import Diary
from game.journey.plan import Stop
from game.journey.stars import TRAVELLER, draw_terms, game_stars, game_terms
from game.language.messages import Text, msg
from game.rules.claiming import ClaimingOptions
from game.screens.base import Services
from game.screens.play.pause import PauseScene
from game.screens.play.scene import PlayScene
from game.screens.review.results import FOOT, POSITION, SIDE, ResultsScene
from game.ui.page import Page
from game.ui.theme import Box
from game.ui.widgets import button
from game.views.pictograms import ARROW
from game.views.sparkles import CONFETTI_SECONDS


def terms_at(services: Services, stop: Stop) -> Sequence[Text]:
    game = services.games[stop.game]
    is_asked = services.seat.sum_help is SumHelp.WORK_IT_OUT
    return game_terms(skills_of(game.kit), is_asked and issubclass(game.options, ClaimingOptions))


class StopGameScene(PlayScene):
    """It lies over the map."""

    def __init__(self, services: Services, match: Match, stop: Stop) -> None:
        super().__init__(services, match)
        self._stop, self._diary = stop, Diary(services.store)

    def back(self) -> None:
        rows = (*self.area.pause_rows(), self._draw_way_to_map)
        self.stack.push(PauseScene(self.services, self.match, *rows))

    def _draw_way_to_map(self, page: Page, box: Box) -> None:
        button(page, box.inflate(0, -16), "map", msg("Back to the map"), self._leave, picture=FLAG)

    def _leave(self) -> None:
        self.stack.pop()  # the pause
        self.stack.pop()

    def ask_for_hint(self) -> None:
        self._diary.mark(self.match, "hinted")
        super().ask_for_hint()

    def note_ending(self) -> None:
        super().note_ending()
        self._give_stars()

    def show_results(self) -> None:
        self.stack.swap(StopResultsScene(self.services, self.match, self._stop, self._give_stars()))

    def _give_stars(self) -> int:
        match, diary = self.match, self._diary
        skills, outcome = skills_of(self.services.game_of(match).kit), match.state.outcome
        stars = game_stars(match, skills, diary.is_marked(match, "hinted"))
        diary.finish(self._stop, stars, is_won=bool(outcome and outcome.winner == TRAVELLER))
        diary.mark(match, "over")
        return stars


class StopResultsScene(ResultsScene):
    """The stars take the place of the story, and the way on that of a rematch."""

    def __init__(self, services: Services, match: Match, stop: Stop, stars: int) -> None:
        super().__init__(services, match)
        self._terms, self.stars = terms_at(services, stop), stars
        self.animate("stars", CONFETTI_SECONDS, delay=0.3)

    def draw_story(self, page: Page, panel: Box) -> None:
        page.panel(panel)
        room = panel.inflate(-40, -20)
        draw_terms(page, room, self._terms, self.stars, self.motion.progress("stars"))

    def draw_buttons(self, page: Page) -> None:
        look, way_on = FOOT.move_to(width=POSITION.width), FOOT.move_to(x=SIDE.x, width=SIDE.width)
        button(page, look, "look back", msg("Look back at the game"), self.look_back)
        button(page, way_on, "go on", msg("Go on"), self.back, gold=True, picture=ARROW)
