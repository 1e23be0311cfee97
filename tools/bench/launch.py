"""From starting a process until the screen shows its first frame, timed from outside."""

import mmap
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from tools.bench import Figure
from tools.release.packing import LARGEST_FILE

LAUNCHES = 15
PATIENCE = 30  # seconds
MEGABYTE = 1_000_000
BUDGETS = {"from source": 3, "one folder": 3, "one file": 2.2}  # times the floor
DIST = Path("dist")
BUILDS = {
    "one folder": ("roll-and-claim-folder/roll-and-claim", "floor-folder/floor"),
    "one file": ("roll-and-claim", "floor"),
}


def _milliseconds_to_first_frame(command: Sequence[str | Path], screen: mmap.mmap) -> float:
    def is_lit() -> bool:
        spot = len(screen) // 2  # the screen is black until a frame covers its middle rows
        return any(screen[spot : spot + 12_800].replace(b"\xff", b""))

    while is_lit():
        time.sleep(0.01)
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while not is_lit():
            if process.poll() is not None or time.perf_counter() > began + PATIENCE:
                process.kill()
                raise SystemExit(f"{command[-1]} showed no frame.")
            time.sleep(0.001)
        taken = time.perf_counter() - began
        process.terminate()
    return 1000 * taken


def measure(framebuffer: Path) -> Iterator[Figure]:
    pairs: dict[str, list[Sequence[str | Path]]] = {
        "from source": [[sys.executable, "main.py"], [sys.executable, "tools/bench/floor.py"]]
    }
    for name, paths in BUILDS.items():
        if all((DIST / path).exists() for path in paths):
            pairs[name] = [[DIST / path] for path in paths]
        else:
            print(f"(No build as {name}, with its floor, is in {DIST}/.)", file=sys.stderr)
    with (
        framebuffer.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        for name, pair in pairs.items():
            runs = [
                [_milliseconds_to_first_frame(c, screen) for c in pair] for _ in range(LAUNCHES)
            ]
            game, floor = map(statistics.median, zip(*runs, strict=True))
            yield Figure(f"Launch to the menu, {name}", game, "ms", BUDGETS[name] * floor, floor)
    if "one file" in pairs:
        game, floor = ((DIST / path).stat().st_size / MEGABYTE for path in BUILDS["one file"])
        yield Figure("Size of the single file", game, "MB", LARGEST_FILE["linux"], floor)
