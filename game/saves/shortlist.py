"""The games that may be unfinished, so that "Continue" need not search the whole folder."""

import json
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from heapq import nlargest
from operator import attrgetter

from game.saves.folder import DataFolder
from game.saves.game_files import game_files

SHORTLIST_FILE = "unfinished.cache"
NEWCOMERS = 50  # how many files get a look when some were put in the folder by hand


class Shortlist:
    """File names, the last played first. It is only a guide: failing to write it is harmless."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder

    def names(self) -> list[str]:
        if not any(self._folder.entries()):
            return []
        names = self._read()
        return self._rebuild() if names is None or self._folder.has_strangers() else names

    def put_first(self, name: str) -> None:
        self._edit(lambda names: [name, *(other for other in names if other != name)])

    def add(self, more: Sequence[str]) -> None:
        self._edit(lambda names: list(dict.fromkeys([*names, *more])))

    def drop(self, gone: Collection[str]) -> None:
        self._edit(lambda names: [name for name in names if name not in gone])

    def _edit(self, edit: Callable[[list[str]], list[str]]) -> None:
        with suppress(OSError), self._folder.changing():
            names = self._read()
            if names is None:
                names = self._rebuild()
            if (edited := edit(names)) != names:
                self._write(edited)

    def _rebuild(self) -> list[str]:
        with suppress(OSError), self._folder.changing(accept_strangers=True):
            names = self._search()
            self._write(names)
            return names
        return self._search()

    def _search(self) -> list[str]:
        """The listed games that still exist, and the files that changed or came last."""
        files = list(game_files(self._folder))
        listed = set(self._read() or ())
        chosen = {file for file in files if file.name in listed}
        chosen.update(nlargest(NEWCOMERS, files))
        chosen.update(nlargest(NEWCOMERS, files, key=attrgetter("arrived")))
        return [file.name for file in sorted(chosen, reverse=True)]

    def _read(self) -> list[str] | None:
        with suppress(OSError, ValueError, RecursionError):
            names = json.loads((self._folder.path / SHORTLIST_FILE).read_bytes())
            if isinstance(names, list) and all(isinstance(name, str) for name in names):
                return names
        return None

    def _write(self, names: list[str]) -> None:
        self._folder.write(SHORTLIST_FILE, json.dumps(names).encode())
