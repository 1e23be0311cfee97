"""A walk over maps: choosing them, the hand's lessons, a turn, the rules and the end."""

from collections.abc import Iterator

from game.engine.computer import Level
from game.engine.setup import Seat
from game.games.territory.map_lesson import MapLesson
from game.play.review import open_game
from game.rules.grid import parse_square
from game.rules.maps import Ground, Map
from game.rules.territory import TerritoryOptions
from tools.drive.robot import LONG_FRAME, Robot
from tools.drive.screens.games import game_of

OPTIONS = TerritoryOptions(first=1, map=Map(("..#..", "..=..", ".*#*.", "..=..", "..#..")))
SEATS = (Seat("Mia"), Seat(level=Level.CAT))
# Each has crossed a bridge, and Mia holds treasure.
CROSSED = (
    *("roll 6 6 6 1", "claim b2", "roll 4 4 1 2", "claim b4", "roll 6 6 5 1", "claim d2"),
    *("roll 3 3 1 5", "claim d4", "roll 6 6 4 1", "claim d3", "roll 5 5 2 1", "claim e4"),
)
PASSES = ("roll 1 1 1 1", "pass") * 2


def maps(robot: Robot) -> Iterator[str]:
    services = robot.app.services
    robot.click(("terragon", 2), "lands")
    yield "setup-rocks"
    robot.click("back", ("territory", 1), "lands", ("table", "first-sums"))
    yield "setup-maps"
    services.play(game_of(OPTIONS, CROSSED, SEATS))
    lesson = robot.scene
    assert isinstance(lesson, MapLesson)
    for ground, seconds in ((Ground.WATER, 1.75), (Ground.TREASURE, 1.75), (Ground.BRIDGE, 3.75)):
        while lesson.ground is not ground:
            robot.wait(LONG_FRAME)
        robot.wait(seconds)
        yield f"map-lesson-{ground.name.lower()}"
    robot.wait_until(lambda: robot.scene is not lesson)
    robot.settle()
    robot.click(("ground", parse_square("c2")))
    yield "map-bridge"
    services.play(game_of(OPTIONS, (*CROSSED, "roll 6 5 2 1"), SEATS))
    robot.settle()
    robot.click(("die", 0), ("die", 1))
    yield "map-treasure-lit"
    robot.press("f1", *["pagedown"] * 4)
    yield "map-rules"
    services.stack.go_home()
    robot.settle()
    robot.open("past games")
    yield "map-past-games"
    open_game(services, game_of(OPTIONS, (*CROSSED, *PASSES), SEATS))
    robot.settle()
    yield "map-results"
    robot.click("look back")
    robot.wait_for_review()
    yield "map-replay"
