"""A tutorial on screen: a game's real area and rules, with one instruction at a time."""

from dataclasses import replace
from typing import Generic

from game.engine.match import Match
from game.engine.mind import Position
from game.engine.turns import Turns
from game.engine.tutorial import Exercise, Tutorial
from game.language.messages import Text, msg
from game.rules.core import Expects
from game.screens.base import CORNER_BUTTON, HEADLINE, Scene, Services
from game.screens.dialog import Answer, Dialog
from game.screens.play_area import Note
from game.ui.page import Page
from game.ui.theme import BUTTON, GOLD
from game.ui.widgets import button
from game.views.dice import in_a_row
from game.views.players import shown_names


class LessonScene(Scene, Generic[Position]):
    space_chooses = False

    def __init__(self, services: Services, tutorial: Tutorial[Position]) -> None:
        super().__init__(services)
        self.exercises = tutorial.exercises
        self._game = services.games[tutorial.options.game]
        self._stage = 0
        kit, names = self._game.kit, (msg("You"), *shown_names(tutorial.setup)[1:])
        self.turns: Turns[Position] = Turns(Match(tutorial.setup), kit.mind, self.tasks)
        self.turns.set_task(self.exercise)
        self.area = kit.play_area(self, self.turns, names)
        self.store.settings = replace(self.store.settings, welcomed=True)

    @property
    def game(self) -> str:
        return self._game.name

    @property
    def exercise(self) -> Exercise[Position]:
        return self.exercises[self._stage]

    def draw(self, page: Page) -> None:
        self.area.draw(page, self._note())
        page.text(self._headline(), HEADLINE, 32, wrap=True)
        button(page, CORNER_BUTTON, "skip", msg("Skip"), self.back)
        for number, place in enumerate(in_a_row((1094, 42), len(self.exercises), 28)):
            colour, size = (GOLD, 20) if number <= self._stage else (BUTTON, 14)
            page.sprite(f'<circle r="90" fill="{colour}"/>', place, size)

    def _headline(self) -> Text:
        turns, exercise = self.turns, self.exercise
        if turns.has_done_task:
            return exercise.praise or exercise.instruction
        if turns.person_must(Expects.ROLL):
            return msg("Your turn: press Roll")
        if turns.person_must(Expects.START, Expects.MOVE):
            return (turns.has_begun_task and self.area.reminder()) or exercise.instruction
        return self.area.headline()

    def _note(self) -> Note:
        turns, exercise, usual = self.turns, self.exercise, self.area.note()
        if turns.has_done_task:
            text = exercise.moral if exercise.accepts else exercise.explanation
            label = msg("Finish") if exercise is self.exercises[-1] else msg("Next")
            return Note(text or usual.text, False, label, self._next)
        if turns.person_must(Expects.ROLL) and self._stage and exercise.new_table:
            return Note(msg("Here is a new table, set out for the next step."))
        is_free = turns.has_begun_task and not turns.wanted_moves()
        is_to_move = turns.person_must(Expects.START, Expects.MOVE)
        if self.area.message or usual.action or is_free or not is_to_move:
            return usual
        return Note(exercise.explanation, is_urgent=True)

    def _next(self) -> None:
        if self.exercise is not self.exercises[-1]:
            self._stage += 1
            self.turns.set_task(self.exercise)
            return
        answers = (
            Answer("play", msg("Play a game"), self._set_up_a_game),
            Answer("back", msg("Back"), self.stack.pop),
        )
        text = msg(
            "That is all there is to {game}. If you get stuck, press Hint.", game=self._game.title
        )
        self.stack.push(Dialog(self.services, msg("You’re ready!"), text, answers))

    def _set_up_a_game(self) -> None:
        self.stack.go_home(then=self._game.setup_scene(self.services, people=1))
