"""Make the files to download for this system, in dist/release: python tools/dev.py release"""

import os
import platform
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from game import __version__
from game.cli.console import PROGRAM
from tools.dev import ROOT
from tools.release import wine
from tools.release.notices import notices, shared_libraries
from tools.release.packing import LARGEST_FILE, MACOS_APP, pack

SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
SUFFIX = ".exe" if SYSTEM == "windows" else ""
# Apart, so that one checkout can hold the builds for Linux and for Windows.
DIST = ROOT / "dist" / "windows" if SYSTEM == "windows" else ROOT / "dist"


def build(name: str, *options: str) -> tuple[Path, Path]:
    """The single file and the folder."""
    work = ROOT / "build" / SYSTEM / name
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean"]
    command += [f"--distpath={DIST}", f"--workpath={work}", str(ROOT / "build.spec")]
    print(f"Building {name} for {SYSTEM}", flush=True)
    quiet = os.environ | {"PYI_LOG_LEVEL": "WARN", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    if subprocess.call([*command, "--", "--folder", *options], env=quiet):
        sys.exit("PyInstaller failed. Its own message is above.")
    return DIST / f"{name}{SUFFIX}", DIST / f"{name}-folder"


def show_size(path: Path) -> None:
    files = [file for file in (path, *path.rglob("*")) if file.is_file() and not file.is_symlink()]
    megabytes = sum(file.stat().st_size for file in files) / 1e6
    print(f"{megabytes:6.1f} MB  {path.relative_to(ROOT).as_posix()}")


def release(with_floor: bool) -> None:
    single, folder = build(PROGRAM)
    if SYSTEM == "macos":
        folder = DIST / MACOS_APP
    floor = build("floor", "--floor") if with_floor else ()
    machine = platform.machine().lower().replace("amd64", "x86_64")
    into = ROOT / "dist" / "release" / f"{__version__}-{SYSTEM}-{machine}"
    packed = pack(single, folder, notices(shared_libraries(folder)), into)
    for path in (*packed, folder, *floor):
        show_size(path)
    if (most := LARGEST_FILE.get(SYSTEM)) and single.stat().st_size > most * 1e6:
        print(f"The single file is over its budget of {most} MB.", file=sys.stderr)


def main() -> int:
    parser = ArgumentParser(prog="python tools/dev.py release", description=__doc__)
    parser.add_argument("--windows", action="store_true", help="for Windows, by way of Wine")
    parser.add_argument("--floor", action="store_true", help="also build the minimal program")
    given = parser.parse_args()
    if given.windows and SYSTEM != "windows":
        return wine.run_python(["-m", "tools.release", *sys.argv[1:]])
    release(given.floor)
    return 0


if __name__ == "__main__":
    sys.exit(main())
