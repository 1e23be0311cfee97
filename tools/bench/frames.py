"""Frame times, gaps and idling, with the real loop running in real time."""

import statistics
import time
from collections.abc import Callable, Hashable, Iterator
from typing import TypeAlias
from unittest.mock import patch

import pygame

from game import journey
from game.app import App, start
from game.art.dice import die_art
from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Seat
from game.journey.plan import LANDS
from game.journey.progress import JourneyProgress
from game.platform.desktop.loop import run_loop
from game.platform.desktop.parts import desktop
from game.platform.desktop.svg import render_svg
from game.platform.desktop.window import Window
from game.platform.strokes import ART_BOX
from game.platform.ticks import TICK
from game.rules.core import Expects
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from game.solo.rush.rules import Way
from game.solo.rush.screen import RushScene
from tools.bench import Figure, positions
from tools.drive.robot import Robot, way_to
from tools.drive.screens.games import game_where
from tools.drive.screens.solo import taps_to_find

SIZE = (1920, 1080)
ROUNDS, FLOOR_FRAMES = 3, 240
BUDGET = 4  # times the floor
LONGEST_GAP = 50  # milliseconds
SETTLING_SECONDS, IDLE_SECONDS = 9, 5  # the first lets the hand come, tap and rest
SOME_LANDS = LANDS[::3]

Act: TypeAlias = Iterator[float]  # does something, then yields the seconds to let the game run


class Stopwatch:
    """Stands between the loop and the game, and notes what each frame cost."""

    def __init__(self, app: App, window: Window) -> None:
        self.robot = Robot(app)
        self.running = True
        self.gaps: list[float] = []  # after each frame that was not at rest
        self._awake_since: float | None = None
        self.costs: list[float] = []  # of every frame shown, with those that take a click
        self.late_answers = 0
        self._app, self._shown, self._resume_at, self._is_owed = app, False, 0.0, False
        self._act: Act = iter(())
        self._show = window.show_frame
        window.show_frame = self._note_shown  # type: ignore[method-assign]

    @property
    def is_resting(self) -> bool:
        return self._app.is_resting

    def run(self, act: Act) -> None:
        self._act, self.running, self.gaps, self.costs = act, True, [], []
        self._awake_since = None
        run_loop(self)

    def click(self, name: Hashable) -> None:
        point = self.robot.target(name).box.center
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(self.robot.mouse(kind, point))
        self._is_owed = True

    def frame(self, elapsed: float) -> None:
        self._shown, began = False, time.perf_counter()
        self._app.frame(elapsed)
        if self._awake_since is not None:
            self.gaps.append(1000 * (began - self._awake_since))
        self._awake_since = None if self.is_resting else began
        if self._shown:
            self.costs.append(1000 * (time.perf_counter() - began))
        self.late_answers += self._is_owed and not self._shown
        self._is_owed = False
        if began >= self._resume_at:
            pause = next(self._act, None)
            self.running, self._resume_at = pause is not None, began + (pause or 0)

    def work(self, until: float) -> None:
        self._app.work(until)

    def _note_shown(self) -> None:
        self._show()
        self._shown = True


def _floor_frames(window: Window) -> list[float]:
    """A background, 60 sprites and a flip, at the game's pace."""
    background, sprite = window.surface.copy(), render_svg(die_art(5), ART_BOX, (150, 150))
    costs = []
    for frame in range(FLOOR_FRAMES):
        began = time.perf_counter()
        window.surface.blit(background)
        for n in range(60):
            window.surface.blit(sprite, (n % 10 * 180 + frame % 60, n // 10 * 170))
        window.show_frame()
        costs.append(1000 * (time.perf_counter() - began))
        time.sleep(max(0, began + TICK - time.perf_counter()))
    return costs


def _p99(costs: list[float]) -> float:
    return statistics.quantiles(costs, n=100, method="inclusive")[-1]


def _acts(watch: Stopwatch) -> dict[str, Callable[[], Act]]:
    services = watch.robot.app.services
    joining, join = positions.before_join()
    doubling, double = positions.before_double_capture()
    capturing, run_of_captures = positions.before_run_of_captures()
    finished = positions.won(TerritoryOptions())

    def copy(match: Match) -> Match:
        return match.branch(len(match.steps))

    def clicks(*names: Hashable, pause: float = 0.55) -> Act:
        for name in names:
            watch.click(name)
            yield pause

    def continued(match: Match) -> Act:
        """From the menu, as a player would, so that there is a screen before it."""
        services.store.keep(copy(match))
        services.stack.go_home()
        pygame.event.post(watch.robot.mouse(pygame.MOUSEMOTION, (0, 0)))  # so that it is redrawn
        yield 0.6
        yield from clicks("continue")

    def menus() -> Act:
        services.stack.go_home()
        yield 0.5
        yield from clicks(("territory", 1), "back", *way_to("rules"), ("next", "page"))
        yield from clicks("back", "back")
        yield from clicks(*way_to("past games"), "back", "settings", "done")

    def territory() -> Act:
        yield from continued(joining)
        for name in (*join, "roll"):
            yield from clicks(name)
            while watch.robot.scene.motion.busy:
                yield 0.1

    def terragon() -> Act:
        yield from continued(doubling)
        yield from clicks(double[0])
        yield from clicks(double[1], pause=2.3)

    def captures() -> Act:
        yield from continued(capturing)
        for move in run_of_captures:
            *picks, space = watch.robot.steps_for(move)
            yield from clicks(*picks, pause=0.1)
            yield from clicks(space, pause=1.2)

    def journey() -> Act:
        services.stack.go_home()
        yield 0.5
        yield from clicks("journey", *(("land", land.rival) for land in SOME_LANDS), pause=1.2)

    def hopping() -> Act:
        """On the map that `journey` left open."""
        yield from clicks(("land", SOME_LANDS[-1].rival), pause=1.6)

    def rush() -> Act:
        services.stack.go_home()
        yield 0.3
        yield from clicks("more games")
        with patch("game.solo.rush.screen.new_seed", lambda: 3):
            scene = RushScene(services, Way.CLOCK)
        services.stack.go_home(then=scene)
        yield 1
        for number in sorted(scene.rush.numbers)[:3]:
            *dice, square = taps_to_find(scene, number)
            yield from clicks(*dice, pause=0.1)
            yield from clicks(square, pause=0.8)

    def results() -> Act:
        """Opened with no screen before it, as from a link."""
        services.play(copy(finished))
        yield 9  # the count, the crown and the cheering
        yield from clicks("look back", "next", "last")

    def expert() -> Act:
        for options in (TerritoryOptions(), TerragonOptions()):
            seats = (Seat(level=Level.EXPERT), Seat(level=Level.EXPERT))
            yield from continued(game_where(lambda s: s.expects is Expects.MOVE, options, seats))
            yield 2

    return {
        "menus opening": menus,
        "Territory, a join and a roll": territory,
        "Terragon, a double capture": terragon,
        "Terragon, a run of captures": captures,
        "the map, jumping to a far land": journey,
        "the map, the die hopping": hopping,
        "Dice Rush": rush,
        "an ending and the review": results,
        "Expert playing": expert,
    }


def _idle_share(watch: Stopwatch, settling: float = SETTLING_SECONDS) -> float:
    watch.run(iter([settling]))
    began, used = time.perf_counter(), time.process_time()
    watch.run(iter([IDLE_SECONDS]))
    return 100 * (time.process_time() - used) / (time.perf_counter() - began)


def _left_alone(watch: Stopwatch) -> Iterator[tuple[str, float]]:
    services = watch.robot.app.services
    services.stack.go_home()
    yield "on the menu, with its music", _idle_share(watch)
    services.stack.push(journey.map_scene(services))
    yield "on the map, with its music", _idle_share(watch)
    seats = (Seat("Mia"), Seat(level=Level.FOX))
    services.play(game_where(lambda s: s.turn == 1 and s.dice, TerritoryOptions(), seats))
    yield "in a game with a rival", _idle_share(watch)
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    yield "minimised", _idle_share(watch, settling=1)


def measure() -> Iterator[Figure]:
    window = Window(SIZE)
    app = start(desktop(window))
    JourneyProgress(app.services.store).see("table")
    watch, gaps = Stopwatch(app, window), {}
    acts = _acts(watch)
    watch.run(iter([1]))
    for name, act in acts.items():
        floor = _p99(_floor_frames(window))
        watch.run(pause for _ in range(ROUNDS) for pause in act())
        gaps[name] = max(watch.gaps)
        yield Figure(f"Frame: {name}", _p99(watch.costs), "ms", BUDGET * floor, floor)
    worst = max(gaps, key=gaps.__getitem__)
    yield Figure(f"Longest gap between frames ({worst})", gaps[worst], "ms", LONGEST_GAP)
    yield Figure("Clicks not answered in the next frame", watch.late_answers, "clicks", 0)
    for place, share in _left_alone(watch):
        yield Figure(f"Left alone {place}", share, "% of a core", 2)
    pygame.quit()
