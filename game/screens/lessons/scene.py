"""A tutorial on screen: a game's real area and rules, and a hand that points at every tap."""

from functools import partial

from game.engine.match import Match
from game.engine.setup import Setup
from game.engine.tasks import Script
from game.engine.turns import Turns
from game.engine.tutorial import Exercise
from game.language.messages import Text, msg
from game.rules.core import Expects, Player, State
from game.screens.base import CORNER_BUTTON, HEADLINE, LEARNED, Pointing, Scene, Services
from game.screens.lessons.won import LessonWonScene
from game.screens.play.area import Note
from game.ui.motion import bounce
from game.ui.page import Action, Page
from game.ui.theme import BUTTON, GOLD, STAGE
from game.ui.widgets import button
from game.views.dice import in_a_row
from game.views.pictograms import ARROW, FRESH_START
from game.views.players import shown_names

LAST_LOOK = 1.2  # seconds at the winning position, before the cup


class LessonScene(Scene):
    """It teaches one player of a setup what they need for that game, and then leads into it.

    With `then`, it leads there instead, whether it is won or skipped.
    """

    space_chooses = False

    def __init__(
        self, services: Services, setup: Setup, player: Player, then: Action | None = None
    ) -> None:
        super().__init__(services)
        self._then = then
        kit = services.games[setup.options.game].kit
        assert kit.tutorial, "only a game with a tutorial offers one"
        tutorial = kit.tutorial(setup.options, player)
        self.exercises = tutorial.exercises
        self._setup, self._stage = setup, 0
        self._has_jumped = False  # to a table that the last exercise did not leave
        match = Match(tutorial.setup_for(setup.seat(player)))
        self.turns: Turns[State] = Turns(match, kit.mind, self.tasks, self._end)
        self.turns.set_task(self.exercise)
        self.area = kit.play_area(self, self.turns, shown_names(match.setup))

    @property
    def game(self) -> str:
        return self._setup.options.game

    @property
    def exercise(self) -> Exercise[State]:
        return self.exercises[self._stage]

    @property
    def is_hurried_along(self) -> bool:
        return self.turns.state.outcome is not None

    @property
    def _may_go_on(self) -> bool:
        """A win that the computer's move brings about stays on show, to be understood."""
        is_plain_win = self.turns.state.outcome and not self.exercise.computer_after
        return self.turns.has_done_task and not is_plain_win

    @property
    def _is_at_new_table(self) -> bool:
        return self._has_jumped and self.turns.person_must(Expects.ROLL)

    def pointing(self) -> Pointing | None:
        area = self.area
        if self._may_go_on:
            return None if self.motion.busy else Pointing(["note"])
        if self.turns.person_must(Expects.ROLL):
            return Pointing(["roll"])
        if own := area.pointed_at():
            return Pointing([own])
        if not (ways := [area.taps_for(move) for move in area.pointed_moves()]):
            return None
        taps = min(ways, key=len)
        return Pointing(taps, area.art_of(taps[0]) if self.exercise.shows_drag else "")

    def draw(self, page: Page) -> None:
        self.area.show(page, self._note())
        if self._is_at_new_table:
            height = 120 * bounce(self.motion.progress("new table"), 1)
            page.sprite(FRESH_START, STAGE.move(0, -height).center, 260)
        # Enter follows the hand alone, so while the dice tumble it chooses nothing.
        page.targets = [target._replace(primary=False) for target in page.targets]
        page.text(self._instruction() or self.area.headline(), HEADLINE, 32, wrap=True)
        page.say_first(self._instruction())
        button(page, CORNER_BUTTON, "skip", msg("Skip"), self._skip)
        for number, place in enumerate(in_a_row((1094, 42), len(self.exercises), 28)):
            colour, size = (GOLD, 20) if number <= self._stage else (BUTTON, 14)
            page.sprite(f'<circle r="90" fill="{colour}"/>', place, size)

    def _instruction(self) -> Text:
        turns, exercise = self.turns, self.exercise
        if turns.has_done_task:
            return exercise.praise or msg("You win!")
        if turns.person_must(Expects.ROLL):
            return msg("Your turn: press Roll")
        if turns.person_must(Expects.START, Expects.MOVE):
            return (turns.has_begun_task and self.area.reminder()) or exercise.instruction
        return ""

    def _note(self) -> Note:
        turns, exercise, usual = self.turns, self.exercise, self.area.note()
        if self._may_go_on:
            text = exercise.moral if exercise.accepts else exercise.explanation
            return Note(text or usual.text, False, msg("Next"), self._next, ARROW)
        if self._is_at_new_table:
            return Note(msg("Here is a new table, set out for the next step."))
        is_to_move = turns.person_must(Expects.START, Expects.MOVE)
        if self.area.message or self.area.pointed_at() or usual.action or not is_to_move:
            return usual
        return Note(exercise.explanation, is_urgent=True)

    def _skip(self) -> None:
        self.stack.pop()
        if self._then:
            self._then()

    def _next(self) -> None:
        before = self.turns.state
        if before.outcome:
            self._celebrate()
            return
        self._stage += 1
        self.turns.set_task(self.exercise)
        self._has_jumped = self.turns.state != before
        if self._has_jumped:
            self.animate("new table", 0.6)

    def _end(self) -> None:
        if not self.turns.state.outcome:
            return
        learner = self.services.id_of(self.turns.match.setup.seat(1))
        self.store.players.raise_figure(learner, LEARNED.format(game=self.game), 1)
        if not self._may_go_on:
            self.tasks.start(self._take_a_last_look())

    def _take_a_last_look(self) -> Script:
        yield from self.area.at_rest()
        yield LAST_LOOK
        self._celebrate()

    def _celebrate(self) -> None:
        play = self._skip if self._then else partial(self.services.begin, self._setup)
        won = LessonWonScene(self.services, self.turns.match, self.exercise.moral, play)
        self.stack.swap(won)
