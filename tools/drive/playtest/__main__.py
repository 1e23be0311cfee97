"""Play each game to its results in a build: python -m tools.drive.playtest dist/roll-and-claim

Needs Xvfb and xdotool. A program whose name ends in .exe is run under Wine.
"""

import os
import shutil
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from game.journey.plan import LANDS
from tools.drive.playtest.build import Build, PlaytestError
from tools.drive.playtest.desktop import virtual_desktop
from tools.drive.playtest.playing import Playtest
from tools.drive.playtest.tables import TABLES
from tools.drive.playtest.visits import VISITS
from tools.release import wine


def run(program: Path, pictures: Path) -> None:
    pictures.mkdir(parents=True, exist_ok=True)
    command = [str(program)]
    if program.suffix == ".exe":
        os.environ.update(wine.ENVIRONMENT)
        command.insert(0, "wine")
    with (
        TemporaryDirectory(prefix="Jeux de dés ") as folder,
        virtual_desktop(Path(folder)) as desktop,
    ):
        build = Build(command, Path(folder), desktop.display)
        build.home.mkdir()
        playtest = Playtest(build, desktop, pictures)
        playtest.check_version()
        playtest.print_boards()
        playtest.read_class_lists()
        for visit in VISITS:
            playtest.visit(visit)
        for stop in LANDS[0].stops:
            playtest.travel(stop)
        playtest.duel()
        for table in TABLES:
            playtest.play(table)


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.drive.playtest", description=__doc__)
    parser.add_argument("program", type=Path, help="an executable, or an installed command")
    parser.add_argument("--pictures", type=Path, default=Path("screens/playtest"), metavar="FOLDER")
    given = parser.parse_args()
    if not given.program.is_file():
        parser.error(f"there is no file {given.program}")
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        sys.exit("A program is missing. On Debian or Ubuntu: sudo apt install xvfb xdotool")
    try:
        run(given.program.absolute(), given.pictures)
    except PlaytestError as error:
        sys.exit(f"{given.program} failed. {error}\nIts screens are in {given.pictures}.")
    print(f"{given.program} plays. Its screens are in {given.pictures}.")


if __name__ == "__main__":
    main()
