"""Showing a file in another program, such as printed boards in the PDF viewer.

A bundle points the search for libraries at its own folder, and a program that it starts inherits
that. The viewer could then load the wrong library, or hold a file that the game must delete when
it ends. This undoes it, following "Launching External Programs" in PyInstaller's manual.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

_SEARCH_PATHS = ("PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")


def open_in_viewer(path: Path) -> bool:
    """Hand a file to the program that usually opens it. False if there is none to ask."""
    bundle: str | None = getattr(sys, "_MEIPASS", None)
    try:
        with _outside(bundle) if bundle else nullcontext():
            _launch(path.resolve())
    except OSError:
        return False
    return True


def _launch(path: Path) -> None:
    if sys.platform == "win32":
        os.startfile(path, cwd=path.parent)  # a program's working folder cannot be deleted
    else:
        import subprocess

        opener = "open" if sys.platform == "darwin" else "xdg-open"
        silent = subprocess.DEVNULL
        subprocess.Popen([opener, path], stdin=silent, stdout=silent, stderr=silent)


@contextmanager
def _outside(bundle: str) -> Iterator[None]:
    """Change this process for a moment, since os.startfile takes no environment."""
    ours = {name: os.environ[name] for name in _SEARCH_PATHS if name in os.environ}
    try:
        _set_dll_folder(None)
        for name, folders in ours.items():
            # The launcher puts the bundle first in LD_LIBRARY_PATH, and pygame adds to PATH.
            if theirs := _without(bundle, folders):
                os.environ[name] = theirs
            else:
                del os.environ[name]
        yield
    finally:
        os.environ.update(ours)
        _set_dll_folder(bundle)


def _without(bundle: str, folders: str) -> str:
    kept = (each for each in folders.split(os.pathsep) if not Path(each).is_relative_to(bundle))
    return os.pathsep.join(kept)


def _set_dll_folder(folder: str | None) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(folder)
