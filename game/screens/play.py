"""The screen of a game in play: all that does not depend on which game it is."""

from abc import abstractmethod
from typing import ClassVar, Generic, NamedTuple, TypeVar, cast

from game.engine import players
from game.engine.match import Match
from game.engine.mind import Hint, Level
from game.engine.tasks import Script
from game.language.messages import msg
from game.rules.core import Event, Expects, Player, Roll, State, other
from game.rules.sums import Sum
from game.screens.base import CORNER_BUTTON, HEADLINE, Scene, Services
from game.screens.face_entry import FaceEntry
from game.screens.pause import PauseScene
from game.screens.results import ResultsScene
from game.screens.rolloff import RolloffScene
from game.screens.rules import RulesScene
from game.ui.motion import ease_both
from game.ui.page import Action, Guard, Page
from game.ui.theme import GOLD, SOFT, Box
from game.ui.widgets import button
from game.views.dice import TUMBLE_SECONDS
from game.views.players import draw_turn_frame, shown_names

Position = TypeVar("Position", bound=State)

BEAT = 0.55  # seconds between the things that the computer does, so that a child can follow
LAST_LOOK = 1.0  # at the final position, before the results
NOTE_BUTTON_WIDTH = 150


class Note(NamedTuple):
    """A line or two beside the game, perhaps with the one button that it speaks of."""

    text: str
    is_urgent: bool = False
    label: str = ""
    action: Action | None = None


class PlayScene(Scene, Generic[Position]):
    space_chooses = False
    hint_steps: ClassVar[int]

    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services)
        self.match = match
        self.names = shown_names(match.setup)
        self.start_afresh()

    # What each game supplies

    @abstractmethod
    def draw_game(self, page: Page) -> None: ...

    @abstractmethod
    def instruction(self) -> str:
        """What a person who has rolled should do now, to follow their name."""

    @abstractmethod
    def usual_note(self) -> Note: ...

    @abstractmethod
    def show_move(self, before: Position, move: Event) -> None:
        """Start the motion and the sound of a move that has just been made."""

    @abstractmethod
    def announce(self, move: Event) -> Script:
        """Show what the computer is about to do."""

    @abstractmethod
    def show_hint(self, hint: Hint) -> None:
        """Give away as much of the hint as `hint_step` has reached."""

    def start_afresh(self) -> None:
        """Forget what is half done. Undo restores none of it, so it is not part of the game."""
        self.message: Note | None = None
        self.hint: Hint | None = None
        self.hint_step = 0
        self.face_entry: FaceEntry | None = None

    def wanted_moves(self) -> list[Event]:
        """The moves to point at. Only a lesson has any."""
        return []

    # Where the game stands

    @property
    def game(self) -> str:
        return self.match.setup.options.game

    @property
    def state(self) -> Position:
        return cast(Position, self.match.state)

    @property
    def is_hurried_along(self) -> bool:
        return self.state.outcome is not None

    def name(self, player: Player) -> str:
        return self.names[player - 1]

    def person_must(self, *things: Expects) -> bool:
        seat = self.match.seat_to_play
        return seat is not None and not seat.is_computer and self.state.expects in things

    @property
    def tumble(self) -> float:
        return self.motion.progress("tumble")

    def headline(self) -> str:
        if self.state.turn is None:
            return "The game is over!"
        name = self.name(self.state.turn)
        if self.person_must(Expects.ROLL):
            dice = "die" if self.state.dice_to_roll == 1 else "dice"
            by_hand = f"{name}, roll your {dice} and tap in what you get"
            return by_hand if self.face_entry else f"{name}, roll the {dice}"
        if self.state.expects is Expects.ROLL or self.tumble < 1:
            return f"{name} is rolling…"
        is_person = self.person_must(Expects.START, Expects.MOVE)
        return f"{name}, {self.instruction()}" if is_person else f"{name} is playing…"

    def note(self) -> Note:
        return self.message or self.usual_note()

    # The course of the game

    def on_top(self) -> None:
        if self.state.outcome:
            self.show_results()
        else:
            self.go_on()

    def go_on(self) -> None:
        """Get ready for whatever comes next."""
        self.tasks.cancel()
        seat = self.match.seat_to_play
        if self.state.outcome:
            self.tasks.start(self._ending())
        elif seat is None:
            self.stack.push(RolloffScene(self.services, self.match))
        elif seat.level:
            self.tasks.start(self._computers_step(seat.level))
        elif self.match.setup.real_dice and self.state.expects is Expects.ROLL:
            self.face_entry = self.face_entry or FaceEntry(self.state.dice_to_roll)

    def roll(self) -> None:
        by_hand = self.face_entry and self.face_entry.dice
        self.match.play(Roll(by_hand) if by_hand else self.match.next_dice())
        self.start_afresh()
        self.focus.id = None
        if not by_hand:
            self.services.sound("roll")
            self.animate("tumble", TUMBLE_SECONDS)
        self.go_on()

    def play(self, move: Event, made_with: Sum | None = None) -> None:
        before = self.state
        self.match.play(move, made_with)
        self.start_afresh()
        self.show_move(before, move)
        if self.state.turn not in (None, before.turn):
            self.animate("turn", 0.4, delay=0.3)
        self.go_on()

    def refuse(self, why: str) -> None:
        self.message = Note(why, is_urgent=True)
        self.services.sound("refuse")
        self.animate("shake", 0.45)

    def undo(self) -> None:
        self.match.undo()
        self._after_jump()

    def redo(self) -> None:
        self.match.redo()
        self._after_jump()

    def back(self) -> None:
        self.stack.push(PauseScene(self.services, self.match))

    def show_results(self) -> None:
        self.stack.go_home(then=ResultsScene(self.services, self.match))

    def at_rest(self) -> Script:
        while self.motion.busy:
            yield 0.05

    def _after_jump(self) -> None:
        self.start_afresh()
        self.go_on()

    def _ending(self) -> Script:
        yield from self.at_rest()
        yield LAST_LOOK
        self.show_results()

    def _computers_step(self, level: Level) -> Script:
        if self.state.expects is Expects.ROLL:
            yield from self.at_rest()
            yield BEAT
            self.roll()
            return
        choice = yield from players.choose(self.state, level, self.match.thinking_random())
        yield from self.at_rest()
        yield from self.announce(choice.move)
        self.play(choice.move)
        if self.person_must(Expects.ROLL):
            self.services.sound("turn")

    def _ask_for_hint(self) -> None:
        if self.focus.id != "hint":
            self.focus.id = None  # on to whatever the hint points at
        if self.hint:
            self.hint_step = min(self.hint_steps, self.hint_step + 1)
            self.show_hint(self.hint)
        elif not self.tasks.computing:
            self.message = Note("Let me think…")
            self.tasks.start(self._find_hint())

    def _find_hint(self) -> Script:
        self.hint = yield from players.hint(self.state, self.match.thinking_random())
        self._ask_for_hint()

    # Drawing

    def draw(self, page: Page) -> None:
        self.draw_game(page)
        page.text(self.headline(), HEADLINE, 32, wrap=True)
        self.draw_top_buttons(page)

    def can_undo(self) -> bool:
        return self.match.can_undo

    def draw_top_buttons(self, page: Page) -> None:
        undo = self.undo if self.can_undo() else None
        redo = self.redo if self.match.undone else None
        hint = self._ask_for_hint if self.person_must(Expects.START, Expects.MOVE) else None
        button(page, CORNER_BUTTON, "menu", msg("Menu"), self.back)
        button(
            page,
            Box(136, 18, 92, 48),
            "undo",
            msg("Undo"),
            undo,
            keys=("u", "ctrl+z"),
            guard=Guard.BRIEF,
        )
        keys = ("r", "ctrl+y", "ctrl+shift+z")
        button(
            page,
            Box(236, 18, 48, 48),
            "redo",
            msg("Redo"),
            redo,
            symbol="redo",
            keys=keys,
            guard=Guard.BRIEF,
        )
        button(page, Box(1000, 18, 96, 48), "rules", msg("Rules"), self._show_rules)
        button(page, Box(1104, 18, 96, 48), "hint", msg("Hint"), hint, keys=("h",))

    def draw_roll_button(self, page: Page, box: Box) -> None:
        entry = self.face_entry
        roll = self.roll if entry is None or entry.dice else None
        label = "Done" if entry else "Roll"
        button(page, box, "roll", label, roll, gold=True, keys=("space",), sound=None)

    def draw_turn_frame(self, page: Page, cards: dict[Player, Box]) -> None:
        """The frame slides from one player's card to the other's as the turn passes."""
        if turn := self.state.turn:
            share = ease_both(self.motion.progress("turn"))
            start, end = cards[other(turn)], cards[turn]
            frame = start.move((end.x - start.x) * share, 0)
            draw_turn_frame(page, frame, turn if share > 0.5 else other(turn))

    def draw_note(self, page: Page, box: Box) -> None:
        note = self.note()
        if note.action:
            key = Box(box.right - NOTE_BUTTON_WIDTH, box.centery - 28, NOTE_BUTTON_WIDTH, 52)
            button(page, key, "note", note.label, note.action, gold=True)
            box = box.move_to(width=box.width - NOTE_BUTTON_WIDTH - 14)
        colour = GOLD if note.is_urgent else SOFT
        page.text(note.text, box, 23, colour, bold=note.is_urgent, wrap=True)

    def _show_rules(self) -> None:
        self.stack.push(RulesScene(self.services, self.game))
