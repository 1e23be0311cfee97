"""Time every feature in a window, in a slowed Chromium and as a command. Needs Xvfb."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.platform.storage import HOME_VARIABLE
from tools.bench.features import Times, commands, inputs
from tools.drive.playtest.desktop import virtual_desktop
from tools.web import site

SIZES = {"small": inputs.write_small, "large": inputs.write_large}


def _with_own_data(measure: Callable[[Path], Times], folder: Path) -> Times:
    """No way in finds what another has left."""
    with TemporaryDirectory() as home:
        os.environ[HOME_VARIABLE] = shutil.copytree(folder / "data", home, dirs_exist_ok=True)
        return measure(folder)


def _in_window(folders: list[Path]) -> list[Times]:
    def measure(folder: Path) -> Times:
        command = [sys.executable, "-m", "tools.bench.features.window", str(folder)]
        return dict(json.loads(subprocess.check_output(command).splitlines()[-1]))

    with virtual_desktop(folders[0].parent) as desktop:
        os.environ |= {"DISPLAY": desktop.display, "SDL_AUDIODRIVER": "dummy"}
        return [_with_own_data(measure, folder) for folder in folders]


def _in_browser(folders: list[Path]) -> list[Times]:
    from tools.bench.browser import serving  # only this way needs Playwright
    from tools.bench.features import page

    with serving(site.site_files(site.version_files())) as (chromium, address):
        return [page.measure(chromium, address, folder) for folder in folders]


def _as_commands(folders: list[Path]) -> list[Times]:
    return [_with_own_data(commands.measure, folder) for folder in folders]


WAYS = {"window": _in_window, "browser": _in_browser, "command": _as_commands}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench.features", description=__doc__)
    parser.add_argument("--only", choices=WAYS, nargs="+", default=list(WAYS))
    parser.add_argument("--seed", type=int, default=1, help="of the inputs; default: 1")
    given = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps what it compiled
    with TemporaryDirectory() as root:
        folders = [Path(root, size) for size in SIZES]
        for folder, write in zip(folders, SIZES.values(), strict=True):
            write(folder, Random(given.seed))
        columns = [WAYS[way](folders) for way in given.only]
    print("| ms, small / large |", " | ".join(map(str.title, given.only)), "|")
    print("|---" * (len(columns) + 1) + "|")
    for row in dict.fromkeys(row for small, _ in columns for row in small):
        cells = (
            " / ".join(f"{each[row]:,.0f}" for each in both if row in each) for both in columns
        )
        print(f"| {row} |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
