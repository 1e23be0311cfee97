"""A tutorial: a game's real screen and rules, with set dice and one instruction at a time."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from game.engine.match import Match, Step
from game.engine.mind import Level
from game.engine.setup import Seat, Setup
from game.engine.tasks import Script
from game.language.messages import msg
from game.rules.core import Dice, Event, Expects, Options, Roll, State
from game.rules.sums import Sum
from game.screens.base import CORNER_BUTTON, Services
from game.screens.dialog import Answer, Dialog
from game.screens.play import BEAT, Note, PlayScene, Position
from game.ui.page import Page
from game.ui.theme import BUTTON, GOLD
from game.ui.widgets import button
from game.views.dice import in_a_row

SEATS = (Seat("You"), Seat(level=Level.EASY))


@dataclass(frozen=True)
class Exercise:
    """Events are written as in a record. With no `accepts`, there is only something to read."""

    instruction: str
    explanation: str
    praise: str = ""
    accepts: Callable[[Any, Event], bool] | None = None
    dice: Dice = ()
    new_table: Sequence[str] | None = None  # start again, from these events
    computer_first: Sequence[str] = ()  # its turn, shown at its usual pace
    moral: str = ""  # to read once it is done


class Lesson(PlayScene[Position]):
    """Mixed in before a game's own scene, whose every move it vets."""

    options: ClassVar[Options]
    exercises: ClassVar[Sequence[Exercise]]

    def __init__(self, services: Services) -> None:
        self._stage = 0
        self._has_begun = self._is_done = False
        self._to_show: list[Event] = []
        super().__init__(services, Match(Setup(self.options, SEATS)))
        self.store.settings = replace(self.store.settings, welcomed=True)
        self._begin()

    @property
    def exercise(self) -> Exercise:
        return self.exercises[self._stage]

    @abstractmethod
    def correction(self) -> str:
        """What to do instead of a legal move that the exercise does not accept."""

    def person_must(self, *things: Expects) -> bool:
        return not self._is_done and super().person_must(*things)

    def wanted_moves(self) -> list[Event]:
        """Nothing is pointed at where anything goes."""
        moves = self.state.legal_moves() if self.person_must(Expects.MOVE) else ()
        wanted = [move for move in moves if self._accepts(self.state, move)]
        return wanted if len(wanted) < len(moves) and self.tumble == 1 else []

    def headline(self) -> str:
        if self._is_done:
            return self.exercise.praise or self.exercise.instruction
        if self.person_must(Expects.ROLL):
            return "Your turn: press Roll"
        if self.person_must(Expects.START, Expects.MOVE):
            return self.instruction().capitalize() if self._has_begun else self.exercise.instruction
        return super().headline()

    def note(self) -> Note:
        if self._is_done:
            is_last = self._stage + 1 == len(self.exercises)
            text = (
                self.exercise.explanation if self.exercise.accepts is None else self.exercise.moral
            )
            label = "Finish" if is_last else "Next"
            return Note(text or self.usual_note().text, False, label, self._next)
        if self.person_must(Expects.ROLL) and self._stage and self.exercise.new_table:
            return Note("Here is a new table, set out for the next step.")
        usual, is_free = super().note(), self._has_begun and not self.wanted_moves()
        is_to_move = self.person_must(Expects.START, Expects.MOVE)
        if self.message or usual.action or is_free or not is_to_move:
            return usual
        return Note(self.exercise.explanation, is_urgent=True)

    def on_top(self) -> None:
        self.go_on()

    def go_on(self) -> None:
        self.tasks.cancel()
        if self._to_show:
            self.tasks.start(self._show_computers_event())

    def play(self, move: Event, made_with: Sum | None = None) -> None:
        is_learners = not self._to_show
        if is_learners and not self._accepts(self.state, move):
            self.refuse(f"That works in a real game. For now, {self.correction()}")
            return
        del self._to_show[:1]
        super().play(move, made_with)
        self._has_begun = is_learners
        self._is_done = is_learners and self.state.expects is not Expects.MOVE

    def back(self) -> None:
        self.stack.pop()

    def draw_top_buttons(self, page: Page) -> None:
        button(page, CORNER_BUTTON, "skip", msg("Skip"), self.back)
        for number, place in enumerate(in_a_row((1094, 42), len(self.exercises), 28)):
            colour, size = (GOLD, 20) if number <= self._stage else (BUTTON, 14)
            page.sprite(f'<circle r="90" fill="{colour}"/>', place, size)

    def _accepts(self, state: State, move: Event) -> bool:
        return self.exercise.accepts is not None and self.exercise.accepts(state, move)

    def _begin(self) -> None:
        exercise, parse = self.exercise, self.options.parse_event
        if exercise.new_table is not None:
            self.match = Match(self.match.setup)
            self.match.extend(Step(parse(event)) for event in exercise.new_table)
        self._to_show = [parse(event) for event in exercise.computer_first]
        rolls = [event.dice for event in self._to_show if isinstance(event, Roll)]
        self.match.rolls_ahead = [*rolls, exercise.dice]
        self._has_begun, self._is_done = False, exercise.accepts is None
        self.start_afresh()

    def _show_computers_event(self) -> Script:
        yield from self.at_rest()
        event = self._to_show[0]
        if isinstance(event, Roll):
            yield BEAT / 2
            del self._to_show[0]
            self.roll()
        else:
            yield from self.announce(event)
            self.play(event)

    def _next(self) -> None:
        if self._stage + 1 < len(self.exercises):
            self._stage += 1
            self._begin()
            self.go_on()
            return
        answers = (
            Answer("play", msg("Play a game"), self._set_up_a_game),
            Answer("back", msg("Back"), self.stack.pop),
        )
        text = f"That is all there is to {self.options.title}. If you get stuck, press Hint."
        self.stack.push(Dialog(self.services, "You’re ready!", text, answers))

    def _set_up_a_game(self) -> None:
        self.stack.go_home(then=self.services.games[self.game].setup(self.services, 1))
