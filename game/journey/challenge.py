"""A challenge on screen: a few turns of a real game under one goal, and then its stars."""

from collections.abc import Callable
from typing import Any

from game.engine.mind import Hint, Level, Mind
from game.engine.reactions import Mood
from game.engine.tasks import Script, Tasks
from game.engine.turns import Turns
from game.journey.art.signs import GOAL_PICTURES, picture_art
from game.journey.dealing import BEGINNER, Trial, deal
from game.journey.diary import Diary
from game.journey.plan import Challenge, land_of
from game.journey.stars import WITH_NO_HINT, draw_terms
from game.language.messages import Text, msg, plural
from game.rules.core import Expects, State
from game.screens.base import CORNER_BUTTON, HEADLINE, Pointing, Scene, Services
from game.screens.play.scene import HINT, UNDO
from game.screens.puzzles.solved import CHEERS, POSITION, PRIZE, WAY_ON
from game.screens.puzzles.solving import GOAL, INSTRUCTION
from game.ui.icons import icon
from game.ui.page import Guard, Page
from game.ui.theme import BUTTON, GOLD, PAPER, SOFT, Box
from game.ui.widgets import button
from game.views.dice import die_art, in_a_row
from game.views.pictograms import ARROW
from game.views.players import shown_names
from game.views.portraits import Portrait, draw_bubble, draw_face
from game.views.rivals import rival_art
from game.views.sparkles import CONFETTI_SECONDS, draw_confetti

TURNS_LEFT = (1030, 42)
AGAIN = Box(130, 610, 240, 62)
WORDS = {
    1: msg("There is a way! Another go has the same dice."),
    2: msg("You did it! Can you do it by yourself?"),
    3: msg("You found the way by yourself!"),
}
LAST_LOOK = 0.6  # seconds at the last position, before the stars


def challenge_title(stop: Challenge, goal: Text) -> Text:
    if stop.goal == "last":
        return goal
    return plural("{goal} in {count} turn", "{goal} in {count} turns", stop.turns, goal=goal)


def challenge_terms(goal: Text) -> tuple[Text, ...]:
    return msg("Have a go"), goal, WITH_NO_HINT


class DealingScene(Scene):
    """For the moment that it takes to find the dice."""

    def __init__(self, services: Services, stop: Challenge) -> None:
        super().__init__(services)
        self.tasks.start(self._deal(stop))

    def draw(self, page: Page) -> None:
        page.heading(msg("Setting out the table…"), HEADLINE, 32, SOFT)
        button(page, CORNER_BUTTON, "back", msg("Back"), self.back)

    def _deal(self, stop: Challenge) -> Script:
        services = self.services
        trial = yield from deal(stop, services.games[stop.game].kit, services.table, services.seat)
        self.stack.swap(ChallengeScene(services, trial))


class _FewTurns(Turns[State]):
    def __init__(self, trial: Trial, mind: Mind[Any], tasks: Tasks, end: Callable[[], None]):
        super().__init__(trial.begin(), mind, tasks, end)
        self._trial = trial

    @property
    def has_done_task(self) -> bool:
        return self._trial.is_over(self.match)

    def play_for_computer(self, level: Level) -> Script:
        return super().play_for_computer(BEGINNER)


class ChallengeScene(Scene):
    space_chooses = False

    def __init__(self, services: Services, trial: Trial) -> None:
        super().__init__(services)
        self.trial, kit = trial, services.games[trial.stop.game].kit
        self._was_hinted = False
        self.turns = _FewTurns(trial, kit.mind, self.tasks, self._end)
        self.area = kit.play_area(self, self.turns, shown_names(trial.opening.setup))
        self.area.keep_marks("challenge")

    @property
    def game(self) -> str:
        return self.trial.stop.game

    @property
    def is_hurried_along(self) -> bool:
        return self.turns.has_done_task

    def pointing(self) -> Pointing | None:
        if own := self.area.pointed_at():
            return Pointing([own])
        is_to_roll = self.newcomer_is_waiting and self.turns.person_must(Expects.ROLL)
        return Pointing(["roll"]) if is_to_roll else None

    def draw(self, page: Page) -> None:
        trial, match, is_over = self.trial, self.turns.match, self.turns.has_done_task
        self.area.show(page, self.area.note())
        page.say_first("" if is_over else self.area.spoken_headline())
        width = page.heading(trial.goal.tell(trial.stop.amount), GOAL, 34, GOLD)
        art = picture_art(GOAL_PICTURES[trial.stop.goal])
        page.sprite(art, (GOAL.centerx - width / 2 - 36, 29), 46)
        page.text("" if is_over else self.area.headline(), INSTRUCTION.move(20, 0), 22, SOFT)
        self._draw_turns(page, trial.stop.turns - trial.turns_taken(match))
        has_moved = len(match.steps) > len(trial.opening.steps) + 1
        undo = self.area.undo if has_moved and not is_over else None
        hint = self._hint if self.turns.person_must(Expects.MOVE) else None
        button(page, CORNER_BUTTON, "back", msg("Back"), self.back)
        button(page, UNDO, "undo", msg("Undo"), undo, keys=("u", "ctrl+z"), guard=Guard.BRIEF)
        button(page, HINT, "hint", msg("Hint"), hint, keys=("h",))

    def _draw_turns(self, page: Page, left: int) -> None:
        x, y = TURNS_LEFT
        for number, place in enumerate(in_a_row((x, y - 12), self.trial.stop.turns, 26)):
            page.sprite(die_art(number + 1, 0, PAPER if number < left else BUTTON), place, 31)
        told = plural("{count} turn left", "{count} turns left", left)
        page.text(told, Box(x - 66, y + 4, 132, 24), 19, SOFT, aloud=True)

    def _hint(self) -> None:
        self._was_hinted = True
        if self.turns.hint:
            self.turns.ask_for_hint()
        elif not self.tasks.computing:
            self.tasks.start(self._ask_the_guide())

    def _ask_the_guide(self) -> Script:
        """Followed from the start, the guide's moves reach the goal."""
        match = self.turns.match
        move = yield from self.trial.goal.guide(match.state, match.thinking_random())
        self.turns.hint = Hint(move, "")
        self.turns.ask_for_hint()

    def _end(self) -> None:
        is_met = self.trial.is_met(self.turns.match)
        stars = (2 if self._was_hinted else 3) if is_met else 1
        Diary(self.store).finish(self.trial.stop, stars)
        self.tasks.start(self._show_stars(stars))

    def _show_stars(self, stars: int) -> Script:
        yield from self.area.at_rest()
        yield LAST_LOOK
        self.stack.swap(ChallengeOverScene(self.services, self.trial, self.turns.state, stars))


class ChallengeOverScene(Scene):
    space_chooses = False

    def __init__(self, services: Services, trial: Trial, state: State, stars: int) -> None:
        super().__init__(services)
        self._trial, self._state, self.stars = trial, state, stars
        services.sound("win" if stars > 1 else "claim")
        self.animate("prize", CONFETTI_SECONDS)

    def draw(self, page: Page) -> None:
        trial, progress, room = self._trial, self.motion.progress("prize"), PRIZE.inflate(-72, -64)
        page.panel(POSITION)
        kit = self.services.games[trial.stop.game].kit
        kit.draw_still(page, POSITION.inflate(-32, -32), self._state)
        page.panel(PRIZE)
        terms = challenge_terms(trial.goal.tell(trial.stop.amount))
        draw_terms(page, room.move_to(height=240), terms, self.stars, progress)
        self._draw_rival(page, Box(room.x, room.bottom - 120, room.width, 120), progress)
        if self.stars < len(terms):
            again = icon("undo", PAPER)
            button(page, AGAIN, "again", msg("Again"), self._try_again, picture=again)
        if self.stars > 1:
            draw_confetti(page, progress)
        title = CHEERS[self.stars] if self.stars > 1 else msg("Good try!")
        page.raised_text(title, Box(310, 24, 660, 84), 62, GOLD)
        page.say_first(title)
        button(page, WAY_ON, "go on", msg("Go on"), self.back, gold=True, picture=ARROW)

    def _draw_rival(self, page: Page, row: Box, progress: float) -> None:
        face, is_met = (row.x + 60, row.centery), self.stars > 1
        art = rival_art(land_of(self._trial.stop).rival, Mood.GLAD if is_met else Mood.CALM)
        draw_face(page, Portrait(art, hopping=progress), face, 130)
        words = WORDS[self.stars]
        draw_bubble(page, words, Box(row.x + 140, row.y + 20, row.width - 140, 80), face, 23)

    def _try_again(self) -> None:
        self.stack.swap(ChallengeScene(self.services, self._trial))
