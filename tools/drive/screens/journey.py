"""A walk through the Journey: every land, a stop of each kind, a prize and the ending."""

from collections.abc import Iterator

from game.engine.computer import Level
from game.journey.plan import LANDS, STOPS
from game.journey.progress import JourneyProgress
from tools.drive.robot import Robot
from tools.drive.traveller import enter, open_journey, play_turns, skip_to


def journey(robot: Robot) -> Iterator[str]:
    store = robot.app.services.store
    open_journey(robot)
    yield "journey-table"
    robot.click(("table", "first-sums"))
    yield "journey-start"
    robot.click("farm-1", "skip")
    yield "journey-idea"
    robot.click("go")
    yield "journey-puzzle"
    play_turns(robot)
    robot.click("go on")
    enter(robot)
    play_turns(robot)
    robot.click("go on")
    yield "journey-prize"
    robot.click("back", "back")
    store.player = store.players.add("Mia", table_key="first-sums")
    skip_to(robot, "pond-round")
    open_journey(robot)
    yield "journey"
    robot.click("pond-round")
    yield "journey-briefing"
    robot.click("go", "roll")
    yield "journey-challenge"
    play_turns(robot)
    yield "journey-challenge-over"
    robot.click("go on")
    if robot.app.page.find("go"):
        robot.click("back")
    robot.click("pond-duel")
    yield "journey-duel"
    robot.click("pass by")
    enter(robot, "pond-rock")
    robot.click("roll")
    yield "journey-rocks"
    robot.press("escape")
    robot.click(("land", Level.CHICK), "farm-match")
    yield "journey-entrance"
    robot.click("back")
    for land in LANDS[2:]:
        robot.click(("land", land.rival))
        yield f"journey-{land.rival}"
    robot.click(("land", Level.OWL), "peaks-match")
    yield "journey-jump-ahead"
    robot.click("go", "menu")
    yield "journey-pause"
    robot.click("map", ("land", Level.CHICK))
    enter(robot, "farm-7")
    yield "journey-snake"
    play_turns(robot, Level.CAT)
    yield "journey-results"
    JourneyProgress(store).finish(STOPS[-1], 3, is_won=True)
    robot.click("go on")
    yield "journey-ending"
