"""The tour of the coach: each picture at its smallest and largest, and each thing that it says."""

from collections.abc import Iterator

from game.engine.match import Match
from game.engine.setup import Seat, Setup, SumHelp
from game.rules.tables import TABLES
from game.rules.territory import TerritoryOptions
from tools.drive.robot import Robot
from tools.drive.screens.games import DATE

SEATS = (Seat("Mia", sum_help=SumHelp.WORK_IT_OUT), Seat("Dad"))


def _open(robot: Robot, table_key: str, *events: str) -> None:
    table = TABLES[table_key]
    options = TerritoryOptions(
        first=1, board=tuple(table.numbers()), sums=(table.sums,), scoring=table.scoring
    )
    match = Match(Setup(options, SEATS), 1, DATE)
    for event in events:
        match.play(options.parse_event(event))
    robot.app.services.play(match)
    robot.wait_for_review()


def coach(robot: Robot) -> Iterator[str]:
    _open(robot, "first-sums", "roll 5 3 1 6")
    robot.click(("die", 0), ("die", 1))
    yield "coach-asks"
    robot.click(("square", 8))
    yield "coach-first-miss"
    robot.click(("square", 14), "count", "count")
    yield "coach-adding"
    robot.click("answer", ("digit", 9))
    yield "coach-pad"
    robot.click("enter")
    yield "coach-counts-itself"
    robot.click(("square", 10))
    yield "coach-right"
    for name, keys in (
        ("taking-away", "6+6-5sssssssssss"),
        ("array", "5*6sss"),
        ("array-largest", "6*6*6ssssssssssss"),
        ("next-step", "6+5*6ssssss"),
        ("adding-largest", "6*6+5ssssssssss"),
        ("sharing", "6*6/6ssssssssss"),
        ("sharing-small", "6/5*5sssssssss"),
    ):
        _open(robot, "times", "roll 6 5 5 1" if name == "sharing-small" else "roll 6 6 6 5")
        robot.press(*keys)
        yield f"coach-{name}"
    _open(robot, "classic", "roll 6 6 6 1", "claim e5", "roll 1 1 1 1", "pass", "roll 6 6 2 1")
    robot.press("6", "+", "2", "h", "h", "h")
    yield "coach-hint"
    robot.press("8")
    robot.click(("square", TABLES["classic"].numbers().index(8)))
    yield "coach-stray"
