"""The tour of the coach: each picture at its smallest and largest, and each thing that it says."""

from collections.abc import Iterator

from game.engine.computer import Level
from game.engine.match import Match
from game.engine.setup import Seat, Setup, SumHelp
from game.rules.core import Roll
from game.rules.sums import Sum
from game.rules.tables import TABLES
from game.rules.territory import Pass, TerritoryOptions
from game.sums.working import Attempt
from tools.drive.robot import Robot
from tools.drive.screens.cards import options_with
from tools.drive.screens.games import DATE, game_of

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
        ("larger-first", "2+6s"),
        ("double", "6+5ss"),
        ("two-make-ten", "4+5+6ss"),
        ("gap", "6-4ss"),
        ("down-to-ten", "6+6-5sssss"),
        ("rows", "3*4sss"),
        ("next-step", "6*4+5sss"),
        ("array-largest", "6*6*6ssssss"),
        ("adding-largest", "6*6+5ssss"),
        ("groups", "6*6/4sssss"),
        ("sharing", "6/3ss"),
    ):
        _open(robot, "times", "roll " + " ".join([*filter(str.isdigit, keys), "1", "1"][:4]))
        robot.press(*keys)
        yield f"coach-{name}"
    for name, card, keys in (
        ("fill-the-ten", "+8", "6+1s"),
        ("tens-and-ones", "+12", "6+6ss"),
        ("ten-first", "17-", "6+6s"),
        ("known-row", "x7", "6+3s"),
        ("known-row-largest", "x12", "6+6sss"),
    ):
        robot.app.services.play(game_of(options_with(card), ["roll 6 6 3 1"], SEATS))
        robot.settle()
        robot.press(*keys)
        yield f"coach-{name}"
    _open(robot, "classic", "roll 6 6 6 1", "claim e5", "roll 1 1 1 1", "pass", "roll 6 6 2 1")
    robot.press("6", "+", "2", "h", "h", "h")
    yield "coach-hint"
    robot.press("8")
    robot.click(("square", TABLES["classic"].numbers().index(8)))
    yield "coach-stray"
    for players in (1, 2, 4):
        robot.app.services.play(_practised(players))
        robot.wait_for_review()
        yield f"results-sums-{players}"
    robot.click("look back", "sums")
    yield "whose-sums"
    robot.click(("sums", 4))
    yield "results-my-sums"


def _practised(people: int) -> Match:
    """A short game in which each seat claims one square, and all but the second miss it once."""
    names = ("Mia", "Dad", "Олена", "Wilhelmina Montgomery-Wolfeschlegel")
    seats = (*map(Seat, names[:people]), *[Seat(level=Level.EASY)] * (people == 1))
    options = TerritoryOptions(players=len(seats), first=1)
    match, made = Match(Setup(options, seats), 1, DATE), Sum((6, 5, -2))
    for seat in options.seats:
        match.play(Roll((6, 5, 2, 1)), (*[Attempt(made, 8)] * (seat != 2), Attempt(made, 9)))
        match.play(match.state.legal_moves()[0])
    while not match.state.outcome:
        match.play(Roll((1, 1, 1, 1)))
        match.play(Pass())
    return match
