"""The pinned work of others that goes into the site, fetched by the user's own npm and pip."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from tools.dev import ROOT

CACHE = ROOT / "build" / "web-cache"
PYODIDE_VERSION = "314.0.8"
PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
FOR_PYODIDE = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]


class Wheel(NamedTuple):
    name: str
    version: str
    sha256: str


PYDYF = Wheel("pydyf", "0.13.0", "85b28a3af8c35e6fe1415f2b3f1d6851cb3b52f53592c2cda4db9a00a8979677")
HARFBUZZ = Wheel(
    "uharfbuzz", "0.57.0", "430b78efc0cff3365461ff79e0d0a944cda17253171d5a4f8cf4615ebde08541"
)
CHARDET = Wheel(
    "chardet", "7.8.0", "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11"
)
OPENPYXL = Wheel(
    "openpyxl", "3.1.5", "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2"
)
ET_XMLFILE = Wheel(
    "et_xmlfile", "2.0.0", "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa"
)
WHEELS = (PYDYF, HARFBUZZ, CHARDET, OPENPYXL, ET_XMLFILE)


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"The browser build needs Node.js: {name} is missing.")


def pyodide() -> Path:
    """The folder of its npm package."""
    folder = CACHE / f"pyodide-{PYODIDE_VERSION}"
    packed = CACHE / f"{folder.name}.tgz"
    if not packed.exists():
        _fetch([program("npm"), "pack", "--loglevel=error", f"pyodide@{PYODIDE_VERSION}"])
    _check(packed, PYODIDE_SHA256)
    folder.mkdir(exist_ok=True)
    with tarfile.open(packed) as archive:
        for member in archive:
            if file := archive.extractfile(member):
                (folder / Path(member.name).name).write_bytes(file.read())
    return folder


def files_of(wheel: Wheel) -> dict[str, bytes]:
    pattern = f"{wheel.name}-{wheel.version}-*.whl"
    if not any(CACHE.glob(pattern)):
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
        _fetch([*pip, "--no-deps", *FOR_PYODIDE, f"{wheel.name}=={wheel.version}"])
    path = next(CACHE.glob(pattern))
    _check(path, wheel.sha256)
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _fetch(command: list[str]) -> None:
    print(f"Fetching {command[-1]}", flush=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    if subprocess.call(command, cwd=CACHE, stdout=subprocess.DEVNULL):
        sys.exit("The download failed. Check the network connection and try again.")


def _check(path: Path, sha256: str) -> None:
    if hashlib.sha256(path.read_bytes()).hexdigest() != sha256:
        path.unlink()
        sys.exit(f"{path.name} does not have the pinned checksum, so it was deleted. Try again.")
