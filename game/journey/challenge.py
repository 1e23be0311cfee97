"""A challenge at the table: a short match under one goal, and then its stars."""

from typing import NamedTuple

from game.art.characters import Character, draw_bubble, draw_character
from game.art.pictograms import ARROW, FLAG
from game.art.shapes import at, disc
from game.engine.computer import Hint
from game.engine.reactions import Mood
from game.engine.tasks import Script, Thinking
from game.engine.turns import Limit
from game.journey.art.signs import GOAL_PICTURES, picture_art
from game.journey.contents import BEGINNER, Trial, deal
from game.journey.plan import Challenge, land_of
from game.journey.progress import JourneyProgress
from game.journey.stars import WITH_NO_HINT, draw_terms
from game.language.messages import Text, msg
from game.play.activity import Activity, Area, Buttons, PlayMode
from game.play.kit import GameScene, GameServices
from game.play.prize import CHEERS, Cheer, Choice, Prize, PrizeScene, split_award
from game.play.puzzle import MOST_STARS
from game.play.scene import PlayScene
from game.play.top_bar import GoalGauge, TopLine
from game.rules.core import State
from game.sums.layout import BOARD_PANEL
from game.sums.number_area import NumberArea
from game.ui.colours import INK, PAPER
from game.ui.geometry import Box
from game.ui.page import Page

WORDS = {
    1: msg("There is a way! Another go has the same dice."),
    2: msg("You did it! Can you do it by yourself?"),
    3: msg("You found the way by yourself!"),
}
BADGE = disc(0, 0, 98, INK) + disc(0, 0, 86, PAPER) + at(4, 0, FLAG, 0.76)
CHEER_FOR = {1: Cheer.NOT_YET, 2: Cheer.SMALL, 3: Cheer.GREAT}


def challenge_terms(goal: Text) -> tuple[Text, ...]:
    return msg("Have a go"), goal, WITH_NO_HINT


class DealingScene(GameScene):
    """For the moment that it takes to find the dice."""

    def __init__(self, services: GameServices, stop: Challenge) -> None:
        super().__init__(services)
        self.stands_in = land_of(stop).rival
        self.tasks.start(self._deal(stop))

    def draw(self, page: Page) -> None:
        self.draw_heading(page, msg("Setting out the table…"))

    def _deal(self, stop: Challenge) -> Script:
        services = self.services
        trial = yield from deal(stop, services.games[stop.game].kit, services.table, services.seat)
        self.stack.swap(PlayScene(ChallengeAttempt(services, trial)))


class ChallengeAttempt(Activity):
    def __init__(self, services: GameServices, trial: Trial) -> None:
        mode = PlayMode(
            match=trial.begin(),
            limit=Limit(trial.is_over, BEGINNER, trial.goal.ignores_score),
            marks="challenge",
            buttons=Buttons.UNDO | Buttons.HINT,
            given_steps=len(trial.opening.steps) + 1,  # with the first roll
            is_ending_final=True,
            last_look=0.6,
        )
        super().__init__(services, mode)
        self.trial = trial
        self._was_hinted = False

    @property
    def _stars(self) -> int:
        if not self.trial.is_met(self.mode.match):
            return 1
        return 2 if self._was_hinted else 3

    def top_line(self, area: Area) -> TopLine:
        trial, stop, match = self.trial, self.trial.stop, area.match
        return TopLine(
            instruction="" if area.turns.has_done_set_turn else area.headline(),
            spoken=area.spoken_headline(),
            goal=trial.goal.words,
            badge=picture_art(GOAL_PICTURES[stop.goal]),
            gauge=GoalGauge(
                trial.amount(match), stop.amount, stop.turns - trial.turns_taken(match)
            ),
        )

    def draw_over(self, page: Page, area: Area) -> None:
        if isinstance(area, NumberArea) and (flags := self.trial.goal.flags(area.state.options)):
            with page.in_order(BOARD_PANEL):
                for cell in (area.view.cells[square] for square in flags):
                    size = cell.width * 0.5
                    page.sprite(BADGE, (cell.right - size / 4, cell.y + size / 4), size)
            one, other = map(area.state.options.grid.name, flags)
            page.say(msg("Your flags are on {one} and {other}.", one=one, other=other))

    def give_hint(self, area: Area) -> None:
        self._was_hinted = True
        area.turns.ask_for_hint(self._ask_the_guide)

    def _ask_the_guide(self) -> Thinking[Hint]:
        """Followed from the start, the guide's moves reach the goal."""
        match = self.mode.match
        move = yield from self.trial.goal.guide(match.state, match.thinking_random())
        return Hint(move, "")

    def keep_result(self, area: Area) -> None:
        JourneyProgress(self.services.store).finish(self.trial.stop, self._stars)

    def leave(self, area: Area) -> None:
        services, stars = self.services, self._stars
        is_met = self.trial.is_met(area.match)
        again = Choice("again", msg("Again"), self._try_again, sign="again")
        prize = Prize(
            title=CHEERS[stars] if is_met else msg("Good try!"),
            award=ChallengeAward(services, self.trial, area.state, stars),
            cheer=CHEER_FOR[stars],
            way_on=Choice("go on", msg("Go on"), services.stack.pop, ARROW),
            beside=again if stars < MOST_STARS else None,
            space_chooses=False,
        )
        services.stack.swap(PrizeScene(services, prize))

    def _try_again(self) -> None:
        self.services.stack.swap(PlayScene(ChallengeAttempt(self.services, self.trial)))


class ChallengeAward(NamedTuple):
    services: GameServices
    trial: Trial
    state: State
    stars: int

    def draw(self, page: Page, box: Box, progress: float) -> None:
        stop = self.trial.stop
        position, window, room = split_award(page, box)
        self.services.games[stop.game].kit.draw_still(page, position, self.state)
        terms = challenge_terms(self.trial.goal.words)
        draw_terms(page, room, terms, self.stars, progress, INK)
        self._draw_rival(page, window.inflate(-28, -16), progress)

    def _draw_rival(self, page: Page, row: Box, progress: float) -> None:
        place, words = row.cut_left(124, gap=14)
        mood = Mood.GLAD if self.stars > 1 else Mood.CALM
        rival = Character(
            land_of(self.trial.stop).rival, mood, hopping=progress if self.stars > 1 else 1
        )
        draw_character(page, rival, (place.centerx, place.bottom), place.height)
        draw_bubble(page, WORDS[self.stars], words.centred(height=110), place.center, 22)
