"""A frame in which only the moving parts are drawn must be as if the whole page had been."""

import math
from dataclasses import replace

import pytest

from game.engine.computer import Level
from game.engine.setup import Seat
from game.platform.ticks import TICK
from game.rules.core import Expects
from game.rules.terragon import TerragonOptions
from game.rules.territory import TerritoryOptions
from game.scene.base import Scene
from game.ui.geometry import Box
from tools.bench import positions
from tools.drive.screens.games import game_where

BOX = Box(100, 100, 200, 60)


def seen(page):
    targets = [(target.id, target.box, target.primary) for target in page.targets]
    return page.strokes, page.labels, page.lines, targets


def watch(robot, seconds):
    """Checks each frame against one drawn afresh. Returns the share that moved on in parts."""
    app, in_parts, moved = robot.app, 0, 0
    for _ in range(round(seconds / TICK / 2)):
        page, strokes = app.page, app.page.strokes
        app.work(until=0 if robot.is_reviewing else math.inf)
        robot.frame(elapsed=2 * TICK)
        assert seen(app.page) == seen(app._display._laid_out())
        moved += app.page.strokes != strokes
        in_parts += app.page.strokes != strokes and app.page is page
    return in_parts / moved


def rivals_turn(options):
    seats = (Seat(), Seat(level=Level.FROG))
    return game_where(lambda s: s.turn == 2 and s.expects is Expects.ROLL, options, seats), []


CASES = {
    "a throw": lambda: (positions.before_throw(), ["roll"]),
    "a join": positions.before_join,
    "a double capture": positions.before_double_capture,
    "an ending": lambda: (positions.won(TerragonOptions()), []),
    "a rival in Territory": lambda: rivals_turn(TerritoryOptions()),
    "a rival in Terragon": lambda: rivals_turn(TerragonOptions()),
}


def start(robot, case, **settings):
    store = robot.app.services.store
    store.settings = replace(store.settings, **settings)
    match, taps = CASES[case]()
    robot.app.services.play(match)
    robot.frame()
    if taps:
        robot.settle()
        robot.click(*taps[:-1])
        robot.tap(taps[-1])


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("case", CASES)
def test_a_busy_motion_is_drawn_in_parts_and_nothing_goes_stale(robot, case, language):
    start(robot, case, language=language)
    assert watch(robot, 3) > 0.3


def test_larger_text_is_always_drawn_whole(robot):
    start(robot, "a join", larger_text=True)
    assert watch(robot, 0.5) == 0


class Sliding(Scene):
    def __init__(self, services, also):
        super().__init__(services)
        self._also = also
        self.motion.start("slide", 1)

    def draw(self, page):
        page.text("under", BOX, 20)
        page.moving(self._draw_slider, page)
        page.text("over", BOX, 20)

    def _draw_slider(self, page):
        share = self.motion.progress("slide")
        page.text("slider", BOX.move(300 * share, 0), 20)
        if share > 0.5:
            self._also(page)


@pytest.mark.parametrize(
    "also",
    [lambda page: page.say("Half way"), lambda page: page.bind("h", print)],
    ids=["a line", "a target"],
)
def test_a_moving_part_may_gain_a_line_or_a_target_on_its_way(robot, also):
    robot.app.stack.push(Sliding(robot.app.services, also))
    robot.frame()
    assert watch(robot, 0.9) > 0.3
