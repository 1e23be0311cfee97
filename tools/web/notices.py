"""The licences of all that the site holds, gathered into one text."""

from collections.abc import Iterator
from pathlib import Path

from game import assets_folder
from tools.release.notices import RULE, TEXTS, python_licence
from tools.web import downloads

HEADING = f"""\
Roll & Claim is built with the work of others, under the licences below.

The folder pyodide holds Pyodide {downloads.PYODIDE_VERSION}, with its Python library trimmed and
compiled, and its list of packages emptied. Its source is at https://github.com/pyodide/pyodide.
"""
OWN_TEXTS = Path(__file__).with_name("licences")  # of what no executable holds
COMPILED_IN = {
    "Pyodide": TEXTS / "mpl-2.0.txt",
    "Emscripten and musl": OWN_TEXTS / "emscripten.txt",
    "zlib": TEXTS / "zlib.txt",
    "Expat": TEXTS / "expat.txt",
    "libffi": TEXTS / "libffi.txt",
    "bzip2": OWN_TEXTS / "bzip2.txt",
    "Zstandard": OWN_TEXTS / "zstd.txt",
    "mpdecimal": OWN_TEXTS / "mpdecimal.txt",
    "HACL*": OWN_TEXTS / "hacl.txt",
    "HarfBuzz": TEXTS / "harfbuzz.txt",
}


def notices() -> str:
    sections = ("\n".join([RULE, title, RULE, "", text]) for title, text in _licences())
    return "\n".join([HEADING, *sections])


def _licences() -> Iterator[tuple[str, str]]:
    paths = COMPILED_IN | {"Python": python_licence()}
    paths["The Nunito font"] = assets_folder() / "fonts" / "OFL.txt"
    paths["The Noto fonts"] = assets_folder() / "fonts" / "OFL-Noto.txt"
    paths["The music's instruments"] = assets_folder() / "music" / "FluidR3.txt"
    for title, path in paths.items():
        yield title, path.read_text(encoding="utf-8")
    for wheel in downloads.WHEELS:
        for name, data in downloads.files_of(wheel).items():
            if ".dist-info/" in name and ("LICENSE" in name or "LICENCE" in name):
                yield wheel.name, data.decode()
