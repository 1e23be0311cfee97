"""The site's files: the page, Pyodide, packs of files for Python, and what the page plays."""

import gzip
import hashlib
import json
import shutil
import tarfile
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tools.dev import ROOT
from tools.web import downloads, offline, trimming
from tools.web.bytecode import compiled
from tools.web.notices import notices
from tools.web.page import SCRIPT, WEB, page

Files = dict[str, bytes]

ASSETS = ROOT / "assets"
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
IN_THE_PROGRESS_BAR = (
    *("pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip", "pyodide/pyodide-lock.json"),
    "game.pack",
)
DESKTOP_ONLY = ("game/cli/", "game/platform/desktop/", "assets/icon.ico")
FOR_WORKBOOKS = ("xml/__init__.py", "xml/etree/", "xml/parsers/")
READ_DOCSTRINGS = ("pyodide/", "_pyodide/")  # the rest of the library does without its own
FOR_THE_PAGE = ("assets/sounds/", "assets/music/", "assets/fonts/")


def build(into: Path) -> None:
    write(site_files(version_files()), into)


def write(files: Files, into: Path) -> None:
    shutil.rmtree(into, ignore_errors=True)
    for name, data in files.items():
        (into / name).parent.mkdir(parents=True, exist_ok=True)
        (into / name).write_bytes(data)


def site_files(version: Files) -> Files:
    """A version's folder is named after its contents, so no cache can mix two versions."""
    checksum = hashlib.sha256()
    for name, data in sorted(version.items()):
        checksum.update(name.encode() + hashlib.sha256(data).digest())
    folder = f"version-{checksum.hexdigest()[:12]}"
    index = page(folder, {name: len(version[name]) for name in IN_THE_PROGRESS_BAR})
    files = {f"{folder}/{name}": data for name, data in version.items()}
    files |= offline.app_files() | _read(ASSETS, "icon.ico") | {"LICENCES.txt": notices().encode()}
    return files | {
        "index.html": index.encode(),
        "service-worker.js": offline.service_worker(folder, index, files),
    }


def version_files() -> Files:
    pyodide = downloads.pyodide()
    assets = {name: data for name, data in _read(ROOT, "assets/**/*").items() if name[-3:] != ".po"}
    return {
        **{name: data for name, data in _read(WEB, "*.js", "host/*.js").items() if name != SCRIPT},
        **_runtime(pyodide),
        **{
            name.removeprefix("assets/"): data
            for name, data in assets.items()
            if name.startswith(FOR_THE_PAGE)
        },
        "printing.pack": _pack(compiled(_harfbuzz(), pyodide, optimize=2)),
        "encodings.pack": _pack(
            compiled(downloads.files_of(downloads.CHARDET), pyodide, optimize=2)
        ),
        "workbooks.pack": _pack(compiled(_workbooks(pyodide), pyodide, optimize=2)),
        "game.pack": _pack(compiled(_game(assets), pyodide, optimize=2)),
    }


def _runtime(pyodide: Path) -> Files:
    # Many hosts do not know that .mjs is JavaScript.
    files = {name.replace(".mjs", ".js"): (pyodide / name).read_bytes() for name in RUNTIME}
    with ZipFile(pyodide / "python_stdlib.zip") as archive:
        names = filter(trimming.is_needed, archive.namelist())
        library = {name: archive.read(name) for name in names if name[-1] != "/"}
    own = {name: library.pop(name) for name in list(library) if name.startswith(READ_DOCSTRINGS)}
    bytecode = compiled(own, pyodide, optimize=0) | compiled(library, pyodide, optimize=2)
    files["python_stdlib.zip"] = _zip(bytecode)
    # With no packages listed, Pyodide has nothing to fetch by itself.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    return {f"pyodide/{name}": data for name, data in files.items()}


def _game(assets: Files) -> Files:
    files = _read(ROOT, "game/**/*.py") | assets | downloads.files_of(downloads.PYDYF)
    sounds = sorted(path.stem for path in (ASSETS / "sounds").glob("*.wav"))
    files["assets/sounds.txt"] = "\n".join(sounds).encode()
    left_out = DESKTOP_ONLY + FOR_THE_PAGE
    kept = {name: data for name, data in files.items() if not name.startswith(left_out)}
    return kept | _read(ROOT, "assets/fonts/*.json")


def _harfbuzz() -> Files:
    files = downloads.files_of(downloads.HARFBUZZ)
    return {name: data for name, data in files.items() if "_test" not in name}


def _workbooks(pyodide: Path) -> Files:
    """With the part of Python's library that only openpyxl needs."""
    with ZipFile(pyodide / "python_stdlib.zip") as archive:
        names = (name for name in archive.namelist() if name.startswith(FOR_WORKBOOKS))
        xml = {name: archive.read(name) for name in names if name[-1] != "/"}
    return xml | downloads.files_of(downloads.OPENPYXL) | downloads.files_of(downloads.ET_XMLFILE)


def _read(folder: Path, *patterns: str) -> Files:
    paths = (path for pattern in patterns for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _pack(files: Files) -> bytes:
    """As `web/python.js` reads it. With no dates in it, the same files give the same bytes."""
    tar = BytesIO()
    with tarfile.open(fileobj=tar, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, data in sorted(files.items()):
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, BytesIO(data))
    return gzip.compress(tar.getvalue(), compresslevel=9, mtime=0)


def _zip(files: Files) -> bytes:
    zipped = BytesIO()
    with ZipFile(zipped, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return zipped.getvalue()
