"""Run Windows' Python on Linux, in this checkout: python -m tools.release.wine -m pytest

Needs Wine and micromamba. The first run fetches Python and the packages into build/wine.
"""

import os
import shutil
import subprocess
import sys
from itertools import chain

from tools.dev import PIP_INSTALL, ROOT, requirements

FOLDER = ROOT / "build" / "wine"
PYTHON = FOLDER / "python"
VERSION = "3.11"
# pip picks dependencies for the system that it runs on, and so would leave these out.
WINDOWS_ONLY = ["pefile", "pywin32-ctypes", "colorama"]
ENVIRONMENT = {
    "WINEPREFIX": str(FOLDER / "prefix"),
    "WINEDEBUG": "-all",
    "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe=d",  # no downloads, no menu entries
}


def set_up() -> None:
    packages = [*chain(*requirements(["test", "build"]).values()), *WINDOWS_ONLY]
    receipt, listing = FOLDER / "installed.txt", "\n".join([VERSION, *packages])
    if receipt.exists() and receipt.read_text(encoding="utf-8") == listing:
        return
    if not shutil.which("micromamba"):
        sys.exit(
            "micromamba is missing. It fetches Python for Windows: see docs/developers/building.md."
        )
    print(f"Installing Python for Windows into {PYTHON}", flush=True)
    shutil.rmtree(PYTHON, ignore_errors=True)
    conda = f"micromamba create -qy --platform win-64 -c conda-forge python={VERSION}".split()
    wheels = f"--platform win_amd64 --python-version {VERSION} --only-binary=:all:".split()
    target = ["--upgrade", "--no-compile", "--target", str(PYTHON / "Lib" / "site-packages")]
    for command in (
        [*conda, "--prefix", str(PYTHON)],
        [sys.executable, *PIP_INSTALL, *wheels, *target, *packages],
    ):
        if subprocess.call(command):
            sys.exit("The installation failed. Check the network connection and try again.")
    receipt.write_text(listing, encoding="utf-8")


def run_python(words: list[str]) -> int:
    if not shutil.which("wine"):
        sys.exit("Wine is missing. On Debian or Ubuntu: sudo apt install wine wine64")
    set_up()
    libraries = {"WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin"}
    with subprocess.Popen(
        ["wine", str(PYTHON / "python.exe"), "-u", *words],
        cwd=ROOT,
        env=os.environ | ENVIRONMENT | libraries,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,  # under Wine, Python cannot start if its output is a file
        stderr=subprocess.STDOUT,
    ) as python:
        for line in python.stdout or ():
            sys.stdout.buffer.write(line)
            sys.stdout.flush()
    return python.returncode


if __name__ == "__main__":
    sys.exit(run_python(sys.argv[1:]))
