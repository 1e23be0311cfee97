"""Tours of the players' screens, among a few and among 200."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.players.progress import Progress
from game.rules.grid import PUBLISHED_BOARDS
from game.saves.people.players import Players
from game.saves.store import Store
from game.saves.transfer.bundles import EXPORT_ENDING, GUEST, Bundle, export_lines
from game.saves.transfer.copies import Copies
from tools.drive.robot import Robot

FIRST_NAMES = (
    "Amara Ben Chloé Dev Émile Farah Gus Hana Isaac Jun Kofi Lena Mia Noah Olu Priya Quinn Rosa "
    "Sam Tariq Uma Vik Wilhelmina Zoë Олена"
)
GROUPS = ("Badgers", "Foxes", "Hedgehogs", "Otters", "Owls", "Robins", "Squirrels", "Wrens")


def enrol_a_school(players: Players) -> None:
    for group in GROUPS:
        players.add_all((f"{name} {group[0]}" for name in FIRST_NAMES.split()), group)


def a_family(robot: Robot) -> Iterator[str]:
    players = robot.app.services.store.players
    players.raise_figure(None, "stars/tour", 47)
    robot.click("player")
    yield "players-none"
    robot.click("new player")
    robot.write("Mia")
    robot.click(("colour", "orange"), ("hat", "party"), ("hat", "crown"))
    yield "new-player"
    robot.click("letters")
    yield "letter-keys"
    robot.click("done", "done")
    yield "were-you-the-guest"
    robot.click("mine")
    yield "menu-with-a-player"
    _, long, _ = players.add_all(["Dad", "Wilhelmina Montgomery-Wolfeschlegel", "Олена"])
    robot.click("player")
    yield "players-few"
    robot.click("back", ("territory", 2), ("face", 2), ("player", long.id))
    yield "setup-with-players"
    robot.click(("seat", 1))
    yield "setup-a-players-seat"
    robot.click("done", "more", ("first", 1), "done", "start")
    yield "territory-with-players"
    robot.click("menu", "home", "grown-ups")
    yield "grown-ups"
    robot.click("computer", ("digit", "1"))
    yield "gate"
    robot.press("backspace")
    robot.pass_gate()
    yield "this-computer"
    robot.click("erase")
    yield "erase"
    robot.click("keep", "pin", *[("digit", "7")] * 6)
    yield "choosing-a-pin"
    robot.click(*[("digit", "7")] * 2, "done", "back", "grown-ups", "players")
    yield "gate-with-a-pin"
    robot.click("forgotten")
    yield "forgotten-pin"


def a_school(robot: Robot) -> Iterator[str]:
    store = robot.app.services.store
    enrol_a_school(store.players)
    store.settings = replace(store.settings, shared=True)
    first, second, *_ = (("player", profile.id) for profile in store.players.roster.profiles)
    robot.click(("territory", 2))
    yield "players-200"
    robot.click(("letter", "o"))
    yield "players-by-letter"
    robot.click("back", "back", "grown-ups", "players")
    robot.pass_gate()
    yield "grid-200"
    robot.click(first)
    yield "one-player"
    robot.click("merge", second)
    yield "merge-question"
    robot.click("keep", "remove")
    yield "remove-question"
    robot.click("keep", "export")
    yield "exported"
    robot.click("ok", "remove", "confirm")
    yield "erase-these-too"
    robot.click("keep")
    yield "removed"
    robot.click("ok", "back", "transfer")
    yield "other-computers"
    export, *_ = robot.app.services.platform.outbox.arrivals(EXPORT_ENDING)
    robot.click("path")
    robot.write(str(export))
    robot.tap("open")
    robot.frame(elapsed=1)
    yield "reading"
    robot.settle()
    yield "import-question"
    robot.click("confirm")
    yield "removed-in-an-import"
    robot.click("bring back")
    yield "brought-in"
    with TemporaryDirectory() as folder:
        Store(GAMES, DiskStorage(Path(folder))).players.add_all(["Ben F", "Chloé"])
        robot.click("ok")
        robot.drop(folder)
        robot.click("confirm", "ok")
    yield "same-children"
    robot.click("keep")
    yield from _restoring(robot)
    yield from _exchanging(robot)
    robot.click("back")
    robot.open("past games", first)
    yield "own-past-games"


def _restoring(robot: Robot) -> Iterator[str]:
    """From Other computers, and back."""
    store = robot.app.services.store
    settings, store.settings = store.settings, replace(store.settings, shared=False)
    with TemporaryDirectory() as folder:
        backup = Bundle(Copies(GAMES), boards={"Ours": PUBLISHED_BOARDS[0]})
        backup.progress[GUEST] = Progress(figures={"stars/backup": 12})
        path = Path(folder, "Backup" + EXPORT_ENDING)
        path.write_bytes(b"".join(export_lines(backup)))
        robot.drop(path)
        yield "backup-question"
        robot.click("confirm")
        yield "same-guest"
        robot.click("other guest", "ok")
    store.settings = settings


def _exchanging(robot: Robot) -> Iterator[str]:
    """From Other computers to Grown-ups."""
    with TemporaryDirectory() as stick:
        Path(stick, "Laptop 2" + EXPORT_ENDING).touch()
        robot.drop(stick)
        robot.click("exchange")
        yield "exchanged"
        robot.click("back")
        yield "grown-ups-with-a-folder"
        for path in Path(stick).iterdir():
            path.unlink()
        robot.click("exchange")
        yield "right-folder"
    robot.click("cancel", "exchange")
    yield "no-stick"
    robot.click("ok", "folder")
    robot.press("ctrl+a", "delete")
    yield "forget-the-folder"
    robot.click("forget", "back")
