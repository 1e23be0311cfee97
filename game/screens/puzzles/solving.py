"""One puzzle at the table: the game's real area, under the goal."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from game.engine.match import Match, Step
from game.engine.mind import Hint
from game.engine.setup import Seat, Setup
from game.engine.tasks import Thinking
from game.engine.timeline import Line
from game.engine.turns import FREE_TURN
from game.language.messages import Text, msg
from game.puzzles.puzzle import Puzzle, rival_of, stars_for
from game.rules.core import Event, Expects
from game.screens.base import Pointing
from game.screens.kit import GameServices
from game.screens.play.activity import Activity, Area, Buttons, PlayMode
from game.screens.play.area import Note
from game.screens.play.prize import PrizeScene
from game.screens.play.top_bar import Badge, StarsGauge, TopLine
from game.screens.puzzles.solved import PuzzleAward, puzzle_prize
from game.ui.icons import icon
from game.ui.page import Action
from game.ui.theme import INK


class Errand(NamedTuple):
    """What the screen that opened a puzzle wants of it."""

    on_solved: Callable[[int], object] = lambda _: None  # hears the stars, once they are kept
    then: Action | None = None  # the gold way on, after the puzzle has closed
    label: Text = msg("Go on")
    offers_link: bool = False


class PuzzleAttempt(Activity):
    def __init__(
        self, services: GameServices, puzzle: Puzzle[Any], errand: Errand | None = None
    ) -> None:
        self.puzzle, self._errand = puzzle, errand or Errand()
        match = Match(Setup(puzzle.options, (services.seat, Seat(level=rival_of(puzzle.tier)))))
        match.extend(map(Step, puzzle.events))
        mode = PlayMode(
            match=match,
            task=FREE_TURN,
            marks="puzzle",
            buttons=Buttons.UNDO | Buttons.HINT,
            link=puzzle if self._errand.offers_link else None,
            given_steps=len(puzzle.events),
            last_look=0.4,
        )
        super().__init__(services, mode)
        assert self.kit.puzzles
        self._book = self.kit.puzzles
        self._wrong_tries: dict[tuple[Event, ...], Text] = {}  # with why each falls short
        self._was_nudged = self._was_shown = False

    @property
    def stars(self) -> int:
        """What solving it now would give."""
        return stars_for(len(self._wrong_tries), self._was_nudged, self._was_shown)

    @property
    def _moves(self) -> tuple[Event, ...]:
        return tuple(self.mode.match.events[self.mode.given_steps :])

    @property
    def _shortfall(self) -> Text:
        return self._wrong_tries.get(self._moves, "")

    # What to show

    def top_line(self, area: Area) -> TopLine:
        instruction = "" if area.turns.has_done_task else area.headline()
        spoken = area.spoken_headline()
        if self._shortfall:
            instruction = spoken = msg("Not this way. Have another go!")
        goal, art = self._book.tell_goal(self.puzzle), self._book.goal_art(self.puzzle)
        return TopLine(instruction, spoken, goal, Badge(art), StarsGauge(self.stars))

    def note(self, area: Area) -> Note:
        if self._shortfall:
            return self._way_back(area, self._shortfall)
        return Note("") if area.turns.has_done_task else area.note()

    def _way_back(self, area: Area, why: Text) -> Note:
        return Note(why, True, msg("Again"), partial(self._start_again, area), icon("undo", INK))

    def _start_again(self, area: Area) -> None:
        area.scene.focus.id = None
        while self._moves:
            area.undo()

    # Help

    def pointing(self, area: Area) -> Pointing | None:
        taps = self._taps_to_nudge(area)
        return Pointing(taps) if taps else None

    def _taps_to_nudge(self, area: Area) -> list[Hashable]:
        """The way on for a child who is stuck, and never a move that no hint has shown."""
        if self._shortfall:
            return ["note"]
        if not area.turns.person_must(Expects.MOVE):
            return []
        if area.turns.hint:
            return area.taps_to_nudge(area.turns.hint.move)
        return ["hint"] if self._wrong_tries else []

    def give_hint(self, area: Area) -> None:
        """The idea first, and then the game's own steps."""
        if self._was_nudged:
            area.turns.ask_for_hint(partial(self._find_hint, area))
        else:
            self._was_nudged = True
            area.message = Note(self._book.ideas[self.puzzle.idea].nudge, is_urgent=True)

    def _find_hint(self, area: Area) -> Thinking[Hint | None]:
        if move := (yield from self._book.next_move(self.puzzle, self._moves)):
            self._was_shown = True
            return Hint(move, "")
        area.message = self._way_back(area, msg("There is no way to the goal from here."))
        return None

    # The end of a try

    def judge(self, area: Area) -> Thinking[bool]:
        if shortfall := (yield from self._book.shortfall(self.puzzle, self._moves)):
            self._wrong_tries[self._moves] = shortfall
            area.scene.focus.id = None
            return False
        services = self.services
        services.store.players.raise_figure(services.player_id, self.puzzle.stars_key, self.stars)
        self._errand.on_solved(self.stars)
        return True

    def leave(self, area: Area) -> None:
        services, match, start = self.services, area.match, self.mode.given_steps
        line = Line(match.states[: start + 1], match.steps[start:])
        award = PuzzleAward(services, line, self._book.ideas[self.puzzle.idea], self.stars)
        prize = puzzle_prize(award, self._errand.then, self._errand.label)
        services.stack.swap(PrizeScene(services, prize))
