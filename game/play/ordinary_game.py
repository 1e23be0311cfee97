"""A whole game at the table, which is saved as it goes and ends in its results."""

from game.engine.computer import Care
from game.engine.match import Match
from game.engine.tasks import finish
from game.play.activity import Activity, Area, Buttons, PauseRow, PlayMode
from game.play.kit import GameServices
from game.play.review.results import ResultsScene
from game.play.standings import crowns_of, note_match
from game.play.top_bar import TopLine
from game.rules.core import Event, Expects, State
from game.scene.base import Pointing


class OrdinaryGame(Activity):
    has_crowns = True
    is_tense = False

    def __init__(self, services: GameServices, match: Match, *pause_rows: PauseRow) -> None:
        mode = PlayMode(
            match=match,
            is_saved=True,
            crowns=crowns_of(services, match, with_this=False) if self.has_crowns else None,
            is_tense=self.is_tense,
            buttons=Buttons.UNDO | Buttons.REDO | Buttons.HINT,
            pause_rows=pause_rows,
            last_look=1.0,
        )
        super().__init__(services, mode)
        self._sensible: tuple[State, Event] | None = None

    def top_line(self, area: Area) -> TopLine:
        return TopLine(area.headline(), area.spoken_headline())

    def pointing(self, area: Area) -> Pointing | None:
        if not area.turns.person_must(Expects.MOVE):
            return None
        taps = area.taps_to_nudge(self._sensible_move(area))
        return Pointing(taps) if taps else None

    def _sensible_move(self, area: Area) -> Event:
        if area.turns.hint:
            return area.turns.hint.move
        state = area.state
        if not self._sensible or self._sensible[0] is not state:
            thinking = self.kit.computer.choose_with(
                state, Care.SENSIBLE, area.match.thinking_random()
            )
            self._sensible = state, finish(thinking).move
        return self._sensible[1]

    def keep_result(self, area: Area) -> None:
        self.services.note_ending(area.match)
        note_match(self.services, area.match)

    def leave(self, area: Area) -> None:
        self.services.stack.go_home(then=ResultsScene(self.services, area.match))
