"""What every screen is, and what it may use."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import ClassVar, NamedTuple

from game.art.dice import DiceView
from game.art.lands.table import draw_land
from game.engine.computer import Level
from game.engine.setup import Seat
from game.engine.tasks import Tasks
from game.language.languages import LANGUAGES, Language, first_known
from game.language.messages import Text, msg
from game.platform.input import Key
from game.platform.interface import Platform, Window
from game.players.assignments import Assignment
from game.players.profile import Profile
from game.players.progress import Progress
from game.players.topics import Topic
from game.rules.cards import Cards
from game.rules.sums import SumKind
from game.rules.tables import Table
from game.saves.settings import Settings
from game.saves.store import Store
from game.scene.audio import Audio, Music
from game.scene.frame import CORNER_BUTTON, HEADLINE, RIGHT_CORNER
from game.scene.stack import SceneStack
from game.ui.canvas import Canvas
from game.ui.colours import PAPER
from game.ui.geometry import Point
from game.ui.motion import Motion
from game.ui.page import Focus, Page
from game.ui.seat_colours import GUESTS
from game.ui.widgets import button

GAMES_FINISHED = "games finished"  # a count in each player's progress
LEARNED = "learned/{game}"  # a figure there, once that tutorial has been won
FIRST_GAMES = 3  # in which the hand comes to a player who does nothing


class Pointing(NamedTuple):
    """For the hand, which points at the first of these targets."""

    taps: Sequence[Hashable]
    carried: str = ""  # its picture, if the hand is to drag it


@dataclass
class Services:
    """The machine, the saves, the open screens, and who is at them."""

    store: Store
    platform: Platform
    stack: SceneStack["Scene"] = field(default_factory=SceneStack)
    running: bool = True
    given_language: Language | None = None  # for this run, in place of what is stored
    has_used_signposts: bool = False  # so there is a screen reader
    news: list[Text] = field(default_factory=list)  # to be said after this frame
    # A way up: any screen of faces may lead to Practice.
    task_scene: Callable[["Services", Assignment], "Scene"] | None = None

    @property
    def window(self) -> Window:
        return self.platform.window

    @cached_property
    def audio(self) -> Audio:
        return Audio(self.platform.sounds, self.store)

    @property
    def land(self) -> Level | None:
        """The one that is in view, under any dialog."""
        return self.land_behind(self.stack.backdrop or self.stack.top)

    def land_behind(self, scene: "Scene") -> Level | None:
        lender = next((each for each in self.stack.scenes if each.lends_its_land), scene)
        return scene.stands_in and lender.stands_in

    @property
    def language(self) -> Language:
        stored = LANGUAGES.get(self.store.settings.language)
        return self.given_language or stored or self._system_language

    @cached_property
    def _system_language(self) -> Language:
        return first_known(self.window.languages)

    @property
    def newcomers_settings(self) -> dict[str, str]:
        return {"language": self.language.code}

    def set_language(self, language: Language) -> None:
        """The current player's own, or for a guest the computer's."""
        self.given_language = None
        self.store.settings = replace(self.store.settings, language=language.code)

    @property
    def player(self) -> Profile | None:
        """Who is at the screen, or None for a guest."""
        return self.store.player

    @property
    def player_id(self) -> str | None:
        return self.player.id if self.player else None

    @property
    def seat(self) -> Seat:
        return self.player.seat if self.player else Seat()

    @property
    def progress(self) -> Progress:
        return self.store.players.progress(self.player_id)

    @property
    def table(self) -> Table:
        return self.store.visit.table

    @property
    def sum_kind(self) -> SumKind:
        return (self.player and self.player.sums) or self.table.sums

    @property
    def cards(self) -> Cards:
        return self.store.visit.cards

    @property
    def topic(self) -> Topic:
        return self.cards or self.sum_kind

    def has_learned(self, game: str) -> bool:
        return bool(self.progress.figure(LEARNED.format(game=game)))

    def quit(self) -> None:
        """With no question. A Quit button calls `ask_to_quit`."""
        self.store.close()
        self.running = False

    @property
    def has_unsaved_work(self) -> bool:
        return any(scene.has_unsaved_work for scene in self.stack.scenes)

    @property
    def is_listening(self) -> bool:
        """Whether lines are read out, by the game or by a screen reader."""
        return self.store.settings.read_aloud or self.platform.speech.has_screen_reader

    @property
    def is_surely_listening(self) -> bool:
        """As `is_listening`, but with no benefit of the doubt."""
        speech = self.platform.speech
        has_found_reader = speech.can_find_screen_reader and speech.has_screen_reader
        return self.store.settings.read_aloud or has_found_reader or self.has_used_signposts

    @property
    def is_reading_aloud(self) -> bool:
        return self.store.settings.read_aloud and not self.store.settings.muted

    def toggle_reading(self) -> None:
        """Turning it on turns the sound on too."""
        settings = self.store.settings
        if self.is_reading_aloud:
            self.store.settings = replace(settings, read_aloud=False)
        else:
            self.store.settings = replace(settings, read_aloud=True, muted=False)

    def say(self, *lines: Text) -> None:
        """Once, and before whatever is new on the page."""
        self.news += filter(None, lines)

    def toggle_mute(self) -> None:
        self.store.settings = replace(self.store.settings, muted=not self.store.settings.muted)
        if self.store.settings.muted:
            self.platform.sounds.stop()

    def set_fullscreen(self, wanted: bool) -> None:
        self.window.set_fullscreen(wanted)
        self.store.settings = replace(self.store.settings, fullscreen=wanted)

    def id_of(self, seat: Seat) -> str | None:
        profile = self.store.players.roster.get(seat.player_id)
        return profile.id if profile else None


class Scene(ABC):
    is_overlay: ClassVar[bool] = False
    is_for_grown_ups: ClassVar[bool] = False  # it lies behind the gate
    space_chooses = True  # as Enter does; in a game, Space only rolls
    # Name a rival, and that land is painted behind the scene and its theme is played. There the
    # buttons are cream, and there is none for sound. `GameScene.stand_at` does it for a match.
    stands_in: Level | None = None
    lends_its_land: ClassVar[bool] = False  # to the scenes over it, in the place of their own
    speech_button: ClassVar[Point] = RIGHT_CORNER  # in a land, while lines are read aloud
    seat_colours = GUESTS  # which the page has as `page.seats`

    def __init__(self, services: Services) -> None:
        self.services = services
        self.store = services.store
        self.stack = services.stack
        self.focus = Focus()
        self.motion = Motion()
        self.tasks = Tasks()
        self.is_idle = False  # nothing has happened for some seconds
        self.link = ""  # the fragment that a reload should follow while this scene is open

    @abstractmethod
    def draw(self, page: Page) -> None:
        """Draw the screen as it stands, and add the targets that answer to input."""

    def draw_land(self, canvas: Canvas, land: Level) -> None:
        draw_land(canvas, land)

    def draw_next_lands(self, canvas: Canvas) -> None:  # noqa: B027  (most lead to none)
        """Those of the likely next screens, which are painted in this one's spare time."""

    def on_top(self) -> None:  # noqa: B027  (most scenes have nothing to pick up again)
        """The scene has just opened, or the one over it has closed."""

    def tick(self, seconds: float) -> bool:
        """Real time has passed with the scene on top and in focus. True to be drawn again."""
        return False

    def blink(self, seconds: float) -> bool:
        """As `tick`, for idle life: the frame that it asks for does not keep the game awake."""
        return False

    def pointing(self) -> Pointing | None:
        """What the hand should point at just now."""
        return None

    def back(self) -> None:
        """What Esc does."""
        self.stack.pop()

    def heeds(self, key: Key) -> bool:
        """False for a key from a gamepad that has no say just now."""
        return True

    def takes_at_once(self, key: Key) -> bool:
        """Whether the scene has used a key as it came, as where two play at the same time."""
        return False

    def takes_file(self, path: Path) -> bool:
        """Whether the scene has used a dropped file that is not a record. Raises FileError."""
        return False

    def takes_folder(self, path: Path) -> bool:
        """Whether the scene has used a dropped folder, which is otherwise brought in."""
        return False

    @property
    def has_unsaved_work(self) -> bool:
        return False

    @property
    def is_hurried_along(self) -> bool:
        """Whether a player may be tapping to get past it, and so tap the next screen too."""
        return False

    @property
    def must_be_seen(self) -> bool:
        """Whether a run of taps that begins now counts for nothing after the first."""
        return False

    @property
    def game(self) -> str | None:
        """The game whose rules F1 should open."""
        return None

    @property
    def music(self) -> Music | None:
        land = self.services.land_behind(self)
        return Music(land) if land else None

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def newcomer_is_waiting(self) -> bool:
        progress = self.store.players.progress
        return self.is_idle and progress(self.mover_id).count(GAMES_FINISHED) < FIRST_GAMES

    @property
    def mover_id(self) -> str | None:
        """The player whom the screen is waiting for, or None for a guest."""
        return self.services.player_id

    def hurry(self) -> None:
        """Any input finishes what is moving, so that a quick player never waits."""
        self.is_idle = False
        self.motion.finish()
        self.tasks.skip_pauses()

    def animate(self, name: Hashable, seconds: float, delay: float = 0.0) -> None:
        if not self.settings.reduced_motion:
            self.motion.start(name, seconds, delay)

    def dice_view(self, page: Page) -> DiceView:
        return DiceView(page, self.settings.numerals)

    def draw_heading(self, page: Page, title: Text) -> None:
        if page.felt:
            page.outlined_text(title, HEADLINE, 40, PAPER)
            page.say_first(title)
        else:
            page.heading(title, HEADLINE, 36)
        button(page, CORNER_BUTTON, "back", msg("Back"), self.back, sign="previous")
