"""The tours of Practice and Dice Rush."""

from collections.abc import Hashable, Iterator
from unittest.mock import patch

from game.players.progress import Entry, Progress
from game.rules.sums import Sum, SumKind
from game.solo.practice.history import KIND, PRACTICE
from game.solo.practice.screen import PracticeScene
from game.solo.rush.rules import ROLLS, Way, best_key
from game.solo.rush.screen import RushScene
from game.sums.marks.counting import CountedSum
from game.sums.marks.rounds import round_body
from game.sums.taps import taps_to_make
from tools.drive.robot import Robot
from tools.drive.screens.games import DATE


def sit_down(robot: Robot, sums: SumKind | None) -> str:
    """Mia, at the menu."""
    store = robot.app.services.store
    id = store.players.add("Mia").id
    store.players.change(id, sums=sums)
    store.player = store.players.roster.get(id)
    robot.app.stack.go_home()
    robot.settle()
    return id


def square_for(robot: Robot, off_by: int = 0) -> tuple[str, int]:
    """The square of the total of the sum that Practice has set, or one near it."""
    scene = robot.scene
    assert isinstance(scene, PracticeScene)
    return "square", (scene.board.index(scene.sum.total) + off_by) % len(scene.board)


def finish_practice(robot: Robot) -> None:
    while isinstance(robot.scene, PracticeScene):
        robot.tap(square_for(robot))
        robot.strike("left")  # any key hurries the cheering along
        robot.settle()


def master_adding(robot: Robot, id: str | None) -> None:
    """A past round with every sum of two dice right."""
    sums = [Sum((one, other)) for one in range(1, 7) for other in range(1, 7)]
    body = round_body(CountedSum(made, made.total, False, True) for made in sums)
    entry = Entry("0" * 16, PRACTICE, DATE, {KIND: SumKind.ADD_TWO, **body})
    robot.app.services.store.players.add_progress(id, Progress(entries={entry.id: entry}))


def start_rush(robot: Robot, way: Way = Way.ROLLS) -> RushScene:
    visit = robot.scene.store.visit
    robot.open("rush", *[] if visit.has_level or visit.cards else [("table", "classic")], way)
    assert isinstance(robot.scene, RushScene)
    return robot.scene


def taps_to_find(scene: RushScene, number: int) -> list[Hashable]:
    return [*taps_to_make(scene.desk.draft, number), ("square", scene.board.index(number))]


def rush(robot: Robot) -> Iterator[str]:
    with patch("game.solo.rush.screen.new_seed", lambda: 3):
        yield from _rush(robot)


def _rush(robot: Robot) -> Iterator[str]:
    robot.open("rush", ("table", "classic"))
    yield "rush-guest"
    id = sit_down(robot, SumKind.TWO)
    robot.app.services.store.players.raise_figure(id, best_key(SumKind.TWO, Way.CLOCK), 12340)
    robot.open("rush")
    yield "rush-start"
    robot.click("back")
    scene = start_rush(robot)
    yield "rush"
    robot.click("hint")
    yield "rush-hint"
    for number in sorted(scene.rush.numbers):
        robot.click(*taps_to_find(scene, number))
    yield "rush-all-found"
    robot.click("menu")
    yield "rush-paused"
    robot.click("resume", *["roll"] * ROLLS)
    yield "rush-new-best"
    id = sit_down(robot, SumKind.TIMES)
    robot.app.services.store.players.raise_figure(id, best_key(SumKind.TIMES, Way.CLOCK), 12340)
    scene = start_rush(robot, Way.CLOCK)
    robot.click(*taps_to_find(scene, min(scene.rush.numbers)))
    robot.click(*taps_to_make(scene.desk.draft, max(scene.rush.numbers)), "show me")
    yield "rush-clock"
    robot.click("menu", "finish")
    yield "rush-over"


def practice(robot: Robot) -> Iterator[str]:
    with patch("game.solo.practice.screen.new_seed", lambda: 3):
        yield from _practice(robot)


def _practice(robot: Robot) -> Iterator[str]:
    robot.open("practice")
    yield "practice-which-sums"
    master_adding(robot, sit_down(robot, SumKind.ADD_TWO))
    robot.open("practice")
    yield "practice"
    robot.click(square_for(robot))
    robot.click(square_for(robot, off_by=1))
    yield "practice-first-miss"
    robot.click(square_for(robot, off_by=2), "count")
    yield "practice-counting"
    robot.click(square_for(robot, off_by=3))
    yield "practice-counted"
    robot.tap(square_for(robot))
    robot.wait(1.25)
    yield "practice-right"
    robot.settle()
    finish_practice(robot)
    yield "practice-over"
    sit_down(robot, SumKind.TIMES)
    robot.open("practice", "answer", ("digit", 1))
    yield "practice-times"
