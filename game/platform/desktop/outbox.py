"""Where the files go that a person asks for, such as print-outs."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

import platformdirs

from game.platform.storage import HOME_VARIABLE


class Outbox:
    """Documents, unless that is barred or the game has been given a folder of its own."""

    is_downloading = may_be_barred = False

    def __init__(self, data_folder: Path) -> None:
        self._data_folder = data_folder

    def fetch_for_printing(self) -> Iterator[float]:
        return iter(())

    def save(self, stem: str, ending: str, parts: Collection[bytes]) -> Path:
        with suppress(OSError):
            documents = platformdirs.user_documents_path()
            if not os.environ.get(HOME_VARIABLE) and documents.is_dir():
                return _save_new(documents, stem, ending, parts)
        return _save_new(self._data_folder, stem, ending, parts)

    def arrivals(self, ending: str) -> list[Path]:
        found: dict[Path, float] = {}
        for folder in self._usual_places():
            with suppress(OSError):
                found |= {path: path.stat().st_mtime for path in folder.glob(f"*{ending}")}
        return sorted(found, key=found.__getitem__, reverse=True)

    def _usual_places(self) -> list[Path]:
        if os.environ.get(HOME_VARIABLE):
            return [self._data_folder]
        return [
            self._data_folder,
            platformdirs.user_documents_path(),
            platformdirs.user_downloads_path(),
            platformdirs.user_desktop_path(),
        ]


def _save_new(folder: Path, stem: str, ending: str, parts: Collection[bytes]) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    path, copy = folder / f"{stem}{ending}", 1
    while not _created(path, parts):
        copy += 1
        path = folder / f"{stem} {copy}{ending}"
    return path


def _created(path: Path, parts: Collection[bytes]) -> bool:
    if path.exists():  # Windows gives no FileExistsError for a folder of that name
        return False
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.writelines(parts)
    except OSError:
        with suppress(OSError):
            path.unlink()  # half a file is of no use to anybody
        raise
    return True
