"""What every screen is, and what it may use."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from game.engine.match import Match
from game.engine.mind import Level
from game.engine.reactions import Mood
from game.engine.setup import Seat, Setup
from game.engine.tasks import Tasks
from game.language.languages import LANGUAGES, Language, first_known
from game.language.messages import Text, msg
from game.platform.interface import Platform, Sounds, Window
from game.players.even_match import DUEL, duel_entry, duel_seats, suggested_rival
from game.players.profile import Profile
from game.players.progress import Progress
from game.players.roster import seat_key
from game.rules.core import Player
from game.rules.sums import SumKind
from game.rules.tables import Table
from game.saves.settings import VOLUMES, Settings
from game.saves.store import Store
from game.screens.stack import SceneStack
from game.ui.motion import Motion
from game.ui.page import Focus, Page
from game.ui.theme import PLAYER_COLOURS, Box
from game.ui.widgets import button
from game.views.dice import DiceView
from game.views.faces import face_art, look_art
from game.views.rivals import rival_art

if TYPE_CHECKING:
    from game.screens.descriptor import Game, Journey, Links, Mode

HIGHEST_NOTE = 8
MUSIC_UNDER_SPEECH = 0.2  # of its usual amplitude
CORNER_BUTTON = Box(24, 18, 104, 48)
HEADLINE = Box(292, 12, 696, 64)
GAMES_FINISHED = "games finished"  # a count in each player's progress
FINISHED = "finished/{game}"  # a figure there, for each of those games
LEARNED = "learned/{game}"  # a figure there, once that tutorial has been won
FIRST_GAMES = 3  # in which the hand comes to a player who does nothing


class Pointing(NamedTuple):
    """For the hand, which points at the first of these targets."""

    taps: Sequence[Hashable]
    carried: str = ""  # its picture, if the hand is to drag it


@dataclass
class Services:
    store: Store
    platform: Platform
    games: Mapping[str, "Game"]
    report_scene: Callable[["Services"], "Scene"]
    modes: Mapping[str, "Mode"]
    journey: "Journey"
    links: "Links"
    stack: SceneStack["Scene"] = field(default_factory=SceneStack)
    last_played: Match | None = None
    running: bool = True
    given_language: Language | None = None  # for this run, in place of what is stored
    news: list[Text] = field(default_factory=list)  # to be said after this frame

    @property
    def window(self) -> Window:
        return self.platform.window

    @property
    def sounds(self) -> Sounds:
        return self.platform.sounds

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
        return self.store.table

    @property
    def sum_kind(self) -> SumKind:
        return (self.player and self.player.sums) or self.table.sums

    def has_learned(self, game: str) -> bool:
        return bool(self.progress.figure(LEARNED.format(game=game)))

    def quit(self) -> None:
        """With no question. A Quit button calls `ask_to_quit`."""
        self.store.close()
        self.running = False

    @property
    def has_unsaved_work(self) -> bool:
        return any(scene.has_unsaved_work for scene in self.stack.scenes)

    def sound(self, name: str) -> None:
        self.sounds.play(name, self._amplitude(self.store.settings.volume))

    def sound_note(self, run: int) -> None:
        """One that rises with each success in a row, from 1."""
        self.sound(f"note{min(run, HIGHEST_NOTE)}")

    @property
    def is_listening(self) -> bool:
        """Whether lines are read out, by the game or by a screen reader."""
        return self.store.settings.read_aloud or self.platform.speech.has_screen_reader

    def say(self, *lines: Text) -> None:
        """Once, and before whatever is new on the page."""
        self.news += filter(None, lines)

    def play_music(self, name: str | None, is_under_speech: bool) -> None:
        share = MUSIC_UNDER_SPEECH if is_under_speech else 1
        self.sounds.play_music(name, share * self._amplitude(self.store.settings.music))

    def _amplitude(self, level: int) -> float:
        # Squared, because even steps of amplitude do not sound even.
        return 0 if self.store.settings.muted else (level / VOLUMES[-1]) ** 2

    def set_fullscreen(self, wanted: bool) -> None:
        self.window.set_fullscreen(wanted)
        self.store.settings = replace(self.store.settings, fullscreen=wanted)

    def face(self, setup: Setup, player: Player, mood: Mood = Mood.CALM) -> str:
        """A seat's picture, as a sprite."""
        seat = setup.seat(player)
        if seat.level:
            return rival_art(self.games[setup.options.game].kit.mind.rival_for(seat.level), mood)
        if profile := self.store.players.roster.get(seat.player_id):
            return look_art(profile.look, mood is Mood.GLAD)
        return face_art(PLAYER_COLOURS[player], mood is Mood.GLAD)

    def suggested_rival(self, setup: Setup) -> Level | None:
        """For the first person at the table. A team has no use for an even match."""
        people = [seat for seat in setup.seats if not seat.is_computer]
        if setup.options.is_team or not people:
            return None
        return suggested_rival(
            self.store.players.progress(self.id_of(people[0])), setup.options.game
        )

    def note_ending(self, match: Match) -> None:
        """A game counts for its people once, however often it is taken back and ended again."""
        players, setup = self.store.players, match.setup
        for id in {self.id_of(setup.seat(player)) for player in setup.people}:
            if players.raise_figure(id, FINISHED.format(game=match.key), 1):
                players.count(id, GAMES_FINISHED)
                if seats := duel_seats(setup):
                    players.add_entry(id, DUEL, duel_entry(match, *seats))

    def id_of(self, seat: Seat) -> str | None:
        profile = self.store.players.roster.get(seat.player_id)
        return profile.id if profile else None

    def game_of(self, match: Match) -> "Game":
        return self.games[match.setup.options.game]

    def begin(self, setup: Setup) -> None:
        """Start a new game, and offer its setup again next time."""
        self.store.remember_setup(setup)
        self.play(Match(setup))

    def play(self, match: Match) -> None:
        """Open a game where it stands, and save it from now on."""
        if not match.state.outcome:
            self._take_seats(match)
        self.store.keep(match)
        self.last_played = match
        if not self.journey.resume(self, match):
            self.stack.go_home(then=self.game_of(match).play_scene(self, match))

    def _take_seats(self, match: Match) -> None:
        """Players play on as themselves in games that were given to them."""
        players, setup = self.store.players, match.setup
        owners = players.roster.owners(match.key, setup.seats)
        for player, (seat, owner) in enumerate(zip(setup.seats, owners, strict=True), start=1):
            if owner and not self.id_of(seat):
                match.reseat(player, replace(seat, name=owner.name, player_id=owner.id))
        if (seated := list(filter(None, owners))) and self.player not in seated:
            self.store.player = seated[0]  # so that their own settings hold
        match setup.people:
            case [alone] if not (seated or setup.seat(alone).name or setup.seat(alone).player_id):
                players.note_guests_seat(seat_key(match.key, alone))


class Scene(ABC):
    is_overlay: ClassVar[bool] = False
    is_for_grown_ups: ClassVar[bool] = False  # it lies behind the gate
    space_chooses = True  # as Enter does; in a game, Space only rolls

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

    def draw_behind(self, page: Page) -> None:  # noqa: B027  (most leave the plain table)
        """Scenery for the scenes that open over this one."""

    def on_top(self) -> None:  # noqa: B027  (most scenes have nothing to pick up again)
        """The scene has just opened, or the one over it has closed."""

    def tick(self, seconds: float) -> bool:
        """Real time has passed with the scene on top and in sight. True to be drawn again."""
        return False

    def pointing(self) -> Pointing | None:
        """What the hand should point at just now."""
        return None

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
    def music(self) -> str | None:
        """The piece to play, from assets/music."""
        return None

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
        page.heading(title, HEADLINE, 36)
        button(page, CORNER_BUTTON, "back", msg("Back"), self.back, sign="previous")
