"""Python compiled ahead of time, which halves the wait for the menu."""

import hashlib
import json
import subprocess
import sys
from importlib.util import decode_source
from pathlib import Path

from tools.web.downloads import program

COMPILER = Path(__file__).with_name("compile.mjs")


def compiled(files: dict[str, bytes], pyodide: Path, optimize: int) -> dict[str, bytes]:
    """The same files, with a .pyc in place of each .py. Only new sources are compiled."""
    cache = pyodide / f"bytecode-{optimize}"
    cache.mkdir(exist_ok=True)
    places = {
        name: cache / hashlib.sha256(name.encode() + source).hexdigest()
        for name, source in files.items()
        if name.endswith(".py")
    }
    jobs = [
        (name, decode_source(files[name]), optimize, str(place))
        for name, place in places.items()
        if not place.exists()
    ]
    command = [program("node"), str(COMPILER), (pyodide / "pyodide.mjs").as_uri()]
    if jobs and subprocess.run(command, input=json.dumps(jobs).encode()).returncode:
        sys.exit("Pyodide could not compile the game. Its own message is above.")
    rest = {name: data for name, data in files.items() if name not in places}
    return rest | {f"{name}c": place.read_bytes() for name, place in places.items()}
