"""A teacher copies links and a class follows them, on a platform that has an address."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.links.following import follow_link
from game.links.wrapping import LONGEST, wrapped
from tools.drive.robot import Robot

TABLE = wrapped(["snake", "seats.person"])
BAD_LINKS = {
    "cut-short": TABLE[:-8],
    "changed": TABLE.replace("snake", "snack"),
    "newer": TABLE.replace("v1", "v2"),
    "foreign": "top",
    "too-long": TABLE * LONGEST,
    "unknown-puzzle": wrapped(["territory", "puzzle.0"]),
    "unknown-option": wrapped(["terragon", f"2{'w' * 40}.1"]),  # wide, and no English word
}


class Address:
    def link_to(self, fragment: str) -> str:
        return f"https://example.org/#{fragment}"

    def show(self, fragment: str, can_go_back: bool) -> None:
        """There is no address bar."""


@dataclass
class Clipboard:
    is_willing: bool = True

    def read(self) -> str:
        return ""

    def write(self, text: str) -> bool:
        return self.is_willing


def links(robot: Robot) -> Iterator[str]:
    services, clipboard = robot.app.services, Clipboard()
    services.platform = services.platform._replace(address=Address(), clipboard=clipboard)

    def follow(fragment: str) -> None:
        follow_link(services, fragment)
        robot.settle()

    robot.click(("territory", 1), "more")
    yield "link-of-a-table"
    robot.click("copy link")
    yield "link-copied"
    robot.click("ok", "done", "back")
    robot.open("puzzles", ("table", "classic"), ("next", "territory"))
    yield "link-of-a-puzzle"
    clipboard.is_willing = False
    robot.click("menu", "copy link")
    yield "link-not-copied"
    follow(TABLE)
    robot.click("roll")
    follow(TABLE)
    yield "link-begun"
    robot.press("escape")
    for name, fragment in BAD_LINKS.items():
        follow(fragment)
        yield f"link-{name}"
        robot.click("ok")
