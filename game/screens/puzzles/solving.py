"""One puzzle on screen: the game's real area, under the goal."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from game.engine.match import Match, Step
from game.engine.mind import Hint
from game.engine.setup import Seat, Setup
from game.engine.tasks import Script
from game.engine.timeline import Line
from game.engine.turns import FREE_TURN, Turns
from game.language.messages import Text, msg
from game.puzzles.puzzle import Puzzle, rival_of, stars_for
from game.rules.core import Event, Expects, State
from game.screens.base import CORNER_BUTTON, Pointing, Scene, Services
from game.screens.play.area import Note
from game.screens.play.scene import HINT, UNDO
from game.screens.puzzles.solved import SolvedScene
from game.ui.icons import icon
from game.ui.page import Action, Guard, Page
from game.ui.theme import GOLD, INK, SOFT, Box
from game.ui.widgets import button
from game.views.players import shown_names
from game.views.stars import draw_stars

GOAL, INSTRUCTION = Box(340, 6, 640, 46), Box(280, 52, 720, 30)
STARS = (1040, 42)
LINK = Box(236, 18, 48, 48)
LAST_LOOK = 0.4  # seconds at the solved position, before the stars


class Errand(NamedTuple):
    """What the screen that opened a puzzle wants of it."""

    on_solved: Callable[[int], object] = lambda _: None  # hears the stars, once they are kept
    then: Action | None = None  # the gold way on, after the puzzle has closed
    label: Text = msg("Go on")
    offers_link: bool = False


class PuzzleScene(Scene):
    space_chooses = False

    def __init__(
        self, services: Services, puzzle: Puzzle[Any], errand: Errand | None = None
    ) -> None:
        super().__init__(services)
        kit = services.games[puzzle.game].kit
        assert kit.puzzles
        self.puzzle, self._book, self._errand = puzzle, kit.puzzles, errand or Errand()
        self._wrong_tries: set[tuple[Event, ...]] = set()
        self._was_nudged = self._was_shown = False
        self._shortfall: Text = ""
        match = Match(Setup(puzzle.options, (services.seat, Seat(level=rival_of(puzzle.tier)))))
        match.extend(map(Step, puzzle.events))
        self.turns: Turns[State] = Turns(match, kit.mind, self.tasks, self._turn_is_over)
        self.turns.set_task(FREE_TURN)
        self.area = kit.play_area(self, self.turns, shown_names(match.setup))
        self.area.keep_marks("puzzle")

    @property
    def game(self) -> str:
        return self.puzzle.game

    @property
    def is_hurried_along(self) -> bool:
        return self.turns.has_done_task

    @property
    def stars(self) -> int:
        """What solving it now would give."""
        return stars_for(len(self._wrong_tries), self._was_nudged, self._was_shown)

    @property
    def _moves(self) -> list[Event]:
        return self.turns.match.events[len(self.puzzle.events) :]

    def pointing(self) -> Pointing | None:
        if own := self.area.pointed_at():
            return Pointing([own])
        taps = self._taps_to_nudge() if self.newcomer_is_waiting else []
        return Pointing(taps) if taps else None

    def _taps_to_nudge(self) -> list[Hashable]:
        """The way on for a child who is stuck, and never a move that no hint has shown."""
        if self._shortfall:
            return ["note"]
        if not self.turns.person_must(Expects.MOVE):
            return []
        if self.turns.hint:
            return self.area.taps_to_nudge(self.turns.hint.move)
        return ["hint"] if self._wrong_tries else []

    def draw(self, page: Page) -> None:
        self.area.show(page, self._note())
        if self._shortfall or self.area.spoken_headline():
            page.say_first(self._instruction())
        width = page.heading(self._book.tell_goal(self.puzzle), GOAL, 34, GOLD)
        page.sprite(self._book.goal_art(self.puzzle), (GOAL.centerx - width / 2 - 34, 29), 48)
        page.text(self._instruction(), INSTRUCTION.move(20, 0), 22, SOFT)
        draw_stars(page, STARS, 34, self.stars)
        undo = self._undo if self._moves else None
        hint = self._hint if self.turns.person_must(Expects.MOVE) else None
        button(page, CORNER_BUTTON, "back", msg("Back"), self.back)
        button(page, UNDO, "undo", msg("Undo"), undo, keys=("u", "ctrl+z"), guard=Guard.BRIEF)
        button(page, HINT, "hint", msg("Hint"), hint, keys=("h",))
        if self._errand.offers_link and self.services.platform.address:
            copy = partial(self.services.links.copy, self.services, self.puzzle)
            button(page, LINK, "copy link", msg("Copy link"), copy, symbol="link")

    def _instruction(self) -> Text:
        if self._shortfall:
            return msg("Not this way. Have another go!")
        return "" if self.turns.has_done_task else self.area.headline()

    def _note(self) -> Note:
        if self._shortfall:
            return self._way_back(self._shortfall)
        return Note("") if self.turns.has_done_task else self.area.note()

    def _way_back(self, why: Text) -> Note:
        return Note(why, True, msg("Again"), self._start_again, icon("undo", INK))

    # Trying

    def _undo(self) -> None:
        self._shortfall, self.focus.id = "", None
        self.turns.undo()

    def _start_again(self) -> None:
        while self._moves:
            self._undo()

    def _turn_is_over(self) -> None:
        self.tasks.start(self._judge())

    def _judge(self) -> Script:
        if shortfall := (yield from self._book.shortfall(self.puzzle, self._moves)):
            self._wrong_tries.add(tuple(self._moves))
            self._shortfall, self.focus.id = shortfall, None
            return
        self.store.players.raise_figure(self.services.player_id, self.puzzle.stars_key, self.stars)
        self._errand.on_solved(self.stars)
        yield from self.area.at_rest()
        yield LAST_LOOK
        match, start = self.turns.match, len(self.puzzle.events)
        line = Line(match.states[: start + 1], match.steps[start:])
        then, label = self._errand.then, self._errand.label
        self.stack.swap(SolvedScene(self.services, self.puzzle, line, self.stars, then, label))

    # Hints: the idea first, and then the game's own steps

    def _hint(self) -> None:
        if not self._was_nudged:
            self._was_nudged = True
            self.area.message = Note(self._book.ideas[self.puzzle.idea].nudge, is_urgent=True)
        elif self.turns.hint:
            self.turns.ask_for_hint()
        elif not self.tasks.computing:
            self.tasks.start(self._find_hint())

    def _find_hint(self) -> Script:
        if move := (yield from self._book.next_move(self.puzzle, self._moves)):
            self._was_shown, self.turns.hint = True, Hint(move, "")
            self.turns.ask_for_hint()
        else:
            self.area.message = self._way_back(msg("There is no way to the goal from here."))
