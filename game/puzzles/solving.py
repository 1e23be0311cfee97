"""One puzzle at the table, under its goal, and its prize once it is solved."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple

from game.art.pictograms import ARROW
from game.art.stars import draw_stars
from game.engine.computer import Hint
from game.engine.match import Match, Step
from game.engine.setup import Seat, Setup
from game.engine.tasks import Thinking
from game.engine.timeline import TurnMoves
from game.engine.turns import FREE_TURN
from game.language.messages import Text, msg
from game.play.activity import Activity, Area, Buttons, PlayMode
from game.play.area import Note
from game.play.kit import GameServices
from game.play.prize import CHEERS, Cheer, Choice, Prize, PrizeScene, split_award, way_back
from game.play.puzzle import MOST_STARS, Puzzle, rival_of
from game.play.puzzle_book import Idea, Verdict
from game.play.top_bar import TopLine
from game.puzzles.help import Help, TodaysHelp
from game.puzzles.meter import Meter
from game.rules.core import Event, Expects, State
from game.scene.base import Pointing
from game.ui.colours import INK
from game.ui.geometry import Box
from game.ui.icons import icon
from game.ui.page import Action, Page


class PuzzleRequest(NamedTuple):
    """What the screen that opened a puzzle wants of it."""

    on_solved: Callable[[int], object] = lambda _: None  # hears the stars, once they are kept
    then: Action | None = None  # the gold way on, after the puzzle has closed
    label: Text = msg("Go on")
    offers_link: bool = False


class PuzzleAttempt(Activity):
    def __init__(
        self, services: GameServices, puzzle: Puzzle[Any], request: PuzzleRequest | None = None
    ) -> None:
        self.puzzle, self._request = puzzle, request or PuzzleRequest()
        match = Match(Setup(puzzle.options, (services.seat, Seat(level=rival_of(puzzle.tier)))))
        match.extend(map(Step, puzzle.events))
        mode = PlayMode(
            match=match,
            set_turn=FREE_TURN,
            marks="puzzle",
            buttons=Buttons.UNDO | Buttons.HINT,
            link=puzzle if self._request.offers_link else None,
            given_steps=len(puzzle.events),
            last_look=0.4,
        )
        super().__init__(services, mode)
        assert self.kit.puzzles
        self._book = self.kit.puzzles
        self._tries: dict[tuple[Event, ...], Verdict] = {}
        self._has_nudged = False
        self._help = TodaysHelp(services, puzzle)

    @property
    def stars(self) -> int:
        """What solving it now would give."""
        return self._help.stars_left

    @property
    def _moves(self) -> tuple[Event, ...]:
        return tuple(self.mode.match.events[self.mode.given_steps :])

    @property
    def _shortfall(self) -> Text:
        verdict = self._tries.get(self._moves)
        return verdict.why if verdict and not verdict.is_met else ""

    # What to show

    def top_line(self, area: Area) -> TopLine:
        instruction = "" if area.turns.has_done_set_turn else area.headline()
        spoken = area.spoken_headline()
        if self._shortfall:
            instruction = spoken = msg("Not this way. Have another go!")
        goal, art = self._book.tell_goal(self.puzzle), self._book.goal_art(self.puzzle)
        verdict = self._tries.get(self._moves)
        nearness = verdict.nearness if verdict else self._book.nearness(self.puzzle, self._moves)
        return TopLine(instruction, spoken, goal, art, Meter(nearness))

    def note(self, area: Area) -> Note:
        if self._shortfall:
            return self._way_back(area, self._shortfall)
        return Note("") if area.turns.has_done_set_turn else area.note()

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
        return ["hint"] if self._tries else []

    def give_hint(self, area: Area) -> None:
        """The idea first, and then the game's own steps."""
        if self._has_nudged:
            area.turns.ask_for_hint(partial(self._find_hint, area))
        else:
            self._has_nudged = True
            self._help.note(Help.NUDGE)
            area.message = Note(self._book.ideas[self.puzzle.idea].nudge, is_urgent=True)

    def _find_hint(self, area: Area) -> Thinking[Hint | None]:
        if hint := (yield from self._book.hint(self.puzzle, self._moves)):
            self._help.note(Help.MOVE)
            return hint
        area.message = self._way_back(area, msg("There is no way to the goal from here."))
        return None

    # The end of a try

    def judge(self, area: Area) -> Thinking[bool]:
        verdict = yield from self._book.verdict(self.puzzle, self._moves)
        is_new, self._tries[self._moves] = self._moves not in self._tries, verdict
        area.moments.give_verdict(verdict.is_met)
        if not verdict.is_met:
            if is_new:  # the same try again costs nothing more
                self._help.note_wrong_try()
            area.scene.focus.id = None
            return False
        services = self.services
        services.store.players.raise_figure(services.player_id, self.puzzle.stars_key, self.stars)
        self._request.on_solved(self.stars)
        return True

    def leave(self, area: Area) -> None:
        services, match, start = self.services, area.match, self.mode.given_steps
        line = TurnMoves(match.states[: start + 1], match.steps[start:])
        idea, why = self._book.ideas[self.puzzle.idea], self._tries[self._moves].why
        award = PuzzleAward(services, line, idea, why, self.stars)
        prize = puzzle_prize(award, self._request.then, self._request.label)
        services.stack.swap(PrizeScene(services, prize))


class PuzzleAward(NamedTuple):
    services: GameServices
    line: TurnMoves[State]
    idea: Idea
    why: Text  # the line is best
    stars: int

    @property
    def game(self) -> str:
        return self.line.rolled.options.game

    def draw(self, page: Page, box: Box, progress: float) -> None:
        position, window, room = split_award(page, box)
        kit = self.services.games[self.game].kit
        with page.in_order(position):
            kit.draw_line(page, position, self.line, len(self.line.steps))
        title, room = room.cut_top(44)
        page.text(self.idea.title, title, 34, INK, aloud=True)
        footnote, above = room.cut_bottom(46)
        is_full = self.stars == MOST_STARS
        page.text(self.why, room if is_full else above, 27, INK, wrap=True, aloud=True)
        if not is_full:
            how = msg("Three stars are for the day’s first try, with no hint.")
            page.text(how, footnote, 19, INK, bold=False, wrap=True, aloud=True)
        draw_stars(page, window.center, 116, self.stars, progress)


def puzzle_prize(award: PuzzleAward, then: Action | None, label: Text) -> Prize:
    """The way on closes the puzzle, and `then` may open something else."""
    stack = award.services.stack

    def go_on() -> None:
        stack.pop()
        if then:
            then()

    return Prize(
        title=CHEERS[award.stars],
        award=award,
        way_on=Choice("go on", label, go_on, ARROW),
        corner=way_back(stack.pop) if then else None,
        cheer=Cheer.GREAT if award.stars == MOST_STARS else Cheer.SMALL,
        game=award.game,
    )
