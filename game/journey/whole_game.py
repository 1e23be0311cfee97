"""A match or a game of Snake at a stop: an ordinary saved game, whose results give stars."""

from collections.abc import Sequence

from game.art.pictograms import ARROW, FLAG
from game.engine.match import Match
from game.engine.setup import SumHelp
from game.journey.contents import goals_of
from game.journey.plan import Stop, is_match
from game.journey.progress import JourneyProgress
from game.journey.stars import TRAVELLER, draw_stars_and_way_on, game_stars, game_terms
from game.language.messages import Text, msg
from game.play.activity import Area
from game.play.kit import GameServices
from game.play.ordinary_game import OrdinaryGame
from game.play.prize import Choice
from game.play.review.results import Remark, ResultsScene
from game.rules.claiming import ClaimingOptions
from game.ui.colours import INK
from game.ui.geometry import Box
from game.ui.icons import icon
from game.ui.page import Page
from game.ui.widgets import button

STILL_SHUT = Remark(icon("lock", INK), msg("The way ahead is still shut. Win here to open it."))


def terms_at(services: GameServices, stop: Stop) -> Sequence[Text]:
    game = services.games[stop.game]
    is_asked = services.seat.sum_help is SumHelp.WORK_IT_OUT
    return game_terms(goals_of(game.kit), is_asked and issubclass(game.options, ClaimingOptions))


def _is_won(match: Match) -> bool:
    return bool(match.state.outcome and match.state.outcome.winner == TRAVELLER)


class StopGame(OrdinaryGame):
    """It lies over the map."""

    has_crowns = False

    def __init__(self, services: GameServices, match: Match, stop: Stop) -> None:
        self.is_tense = is_match(stop)
        super().__init__(services, match, self._draw_way_to_map)
        self._stop, self._journey = stop, JourneyProgress(services.store)

    def _draw_way_to_map(self, page: Page, box: Box) -> None:
        action = self._go_to_map
        button(page, box.inflate(0, -16), "map", msg("Back to the map"), action, picture=FLAG)

    def _go_to_map(self) -> None:
        self.services.stack.pop()  # the pause
        self.services.stack.pop()

    def give_hint(self, area: Area) -> None:
        self._journey.mark(area.match, "hinted")
        super().give_hint(area)

    def keep_result(self, area: Area) -> None:
        super().keep_result(area)
        self._give_stars(area.match)

    def leave(self, area: Area) -> None:
        stars = self._give_stars(area.match)
        self.services.stack.swap(StopResultsScene(self.services, area.match, self._stop, stars))

    def _give_stars(self, match: Match) -> int:
        journey, journey_goals = self._journey, goals_of(self.kit)
        stars = game_stars(match, journey_goals, journey.is_marked(match, "hinted"))
        journey.finish(self._stop, stars, is_won=_is_won(match))
        journey.mark(match, "over")
        return stars


class StopResultsScene(ResultsScene):
    """The stars lie along the foot, and the way on takes the place of a rematch."""

    can_undo = has_crowns = False

    def __init__(self, services: GameServices, match: Match, stop: Stop, stars: int) -> None:
        self._is_shut = not JourneyProgress(services.store).has_reached(stop)
        super().__init__(
            services,
            match,
            remarks=[STILL_SHUT] if self._is_shut else [],
            cup_for=(TRAVELLER,) if is_match(stop) and _is_won(match) else (),
        )
        self._terms, self.stars = terms_at(services, stop), stars

    def draw_foot(self, page: Page) -> None:
        self.draw_look_back(page, place=0)
        label, art = (msg("Back to the map"), FLAG) if self._is_shut else (msg("Go on"), ARROW)
        way_on = Choice("go on", label, self.back, art)
        draw_stars_and_way_on(page, self._terms, self.stars, self.ceremony.cheered, way_on)
