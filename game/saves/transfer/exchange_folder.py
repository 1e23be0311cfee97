"""A folder, such as a USB stick, in which each of several computers leaves its export.

No file is written twice. Each export has a new random mark in its name, and a computer removes only
files with its own marks. So a data folder that was copied to a second laptop needs no new identity.
"""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.engine.tasks import Thinking
from game.language.messages import msg
from game.platform.storage import TEMPORARY_ENDING
from game.saves.text_files import SIZE_LIMIT, FileError, cause_of, refused_in
from game.saves.transfer.bundles import EXPORT_ENDING, Bundle, export_lines

UNFINISHED_ENDING = EXPORT_ENDING + TEMPORARY_ENDING
MARKS_KEPT = 8  # of files that are not here, and may be on another stick


class ExchangeFolder:
    """Making one lists the folder, which is never created. Raises FileError."""

    def __init__(self, path: Path, marks: Collection[str]) -> None:
        self.path = path
        try:
            if not path.is_dir():
                absent = msg(
                    "There is no folder {folder}. Plug in the stick, or connect the drive."
                )
                raise FileError(absent.filled(folder=path))
            self.files = sorted(filter(_is_export, path.iterdir()))
        except OSError as error:
            unread = msg("{file}: {cause}", file=path, cause=cause_of(error))
            raise FileError(unread) from None
        self.own = [file for file in self.files if _mark_of(file) in marks]
        self._mark = os.urandom(4).hex()
        earlier = [*map(_mark_of, self.own), *list(marks)[-MARKS_KEPT:]]
        self.marks = [*dict.fromkeys(earlier), self._mark]  # to be saved before `leave`

    @property
    def exports(self) -> list[Path]:
        return [file for file in self.files if file.suffix != TEMPORARY_ENDING]

    def leave(self, bundle: Bundle) -> Thinking[None]:
        """The earlier export goes only when the new one is whole. Raises FileError."""
        name = f"{datetime.now():%Y-%m-%d %H.%M} {self._mark}"
        stem = str(msg("Roll and Claim {name}", name=name))  # in English, so the mark stays last
        unfinished = self.path / (stem + UNFINISHED_ENDING)
        try:
            for file in set(self.own).difference(self.exports):  # from a stick pulled out early
                _remove(file)
            yield from _write(unfinished, export_lines(bundle))
            unfinished.rename(self.path / (stem + EXPORT_ENDING))
        except OSError as error:
            raise FileError(refused_in(self.path, error)) from None
        finally:
            _remove(unfinished)
        for file in self.own:
            _remove(file)


def _write(path: Path, lines: Iterator[bytes]) -> Thinking[None]:
    """A stick is slow, so it is waited for a little at a time."""
    with path.open("xb") as file:
        waiting = 0
        for line in lines:
            if (waiting := waiting + file.write(line)) > SIZE_LIMIT:
                os.fsync(file.fileno())
                waiting = 0
            yield
        file.flush()
        os.fsync(file.fileno())


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _is_export(path: Path) -> bool:
    """On a stick, macOS puts a file of its own beside each, with a dot before the name."""
    name = path.name.lower()
    return name.endswith((EXPORT_ENDING, UNFINISHED_ENDING)) and not name.startswith(".")


def _mark_of(path: Path) -> str:
    return path.name.removesuffix(TEMPORARY_ENDING).removesuffix(EXPORT_ENDING).rpartition(" ")[2]
