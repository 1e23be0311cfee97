"""The screen of a game in play: the game's own area, under the buttons that all games have."""

from game.engine.match import Match
from game.engine.mind import Level
from game.engine.tasks import Script, finish
from game.engine.turns import Turns
from game.language.messages import msg
from game.rules.core import Event, Expects, State
from game.screens.base import CORNER_BUTTON, HEADLINE, Pointing, Scene, Services
from game.screens.play.area import Note
from game.screens.play.pause import PauseScene
from game.screens.play.rolloff import RolloffScene
from game.screens.review.results import ResultsScene
from game.screens.rules import RulesScene
from game.ui.page import Guard, Page
from game.ui.theme import Box
from game.ui.widgets import button
from game.views.players import shown_names

LAST_LOOK = 1.0  # seconds at the final position, before the results
UNDO, REDO = Box(136, 18, 92, 48), Box(236, 18, 48, 48)
RULES, HINT = Box(1000, 18, 96, 48), Box(1104, 18, 96, 48)


class PlayScene(Scene):
    space_chooses = False

    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services)
        kit = services.game_of(match).kit
        self.match = match
        self.turns = Turns(match, kit.mind, self.tasks, self._start_or_end)
        self.area = kit.play_area(self, self.turns, shown_names(match.setup))
        self._mind = kit.mind
        self._sensible: tuple[State, Event] | None = None

    @property
    def game(self) -> str:
        return self.match.setup.options.game

    @property
    def is_hurried_along(self) -> bool:
        return self.match.state.outcome is not None

    def on_top(self) -> None:
        if self.match.state.outcome:
            self.show_results()
        else:
            self.turns.go_on()

    def back(self) -> None:
        self.stack.push(PauseScene(self.services, self.match, *self.area.pause_rows()))

    def pointing(self) -> Pointing | None:
        if own := self.area.pointed_at():
            return Pointing([own])
        if self.newcomer_is_waiting and self.turns.person_must(Expects.ROLL):
            return Pointing(["roll"])
        if self.newcomer_is_waiting and self.turns.person_must(Expects.START, Expects.MOVE):
            taps = self.area.taps_to_nudge(self._sensible_move())
            return Pointing(taps) if taps else None
        return None

    def _sensible_move(self) -> Event:
        if self.turns.hint:
            return self.turns.hint.move
        state = self.match.state
        if not self._sensible or self._sensible[0] is not state:
            thinking = self._mind.choose(state, Level.NORMAL, self.match.thinking_random())
            self._sensible = state, finish(thinking).move
        return self._sensible[1]

    def draw(self, page: Page) -> None:
        area, turns = self.area, self.turns
        area.show(page, area.note())
        page.text(area.headline(), HEADLINE, 32, wrap=True)
        page.say_first(area.spoken_headline())
        undo = area.undo if area.can_undo() else None
        redo, redo_keys = turns.redo if self.match.undone else None, ("r", "ctrl+y", "ctrl+shift+z")
        hint = self.ask_for_hint if turns.person_must(Expects.START, Expects.MOVE) else None
        brief = Guard.BRIEF
        button(page, CORNER_BUTTON, "menu", msg("Menu"), self.back)
        button(page, UNDO, "undo", msg("Undo"), undo, keys=("u", "ctrl+z"), guard=brief)
        button(page, REDO, "redo", msg("Redo"), redo, symbol="redo", keys=redo_keys, guard=brief)
        button(page, RULES, "rules", msg("Rules"), self._show_rules)
        button(page, HINT, "hint", msg("Hint"), hint, keys=("h",))

    @property
    def mover_id(self) -> str | None:
        seat = self.match.seat_to_play
        return self.services.id_of(seat) if seat else super().mover_id

    def _start_or_end(self) -> None:
        if self.match.state.outcome:
            self.note_ending()
            self.tasks.start(self._ending())
        else:
            self.stack.push(RolloffScene(self.services, self.turns))

    def note_ending(self) -> None:
        self.services.note_ending(self.match)

    def _ending(self) -> Script:
        yield from self.area.at_rest()
        yield LAST_LOOK
        self.show_results()

    def show_results(self) -> None:
        self.stack.go_home(then=ResultsScene(self.services, self.match))

    def _show_rules(self) -> None:
        self.stack.push(RulesScene(self.services, self.game))

    def ask_for_hint(self) -> None:
        self.area.message = Note(msg("Let me think…"))
        self.turns.ask_for_hint()
