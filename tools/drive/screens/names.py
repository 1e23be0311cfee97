"""A tour with names in every bundled script, and one in letters that no font has."""

from collections.abc import Iterator

from game.engine.setup import Seat
from game.players.profile import Profile
from game.rules.territory import TerritoryOptions
from tools.drive.robot import Robot
from tools.drive.screens.games import game_where
from tools.drive.screens.players import FIRST_NAMES

NAMES = ("مُحَمَّد", "Ολυμπία", "שרה כהן", "कृष्णा शर्मा", "น้ำผึ้ง", "李婷", "さくら", "김민준")
UNDRAWABLE = "\U0010fff0\U0010fff1 \U0010fff2"  # for private use, so no system has them


def any_name(robot: Robot) -> Iterator[str]:
    services = robot.app.services
    *profiles, faced = services.store.players.add_all([*NAMES, UNDRAWABLE])
    robot.click("player")
    yield "names-chooser"
    robot.click("new player")
    robot.write("ليلى Lee 12")
    robot.press("shift+right", "shift+right", "shift+right", "shift+right", "shift+right")
    yield "names-typing"
    robot.click("back", "back")
    for number, table in enumerate((profiles[:4], profiles[4:], [profiles[2], faced]), start=1):
        yield from _a_game(robot, table, number)
    services.stack.go_home()
    robot.settle()
    robot.open("past games")
    yield "names-past-games"
    services.store.players.add_all(FIRST_NAMES.split())
    robot.click("back", "player")
    yield "names-by-letter"


def _a_game(robot: Robot, table: list[Profile], number: int) -> Iterator[str]:
    seats = tuple(Seat(profile.name, player_id=profile.id) for profile in table)
    options = TerritoryOptions(players=len(seats))
    for name, is_ready in (
        ("table", lambda state: sum(map(len, state.held)) > 6),
        ("results", lambda state: state.outcome is not None),
    ):
        robot.app.services.play(game_where(is_ready, options, seats))
        robot.wait_for_review()
        yield f"names-{name}-{number}"
