"""Plays the real game through pygame's event queue, for the tests, the pictures and benchmarks."""

import math
import re
import threading
from collections.abc import Callable, Hashable

import pygame

from game.app import App
from game.engine.match import Match
from game.games import GAMES
from game.menu.more_games import ON_THE_MENU
from game.platform.desktop import system_fonts
from game.platform.ticks import TICK
from game.play.activity import Activity
from game.play.ordinary_game import OrdinaryGame
from game.play.prize import Award, PrizeScene
from game.play.review.replay import ReplayScene
from game.play.review.results import ResultsScene
from game.play.scene import PlayScene
from game.rules.core import Event, Expects
from game.scene.base import Scene
from game.solo import MODES
from game.ui.geometry import Point
from game.ui.page import Target
from tools.drive.ears import Ears

LONG_FRAME = 0.25
PATIENCE = 4000  # frames
_KEYS = {"enter": "return", "pageup": "page up", "pagedown": "page down"}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}
_BEHIND: dict[Hashable, Hashable] = {
    "past games": "player",
    "rules": "tutorials",
    **dict.fromkeys(("puzzles", *MODES), "more games"),
}


def way_to(id: Hashable) -> tuple[Hashable, ...]:
    """What to choose, from the menu, to open something that is on it or one screen behind it."""
    if id in [(game, 1) for game in GAMES][ON_THE_MENU:]:
        return "more games", id
    return (_BEHIND[id], id) if id in _BEHIND else (id,)


def key_event(kind: int, name: str) -> pygame.Event:
    *held, plain = [name] if name == "+" else name.split("+")
    code = pygame.key.key_code(_KEYS.get(plain, plain))
    scancode = pygame.KSCAN_1 + "1234567890".index(plain) if plain.isdigit() else 0
    mod = sum(_MODIFIERS[modifier] for modifier in held)
    letter = plain if len(plain) == 1 else ""
    return pygame.Event(kind, key=code, scancode=scancode, mod=mod, unicode=letter)


class Robot:
    """It finds things on the frame that was last drawn, as a player's eyes would."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.ears = Ears()
        app.services.platform = app.services.platform._replace(speech=self.ears)
        pygame.event.clear()
        self.frame()

    @property
    def scene(self) -> Scene:
        return self.app.stack.top

    @property
    def activity(self) -> Activity | None:
        """What is being played, if the table is on the screen."""
        return self.scene.activity if isinstance(self.scene, PlayScene) else None

    @property
    def award(self) -> Award | None:
        """What has been won, if a prize is on the screen."""
        return self.scene.prize.award if isinstance(self.scene, PrizeScene) else None

    @property
    def match(self) -> Match:
        scene = self.scene
        if isinstance(scene, PlayScene):
            return scene.turns.match
        match = self.app.services.last_played
        assert match is not None, "no game has been opened"
        return match

    @property
    def words(self) -> str:
        return " | ".join(label.text for label in self.app.page.labels)

    # Time

    def frame(self, *events: pygame.Event, elapsed: float = TICK) -> None:
        for event in events:
            pygame.event.post(event)
        self.app.frame(elapsed)

    def wait(self, seconds: float) -> None:
        """Let time pass, with all thinking but a review's done at once."""
        while seconds > 0:
            for thread in threading.enumerate():
                if thread.name == system_fonts.THREAD:
                    thread.join()
            self.app.work(until=0 if self.is_reviewing else math.inf)
            self.frame(elapsed=min(seconds, LONG_FRAME))
            seconds -= LONG_FRAME

    def wait_until(self, is_ready: Callable[[], object]) -> None:
        for _ in range(PATIENCE):
            if is_ready():
                return
            self.wait(LONG_FRAME)
        raise TimeoutError(f"Still waiting, on this screen: {self.words}")

    def settle(self) -> None:
        """Wait until the screen is still and wants a person."""
        self.wait(2 * LONG_FRAME)  # long enough that the next click is not a double click
        self.wait_until(lambda: not self.is_busy)

    def wait_for_review(self) -> None:
        self.wait_until(lambda: not self.scene.motion.busy)
        self.wait(LONG_FRAME)  # in which it begins
        self.app.work(until=math.inf)
        self.settle()

    @property
    def is_reviewing(self) -> bool:
        return isinstance(self.scene, ResultsScene | ReplayScene)

    @property
    def is_busy(self) -> bool:
        is_moving = self.scene.motion.busy or self.app.page.drop > 0 or self.app.page.is_unfinished
        return is_moving or (self.scene.tasks.busy and not self.is_reviewing)

    # Hands

    def target(self, id: Hashable) -> Target:
        target = self.app.page.find(id)
        if target is None:
            raise LookupError(f"There is no {id!r} on this screen: {self.words}")
        return target

    def pixel_of(self, point: Point) -> tuple[int, int]:
        page = self.app.page
        x, y = (
            round(start + way * page.scale) for start, way in zip(page.origin, point, strict=True)
        )
        return x, y + page.drop

    def mouse(self, kind: int, point: Point) -> pygame.Event:
        return pygame.Event(kind, pos=self.pixel_of(point), button=1)

    def hover(self, id: Hashable) -> None:
        self.frame(self.mouse(pygame.MOUSEMOTION, self.target(id).box.center))

    def tap_at(self, point: Point) -> None:
        self.frame(
            self.mouse(pygame.MOUSEBUTTONDOWN, point), self.mouse(pygame.MOUSEBUTTONUP, point)
        )

    def tap(self, id: Hashable) -> None:
        """A click, with no wait after it."""
        self.tap_at(self.target(id).box.center)

    def click(self, *ids: Hashable) -> None:
        for id in ids:
            self.tap(id)
            self.settle()

    def strike(self, key: str) -> None:
        """A key press, with no wait after it."""
        typed = [pygame.Event(pygame.TEXTINPUT, text=key)] if len(key) == 1 else []
        self.frame(key_event(pygame.KEYDOWN, key), *typed, key_event(pygame.KEYUP, key))

    def press(self, *keys: str) -> None:
        for key in keys:
            self.strike(key)
            self.settle()

    def write(self, text: str) -> None:
        self.frame(pygame.Event(pygame.TEXTINPUT, text=text))

    def drop(self, path: object) -> None:
        self.frame(pygame.Event(pygame.DROPFILE, file=str(path)))
        self.settle()

    def choose_by_keys(self, *ids: Hashable) -> None:
        """Tab to each, the shorter way round, and press Enter."""
        for id in ids:
            self.target(id)
            while not self.app.page.attention.by_keys or self.app.page.attention.focused != id:
                self.strike("shift+tab" if self._is_behind_focus(id) else "tab")
            self.press("enter")

    def _is_behind_focus(self, id: Hashable) -> bool:
        order = [target.id for target in self.app.page.targets if target.focusable]
        focused = self.app.page.attention.focused
        ahead = order.index(id) - (order.index(focused) if focused in order else 0)
        return ahead % len(order) > len(order) / 2

    def pass_gate(self) -> None:
        """Work out the sum at the grown-ups' gate."""
        [(one, other)] = re.findall(r"(\d+) × (\d+) =", self.words)
        self.click(*(("digit", digit) for digit in str(int(one) * int(other))))

    # Playing

    def open(self, id: Hashable, *then: Hashable) -> None:
        """From the menu, wherever it is kept."""
        self.click(*way_to(id), *then)

    def set_up(self, game: str, people: int) -> None:
        """From the menu, where only the first games have a button for two."""
        if people == 1 or self.app.page.find((game, people)):
            self.open((game, people))
        else:
            self.open((game, 1), "add")

    def steps_for(self, move: Event) -> list[Hashable]:
        """What to choose, in order, to make a move."""
        assert isinstance(self.scene, PlayScene)
        return self.scene.area.taps_for(move)

    def play_on(self, decide: Callable[[Match], Event], choose: Callable[..., None]) -> None:
        """Play every person's turn until the game's screen gives way to another."""
        while isinstance(self.activity, OrdinaryGame):
            if self.match.state.expects is Expects.ROLL:
                choose("roll")
            else:
                choose(*self.steps_for(decide(self.match)))

    def follow_hand(self) -> None:
        """Tap where its fingertip is."""
        assert self.app.hand.tip, f"There is no hand on this screen: {self.words}"
        self.tap_at(self.app.hand.tip)
        self.settle()
