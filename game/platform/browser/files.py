"""Files in and out of the page: those that a person chooses or drops, and downloads."""

import errno
import os
from collections.abc import Collection, Iterator
from pathlib import Path

from game import assets_folder
from game.language.scripts.typefaces import TYPEFACES
from game.platform.browser import host

TYPES = {".pdf": "application/pdf", ".csv": "text/csv"}
UNKNOWN_TYPE = "application/octet-stream"  # to which no browser adds an ending of its own
FETCH_PAUSE_SECONDS = 0.05


class Files:
    is_downloading = True

    def __init__(self, files: host.Files) -> None:
        self._files = files

    @property
    def may_be_barred(self) -> bool:
        return self._files.mayBeBarred

    def save(self, stem: str, ending: str, parts: Collection[bytes]) -> Path:
        self._files.save(stem + ending, TYPES.get(ending, UNKNOWN_TYPE), b"".join(parts))
        return Path(stem + ending)

    def arrivals(self, ending: str) -> list[Path]:
        return []  # a page may not look in folders

    def open_in_viewer(self, path: Path) -> bool:
        return False  # the browser offers that, with the download

    def choose(self) -> None:
        self._files.choose()

    def fetch_for_printing(self) -> Iterator[float]:
        fonts = {f"fonts/{name}.ttf" for typeface in TYPEFACES for name in typeface}
        while True:
            states = {self._files.fetchPack("printing"), *map(self._files.fetchAsset, fonts)}
            if "failed" in states:
                raise OSError(errno.ENETDOWN, os.strerror(errno.ENETDOWN))
            if states == {"done"}:
                break
            yield FETCH_PAUSE_SECONDS
        self._write_arrived()

    def received(self, path: str) -> Path:
        """Where Python can read a file or folder that the page has announced."""
        self._write_arrived()
        return assets_folder().parent / path

    def _write_arrived(self) -> None:
        for file in self._files.takeArrived():
            path = assets_folder().parent / file.path
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(file.data.to_bytes())
            os.utime(path, (file.changed / 1000,) * 2)
