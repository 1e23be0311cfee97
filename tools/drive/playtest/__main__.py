"""Play each game to its results in a build: python -m tools.drive.playtest dist/roll-and-claim

Needs Xvfb and xdotool. A program whose name ends in .exe is run under Wine.
"""

import json
import os
import shutil
import sys
import time
from argparse import ArgumentParser
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game import __version__
from game.games import GAMES
from game.rules.core import Player, State
from game.saves.records import OWN_KEY, read_record
from game.screens.menu import QUIT
from game.ui.theme import GOLD, PANEL, STAGE, Box
from tools.drive.playtest.build import Build, PlaytestError
from tools.drive.playtest.desktop import Desktop, virtual_desktop
from tools.drive.playtest.keys import UNUSED_KEY, keys_for
from tools.drive.playtest.visits import VISITS, Sight, Visit, prepare, rehearse
from tools.release import wine

SETTINGS = {"format": 1, "settings": {"speed": "fast", "music": 0}}
PLAY_AGAIN = Box(1000, 640, 240, 50)  # gold on the results, and not in a game that has ended
DOUBLE_CLICK = 0.5  # seconds, after which a click counts as a new one
PATCH = 2000  # pixels of one colour: more than a word, and less than a button


def shows(picture: pygame.Surface, colour: str, box: Box = STAGE) -> bool:
    return pygame.mask.from_threshold(picture.subsurface(*box), colour, (2, 2, 2)).count() > PATCH


@dataclass(frozen=True)
class Playtest:
    build: Build
    desktop: Desktop
    pictures: Path
    computer: Player | None

    def visit(self, visit: Visit) -> None:
        """Each screen on the way must look as it does in the checkout."""
        prepare(self.build.home)
        sights = rehearse(visit)
        with self.build.running():
            for sight in sights:
                self._follow(visit.name, sight)
            if visit.has_music:
                self._hear(visit.name)
            self._quit()
        print(f"{visit.name}: as in the checkout", flush=True)

    def play(self, game: str) -> None:
        seats = [{"name": "Zoë"}, {"level": "normal" if self.computer else None}]
        record = {"format": 1, "game": game, "events": [], OWN_KEY: {"seats": seats, "seed": 1}}
        saved = self.build.home / f"{game} de Zoë.json"
        saved.write_text(json.dumps(record))
        name = str(saved.relative_to(self.build.folder))
        (self.build.home / "settings.json").write_text(json.dumps(SETTINGS))
        with self.build.running(name):
            self._see(game, PANEL)
            while (state := read_record(saved, GAMES).state).outcome is None:
                if state.turn != self.computer and state.dice:
                    self._keep(game)
                self._play_on(saved, state)
            self._see(f"{game}-results", GOLD, box=PLAY_AGAIN)
            self._quit()
        if not any(self.build.recording.read_bytes()):
            raise PlaytestError("It made no sound.")
        self._check_record(name, state)

    def print_boards(self) -> None:
        self.build.answer("print", "--out", "boards.pdf")
        if b"/FontFile2" not in (self.build.folder / "boards.pdf").read_bytes():
            raise PlaytestError("The printed boards lack their font.")

    def check_version(self) -> None:
        if __version__ not in (answer := self.build.answer("--version")):
            raise PlaytestError(f"--version printed {answer!r}.")

    def _follow(self, screen: str, sight: Sight) -> None:
        self.build.wait_for(f'the way to "{screen}"', lambda: sight.is_like(self._keep(screen)))
        if sight.tap:
            time.sleep(DOUBLE_CLICK)
            self.desktop.click(sight.tap)

    def _hear(self, screen: str) -> None:
        recording = self.build.recording
        self.build.wait_for(
            f'the music of "{screen}"', lambda: recording.exists() and any(recording.read_bytes())
        )

    def _play_on(self, saved: Path, state: State) -> None:
        def has_moved() -> bool:
            return read_record(saved, GAMES).state != state

        if state.turn and state.turn == self.computer:
            hurry = partial(self.desktop.press, UNUSED_KEY)
            self.build.wait_for("the computer to move", has_moved, hurry, every=0)
        else:
            keys = keys_for(state)
            press = partial(self.desktop.press, *keys)
            self.build.wait_for(f"an answer to {' '.join(keys)}", has_moved, press)

    def _check_record(self, name: str, state: State) -> None:
        result = json.loads(self.build.answer("check", name))["result"]
        assert state.outcome
        if (result["winner"], result["reason"]) != (state.outcome.winner, state.outcome.reason):
            raise PlaytestError(f"check gives {result}, and the rules give {state.outcome}.")
        turns = json.loads(self.build.answer("review", name))["turns"]  # by Expert's networks
        print(f"{state.options.title}: {len(turns)} turns, {result}", flush=True)

    def _see(self, screen: str, *colours: str, box: Box = STAGE) -> None:
        """Wait until these colours are on the screen, and it is still."""
        earlier = b""

        def is_drawn() -> bool:
            nonlocal earlier
            picture = self._keep(screen)
            pixels = picture.get_buffer().raw
            is_still, earlier = pixels == earlier, pixels
            return is_still and all(shows(picture, colour, box) for colour in colours)

        self.build.wait_for(f'the screen "{screen}" to be drawn', is_drawn)

    def _keep(self, screen: str) -> pygame.Surface:
        picture = self.desktop.picture()
        pygame.image.save(picture, self.pictures / f"{screen}.jpg")
        return picture

    def _quit(self) -> None:
        def to_the_menu_and_out() -> None:
            self.desktop.press("Escape")
            self.desktop.click(QUIT.center)

        self.build.wait_for("Quit to end it", lambda: self.build.has_ended, to_the_menu_and_out)


def run(program: Path, pictures: Path, computer: Player | None) -> None:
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
        playtest = Playtest(build, desktop, pictures, computer)
        playtest.check_version()
        playtest.print_boards()
        for visit in VISITS:
            playtest.visit(visit)
        for game in GAMES:
            playtest.play(game)


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.drive.playtest", description=__doc__)
    parser.add_argument("program", type=Path, help="an executable, or an installed command")
    parser.add_argument("--pictures", type=Path, default=Path("screens/playtest"), metavar="FOLDER")
    parser.add_argument("--two-players", action="store_true", help="and no computer player")
    given = parser.parse_args()
    if not given.program.is_file():
        parser.error(f"there is no file {given.program}")
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        sys.exit("A program is missing. On Debian or Ubuntu: sudo apt install xvfb xdotool")
    try:
        run(given.program.absolute(), given.pictures, None if given.two_players else 2)
    except PlaytestError as error:
        sys.exit(f"{given.program} failed. {error}\nIts screens are in {given.pictures}.")
    print(f"{given.program} plays. Its screens are in {given.pictures}.")


if __name__ == "__main__":
    main()
