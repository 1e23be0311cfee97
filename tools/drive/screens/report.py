"""Tours of what a teacher does: adding a class, and reading its report."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.drive.robot import Robot
from tools.drive.screens.players import FIRST_NAMES

LAST_NAMES = ("Okafor", "Smith", "Nguyễn", "Montgomery-Wolfeschlegel", "García", "Lee", "Kowalska")


def a_class_list(robot: Robot) -> Iterator[str]:
    robot.app.services.store.players.add_all(["Ben", "Dev García"])
    robot.click("grown-ups", "class list")
    robot.pass_gate()
    yield "class-list-empty"
    names = [*FIRST_NAMES.split(), *FIRST_NAMES.split()[5:12]]
    lines = [f"{n}. {name} {LAST_NAMES[n % len(LAST_NAMES)]}" for n, name in enumerate(names, 1)]
    with TemporaryDirectory() as folder:
        path = Path(folder, "class.txt")
        path.write_text("\n".join(["Class 3, autumn", *lines]), "utf-8")
        robot.drop(path)
    yield "class-list"
    robot.click("add")
    yield "class-added"
