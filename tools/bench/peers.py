"""The game beside Debian's TuxMath and GCompris, each full screen and with no network.

All are held to one rule. A rehearsal shows what the menu looks like, and a launch ends when the
screen looks like that. Needs Xvfb, `unshare`, and the right to make a network namespace.
"""

import argparse
import mmap
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from operator import eq
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.games import GAMES
from game.platform.desktop.storage import DiskStorage
from game.platform.storage import HOME_VARIABLE
from game.saves.store import Store
from tools.bench.memory import megabytes
from tools.drive.playtest.desktop import Desktop, virtual_desktop

WIDTH, HEIGHT = 1366, 768
PROGRAMS = {
    "Roll & Claim": [sys.executable, "main.py"],
    "TuxMath": ["/usr/games/tuxmath", "--fullscreen"],
    # Xvfb has no graphics card, and OpenGL in software would cost it far more.
    "GCompris": ["/usr/games/gcompris-qt", "--fullscreen", "--software-renderer"],
}
WINDOW_MANAGER = ["openbox"]  # with none, SDL cannot fill the screen
PACKAGES = "tuxmath gcompris-qt libqt5svg5 qt5-image-formats-plugins openbox"
LAUNCHES = 5
REHEARSAL, SETTLING, PATIENCE = 8, 2, 60  # seconds
SAMPLE_STEP = 997  # pixels
ALIKE = 0.98  # the share of samples; characters blink


def _samples(screen: mmap.mmap) -> list[int]:
    with memoryview(screen) as view:
        return view[-4 * WIDTH * HEIGHT :].cast("I")[::SAMPLE_STEP].tolist()


def _milliseconds(process: int) -> float:
    """Of all its threads, and of the children that it has waited for."""
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return 1000 * sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def _running(command: list[str], environment: dict[str, str]) -> Iterator[int]:
    quiet = subprocess.DEVNULL
    offline = ["unshare", "--net", *command]
    with subprocess.Popen(offline, env=environment, stdout=quiet, stderr=quiet) as process:
        try:
            yield process.pid
        finally:
            process.kill()
    time.sleep(0.3)  # for its window to go


def _environment(desktop: Desktop, home: Path) -> dict[str, str]:
    store = Store(GAMES, DiskStorage(home / "game"))
    store.settings = replace(store.settings, fullscreen=True)
    store.save_all()
    return {
        "PATH": os.defpath,
        "HOME": str(home),
        HOME_VARIABLE: str(home / "game"),
        "DISPLAY": desktop.display,
        "SDL_AUDIODRIVER": "dummy",
    }


def _save_picture(screen: mmap.mmap, path: Path) -> None:
    picture = pygame.image.frombuffer(screen[-4 * WIDTH * HEIGHT :], (WIDTH, HEIGHT), "BGRA")
    picture.fill("black", special_flags=pygame.BLEND_RGBA_MAX)  # opaque
    pygame.image.save(picture, path)


def measure(
    name: str, environment: dict[str, str], screen: mmap.mmap, pictures: Path
) -> Iterator[tuple[float, float]]:
    """The processor time and the memory of each launch."""
    for _ in range(2):  # the first fills its caches, and may show a welcome
        with _running(PROGRAMS[name], environment):
            time.sleep(REHEARSAL)
            menu = _samples(screen)
    if len(set(menu)) == 1:
        sys.exit(f"{name} showed nothing.")
    for _ in range(LAUNCHES):
        with _running(PROGRAMS[name], environment) as process:
            deadline = time.monotonic() + PATIENCE
            while sum(map(eq, menu, _samples(screen))) < ALIKE * len(menu):
                if time.monotonic() > deadline:
                    sys.exit(f"{name} did not reach its menu.")
                time.sleep(0.002)
            taken = _milliseconds(process)
            _save_picture(screen, pictures / f"{name}.png")
            time.sleep(SETTLING)
            yield taken, megabytes(process)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.peers", description=__doc__)
    meaning = "for a picture of each at the moment that was timed; default: build/peers"
    parser.add_argument("--out", type=Path, default="build/peers", metavar="FOLDER", help=meaning)
    pictures = parser.parse_args().out
    if not all(shutil.which(command[0]) for command in (*PROGRAMS.values(), WINDOW_MANAGER)):
        sys.exit(f"A program is missing. On Debian: sudo apt install {PACKAGES}")
    if subprocess.call(["unshare", "--net", "true"]):
        sys.exit("The peers cannot be kept off the network, so they were not started.")
    pictures.mkdir(parents=True, exist_ok=True)
    print("| | Processor time to the menu | Memory |\n|---|---|---|")
    with (
        TemporaryDirectory() as folder,
        virtual_desktop(Path(folder), f"{WIDTH}x{HEIGHT}x24") as desktop,
        desktop.framebuffer.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        environment = _environment(desktop, Path(folder))
        with _running(WINDOW_MANAGER, environment):
            for name in PROGRAMS:
                runs = measure(name, environment, screen, pictures)
                taken, memory = map(statistics.median, zip(*runs, strict=True))
                print(f"| {name} | {taken:.0f} ms | {memory:.0f} MB |", flush=True)


if __name__ == "__main__":
    main()
