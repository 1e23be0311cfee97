"""Measure the game beside floor.py, in real windows on a screen of its own. Needs Xvfb."""

import argparse
import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.bench import Figure, frames, launch, memory
from tools.drive.playtest.desktop import SCREEN, virtual_desktop

PARTS = ("launch", "frames", "memory")
FULL_HD = "1920x1080x24"


def _measure(part: str) -> Iterator[Figure]:
    screen = SCREEN if part == "launch" else FULL_HD
    with tempfile.TemporaryDirectory() as folder, virtual_desktop(Path(folder), screen) as desktop:
        os.environ |= {
            "DISPLAY": desktop.display,
            "ROLL_AND_CLAIM_HOME": str(Path(folder, "data")),
            "SDL_AUDIODRIVER": "dummy",
        }
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps what it compiled
        if part == "launch":
            yield from launch.measure(desktop.framebuffer)
        else:
            yield from frames.measure() if part == "frames" else memory.measure()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("--only", choices=PARTS, nargs="+", default=PARTS)
    wanted = parser.parse_args().only
    print("| | Game | Floor | Ratio | Target |\n|---|---|---|---|---|")
    for part in wanted:
        for figure in _measure(part):
            print(figure, flush=True)


if __name__ == "__main__":
    main()
