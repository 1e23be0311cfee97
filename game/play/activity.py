"""What is handed to the table: how it is set, and the activity that is played at it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, Flag, auto
from typing import Any, TypeAlias

from game.engine.match import Match
from game.engine.rounds import Crowns
from game.engine.tasks import Thinking
from game.engine.turns import Limit, SetTurn
from game.language.messages import msg
from game.play.area import Note, PlayArea
from game.play.kit import GameServices, Linked
from game.play.top_bar import TopLine
from game.scene.base import Pointing
from game.ui.geometry import Box
from game.ui.page import Action, Page

Area: TypeAlias = PlayArea[Any]
PauseRow: TypeAlias = Callable[[Page, Box], None]
SIGN = "sign"  # the motion with which `Activity.sign` lands


class Buttons(Flag):
    NONE = 0
    UNDO = auto()
    REDO = auto()  # in the pause menu
    HINT = auto()


class HandHelp(Enum):
    """When the hand shows what to do."""

    NEVER = auto()
    WHEN_STUCK = auto()  # for a newcomer who has done nothing for a while
    ALWAYS = auto()


@dataclass(frozen=True, kw_only=True)
class PlayMode:
    """How the table is set."""

    match: Match
    set_turn: SetTurn[Any] | None = None  # one set turn, in place of free play
    limit: Limit | None = None  # free play that stops early
    is_saved: bool = False  # so Continue brings it back. Esc pauses it, and leaves any other
    marks: str = ""  # where the match is not saved, the kind of entry that keeps its sums
    crowns: Crowns | None = None  # beside the scores
    is_tense: bool = False  # the music is tight from the start

    buttons: Buttons
    skip: Action | None = None  # for a Skip button, in the place of Undo and Hint
    link: Linked | None = None  # for the pause menu to copy, where there are links
    pause_rows: Sequence[PauseRow] = ()
    given_steps: int = 0  # of the match, which Undo cannot take back
    is_ending_final: bool = False  # Undo cannot take it back

    hand: HandHelp = HandHelp.WHEN_STUCK
    last_look: float  # seconds at the last position, before the next screen


class Activity(ABC):
    """What a player is at the table for. It says what to show, and judges how it went."""

    def __init__(self, services: GameServices, mode: PlayMode) -> None:
        self.services, self.mode = services, mode
        self.kit = services.game_of(mode.match).kit

    # What to show

    @abstractmethod
    def top_line(self, area: Area) -> TopLine: ...

    def note(self, area: Area) -> Note:
        return area.note()

    def sign(self, area: Area) -> str:
        """A large picture over the middle of the table."""
        return ""

    def draw_over(self, page: Page, area: Area) -> None:  # noqa: B027  (most have no marks)
        """Marks of its own on the game's board."""

    # Help

    def pointing(self, area: Area) -> Pointing | None:
        """Where the hand leads, once the dice are rolled and the area has no use for it."""
        return None

    def give_hint(self, area: Area) -> None:
        area.message = Note(msg("Let me think…"))
        area.turns.ask_for_hint()

    # When the game, the task or the limit leaves nobody to play, these three follow in order

    def keep_result(self, area: Area) -> None:  # noqa: B027  (some have nothing to keep)
        """At once, so that a player who leaves now loses nothing."""

    def judge(self, area: Area) -> Thinking[bool]:
        """Whether that is the end. If not, the player stays at the table."""
        yield
        return True

    @abstractmethod
    def leave(self, area: Area) -> None:
        """Open the next screen. All has come to rest, and has had its last look."""
