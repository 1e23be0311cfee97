"""The languages, the settings for seeing and for one switch, and a scan on its way to a square."""

from collections.abc import Iterator

from game.engine.match import Match
from game.engine.setup import Setup
from game.rules.territory import TerritoryOptions
from game.shell.scanning.scanner import WAY_OUT
from tools.drive.robot import Robot
from tools.drive.screens.games import PEOPLE
from tools.drive.switch import SwitchPlayer


def access(robot: Robot) -> Iterator[str]:
    robot.click("language")
    yield "languages"
    robot.click("back", "settings", "access")
    yield "access"
    settings = robot.scene.settings
    robot.click(*(name for name in ("high_contrast", "larger_text") if not getattr(settings, name)))
    robot.click(("scan_seconds", 1))
    yield "access-seeing"
    robot.click("one_switch")
    yield "access-one-switch"
    robot.app.services.store.notices.clear()
    robot.app.services.play(Match(Setup(TerritoryOptions(first=1), PEOPLE), 1))
    player = SwitchPlayer(robot)
    player.choose("roll")
    robot.wait_until(lambda: player.marked == ("group", ("die", 0), ("die", 3)))
    yield "scan-group"
    player.wait_for(("square", 7))
    yield "scan-square"
    robot.wait_until(lambda: player.marked == WAY_OUT.id)
    yield "scan-way-out"
