"""Showing a printed file in the program that usually opens it."""

import os
import sys
from pathlib import Path


def open_in_viewer(path: Path) -> bool:
    """Hand a file to the program that usually opens it. False if there is none to ask."""
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            _launch("open" if sys.platform == "darwin" else "xdg-open", path)
    except OSError:
        return False
    return True


def _launch(opener: str, path: Path) -> None:
    import subprocess

    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # the viewer must not load the bundle's libraries
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    silent = subprocess.DEVNULL
    subprocess.Popen([opener, path.resolve()], env=environment, stdout=silent, stderr=silent)
