"""Set up a checkout and run it, with nothing but Python installed.

    python tools/dev.py play [ARGS]      start the game
    python tools/dev.py test [ARGS]      run the quick tests, or those that ARGS give to pytest
    python tools/dev.py release [ARGS]   make the files to download, in dist/release
    python tools/dev.py release --web    make the files for a web host, in dist/web
    python tools/dev.py web [ARGS]       build the game for a browser, and serve it; needs Node.js
    python tools/dev.py setup [EXTRA]    only install, with extras such as lint or build

Everything is installed into .venv, and only when it is missing or pyproject.toml changes it.
"""

from __future__ import annotations  # so that an old Python gets as far as the version check

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
PIP_INSTALL = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
VOICE = "prismatoid"  # no marker can tell that an old Linux or a 32-bit Python has no wheel
NO_DISPLAY = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def requirements(extras: list[str]) -> dict[str, list[str]]:
    """What the game and each of these extras need, by name."""
    import tomllib  # new in 3.11, so not before the version check

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    known = project["optional-dependencies"]
    for extra in extras:
        if extra not in known:
            sys.exit(f'There is no extra called "{extra}". Choose from: {", ".join(known)}.')
    return {"game": project["dependencies"], **{extra: known[extra] for extra in extras}}


def venv_can_import(module: str) -> bool:
    try:
        return (
            subprocess.run([PYTHON, "-c", f"import {module}"], capture_output=True).returncode == 0
        )
    except OSError:
        return False


def make_venv() -> None:
    print(f"Making {VENV}", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit(
            "Python could not make a virtual environment. If its venv module is missing, install "
            "it (on Debian or Ubuntu: sudo apt install python3-venv) and try again."
        )


def install(packages: list[str]) -> None:
    voice = [package for package in packages if package.startswith(VOICE)]
    others = [package for package in packages if package not in voice]
    if subprocess.call([str(PYTHON), *PIP_INSTALL, *others]):
        sys.exit("The installation failed. Check the network connection and try again.")
    if voice and subprocess.call([str(PYTHON), *PIP_INSTALL, "--only-binary=:all:", *voice]):
        print(f"{VOICE} could not be installed here, so the game will not read aloud.")


def set_up(extras: list[str]) -> None:
    needs = requirements(extras)
    if not venv_can_import("pip, tomllib"):  # missing, half made, or made by an old Python
        make_venv()
    for name, packages in needs.items():
        receipt = VENV / f"installed-{name}.txt"
        listing = "\n".join(packages)
        if receipt.exists() and receipt.read_text(encoding="utf-8") == listing:
            continue
        print(f"Installing {', '.join(packages)}", flush=True)
        install(packages)
        receipt.write_text(listing, encoding="utf-8")


def main(words: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"Roll & Claim needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
            "Get one from https://www.python.org/downloads/"
        )
    command, *rest = words or [""]
    if command == "play":
        set_up([])
        return subprocess.call([PYTHON, ROOT / "main.py", *rest])
    if command == "test":
        set_up(["test"])
        chosen = rest or ["-m", "not slow"]
        pytest = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *chosen]
        return subprocess.call(pytest, cwd=ROOT, env=os.environ | NO_DISPLAY)
    if command == "web" or (command, rest) == ("release", ["--web"]):
        set_up([])
        options = rest if command == "web" else ["--build-only"]
        return subprocess.call([str(PYTHON), "-m", "tools.web", *options], cwd=ROOT)
    if command == "release":
        set_up(["build"])
        return subprocess.call([str(PYTHON), "-m", "tools.release", *rest], cwd=ROOT)
    if command == "setup":
        set_up(rest)
        return 0
    print(__doc__)
    return 0 if command in ("-h", "--help") else 2


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
