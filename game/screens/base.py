"""What every screen is, what it may use, and what each game gives the screens that all share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from game.engine.match import Match, Step
from game.engine.setup import Setup
from game.engine.tasks import Tasks
from game.language.messages import msg
from game.platform.interface import Platform, Sounds, Window
from game.rules.core import Event, Options, Player
from game.saves.notes import Notes
from game.saves.settings import VOLUMES, Settings
from game.saves.store import Store
from game.screens.stack import SceneStack
from game.ui.motion import Motion
from game.ui.page import Focus, Page
from game.ui.theme import Box
from game.ui.widgets import button
from game.views.dice import DiceView
from game.views.players import Standing

CORNER_BUTTON = Box(24, 18, 104, 48)
HEADLINE = Box(292, 12, 696, 64)


@dataclass
class Services:
    store: Store
    platform: Platform
    games: Mapping[str, "GameKit"]
    stack: SceneStack["Scene"] = field(default_factory=SceneStack)
    last_played: Match | None = None
    running: bool = True

    @property
    def window(self) -> Window:
        return self.platform.window

    @property
    def sounds(self) -> Sounds:
        return self.platform.sounds

    def quit(self) -> None:
        """With no question. A Quit button calls `ask_to_quit`."""
        self.store.close()
        self.running = False

    @property
    def has_unsaved_work(self) -> bool:
        return any(scene.has_unsaved_work for scene in self.stack.scenes)

    def sound(self, name: str) -> None:
        settings = self.store.settings
        # Squared, because even steps of amplitude do not sound even.
        self.sounds.play(name, 0 if settings.muted else (settings.volume / VOLUMES[-1]) ** 2)

    def set_fullscreen(self, wanted: bool) -> None:
        self.window.set_fullscreen(wanted)
        self.store.settings = replace(self.store.settings, fullscreen=wanted)

    def kit_for(self, match: Match) -> "GameKit":
        return self.games[match.setup.options.game]

    def play(self, match: Match) -> None:
        """Open a game where it stands, and save it from now on."""
        self.store.keep(match)
        self.last_played = match
        self.stack.go_home(then=self.kit_for(match).play(self, match))


class Scene(ABC):
    is_overlay: ClassVar[bool] = False
    space_chooses: ClassVar[bool] = True  # as Enter does; in a game, Space only rolls

    def __init__(self, services: Services) -> None:
        self.services = services
        self.store = services.store
        self.stack = services.stack
        self.focus = Focus()
        self.motion = Motion()
        self.tasks = Tasks()

    @abstractmethod
    def draw(self, page: Page) -> None:
        """Draw the screen as it stands, and add the targets that answer to input."""

    def on_top(self) -> None:  # noqa: B027  (most scenes have nothing to pick up again)
        """The scene has just opened, or the one over it has closed."""

    def back(self) -> None:
        """What Esc does."""
        self.stack.pop()

    def takes_file(self, path: Path) -> bool:
        """Whether the scene has used a dropped file that is not a record. Raises FileError."""
        return False

    @property
    def has_unsaved_work(self) -> bool:
        return False

    @property
    def is_hurried_along(self) -> bool:
        """Whether a player may be tapping to get past it, and so tap the next screen too."""
        return False

    @property
    def game(self) -> str | None:
        """The game whose rules F1 should open."""
        return None

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def hurry(self) -> None:
        """Any input finishes what is moving, so that a quick player never waits."""
        self.motion.finish()
        self.tasks.skip_pauses()

    def animate(self, name: Hashable, seconds: float, delay: float = 0.0) -> None:
        if not self.settings.reduced_motion:
            self.motion.start(name, seconds, delay)

    def dice_view(self, page: Page) -> DiceView:
        return DiceView(page, self.settings.numerals)

    def draw_heading(self, page: Page, title: str) -> None:
        page.text(title, HEADLINE, 36)
        button(page, CORNER_BUTTON, "back", msg("Back"), self.back)


class RulesPage(NamedTuple):
    title: str
    paragraphs: tuple[str, ...]
    picture: Callable[[DiceView, Box], None]
    ruling: str = ""  # what we decided where the published rules are silent


class GameKit(ABC):
    """One game, as the menu, the results, the replay and the list of past games need it."""

    options: ClassVar[type[Options]]
    tagline: ClassVar[str]
    credit: ClassVar[str]
    notes: Notes = Notes()

    @abstractmethod
    def setup(self, services: Services, people: int) -> Scene: ...

    @abstractmethod
    def play(self, services: Services, match: Match) -> Scene: ...

    @abstractmethod
    def lesson(self, services: Services) -> Scene: ...

    @abstractmethod
    def rules_pages(self) -> Sequence[RulesPage]: ...

    @abstractmethod
    def draw_cover(self, dice: DiceView, box: Box) -> None: ...

    @abstractmethod
    def draw_position(
        self,
        page: Page,
        box: Box,
        state: Any,
        played: Sequence[Event] = (),
        better: Sequence[Event] = (),
    ) -> None:
        """The position after the moves `played` or, if there were `better` ones, before them."""

    @abstractmethod
    def standing(self, match: Match, step_count: int, player: Player) -> Standing: ...

    @abstractmethod
    def tell_turn(self, rolled: Any, moves: Sequence[Step]) -> str:
        """What a turn's moves did, as the rest of a sentence that begins with the player's name."""

    @abstractmethod
    def tell_ending(self, state: Any, names: tuple[str, str]) -> str: ...

    def other_rematch(self, match: Match) -> tuple[str, Setup] | None:
        """A rematch under other rules that this ending calls for, with its button's label."""
        return None

    def setup_with_file(self, services: Services, path: Path) -> bool:
        """Open this game's setup with a file, if it has a use for one. Raises FileError."""
        return False
