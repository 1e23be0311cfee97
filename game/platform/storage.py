"""Where the saves live: one flat folder of named files, however a platform keeps it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import NamedTuple, Protocol

HOME_VARIABLE = "ROLL_AND_CLAIM_HOME"  # names another folder than the usual one
TEMPORARY_ENDING = ".saving"  # a write that is cut short leaves NAME.NUMBER.saving


class FileInfo(NamedTuple):
    """Times are in nanoseconds since 1970. These sort by when they were last changed."""

    changed: int
    name: str
    size: int
    arrived: int  # a copied file keeps its old `changed`


class Storage(Protocol):
    """What cannot be done just now raises OSError at once: the caller may try again later."""

    @property
    def path(self) -> Path | None:
        """Where a person would look for the files. None if they cannot."""

    @property
    def is_lasting(self) -> bool:
        """False if the system may clear the files unasked."""

    def ask_to_last(self) -> None:
        """The system may put that to the person, so it is for a grown-up's screen."""

    @property
    def is_behind(self) -> bool:
        """Whether no file can be reached, or a change was refused later. It is tried again."""

    def name_of(self, path: Path) -> str | None:
        """The name of a file that a person chose, if it is one of these."""

    def listing(self) -> Iterator[FileInfo]: ...

    def info(self, name: str) -> FileInfo | None: ...

    def read(self, name: str, most_bytes: int) -> bytes: ...

    def write(self, name: str, data: bytes) -> None:
        """Whatever happens meanwhile, the file holds its old bytes or all of the new ones."""

    def set_changed(self, name: str, changed: int) -> None: ...

    def append(self, name: str, data: bytes) -> None:
        """To a file that exists. It may be cut short by a kill."""

    def rename(self, name: str, new_name: str) -> None: ...

    def remove(self, name: str) -> None: ...

    def locked(self) -> AbstractContextManager[None]:
        """Surrounds every change, to keep other copies of the game out. It never fails."""
