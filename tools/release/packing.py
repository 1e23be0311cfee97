"""A finished build becomes the files to download."""

import hashlib
import shutil
import stat
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.cli.console import PROGRAM

MACOS_APP = "Roll & Claim.app"
LARGEST_FILE = {"linux": 28, "windows": 22}  # megabytes, since it is unpacked at every launch


def pack(single: Path, folder: Path, notices: str, into: Path) -> list[Path]:
    """Fill `into` with the single file, the zipped folder, the licences and their checksums."""
    shutil.rmtree(into, ignore_errors=True)
    into.mkdir(parents=True)
    shutil.copy2(single, into)
    licences = into / "LICENCES.txt"
    licences.write_text(notices, encoding="utf-8")
    with ZipFile(into / f"{PROGRAM}-{into.name}.zip", "w", ZIP_DEFLATED) as archive:
        archive.write(licences, f"{PROGRAM}/{licences.name}")
        top = folder.parent if folder.name == MACOS_APP else folder  # an app keeps its own name
        for path in sorted(folder.rglob("*")):
            _add(archive, path, f"{PROGRAM}/{path.relative_to(top).as_posix()}")
    files = sorted(into.iterdir())
    sums = (f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files)
    (into / "SHA256SUMS").write_text("".join(sums), encoding="utf-8", newline="\n")
    return files


def _add(archive: ZipFile, path: Path, name: str) -> None:
    if path.is_symlink():  # left to itself, zipfile would store each linked library twice
        link = ZipInfo(name)
        link.external_attr = (stat.S_IFLNK | 0o777) << 16
        archive.writestr(link, str(path.readlink()))
    else:
        archive.write(path, name)
