"""The settings, the last setups and the named boards: three small files of keys and values."""

import os
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Generic

from game.engine.setup import Setup
from game.rules.core import RuleError, quoted
from game.rules.grid import Board, board_from_rows
from game.rules.sums import SumKind
from game.saves.documents import Document, Value, checked, document_bytes, field, parse_document
from game.saves.files import FileError, read_limited
from game.saves.folder import NOT_SAVING, DataFolder
from game.saves.notes import RecordedGames
from game.saves.setups import options_from_json, setup_from_json

SETTINGS_FILE = "settings.json"
SETUPS_FILE = "setups.json"
BOARDS_FILE = "boards.json"


class PreferenceFile(Generic[Value]):
    """Changes are merged into the file key by key, so two copies of the game lose nothing."""

    def __init__(self, folder: DataFolder, name: str, parse: Callable[[Document], Value]) -> None:
        self._folder = folder
        self._name = name
        self._key = name.removesuffix(".json")
        self._parse = parse
        self._saved: Document = {}
        self._unsaved: Document = {}

    @cached_property
    def value(self) -> Value:
        self._load()
        return self._parse(self._entries())

    def change(self, changes: Mapping[str, object]) -> bool:
        """Set keys, where None removes one. If that cannot be saved, it holds for this run."""
        self._parse(_present(changes))  # a caller's mistake must not end up damaging the file
        self._unsaved.update(changes)
        try:
            with self._folder.changing():
                if self._load():
                    self._folder.write(self._name, document_bytes({self._key: self._entries()}))
                    self._saved, self._unsaved = self._entries(), {}
        except OSError:
            self._folder.tell_once(NOT_SAVING)
        self.reload()
        return not self._unsaved

    def reload(self) -> None:
        vars(self).pop("value", None)

    def _entries(self) -> Document:
        return _present(self._saved | self._unsaved)

    def _load(self) -> bool:
        """Read the file as it is now, and say whether it may be replaced."""
        path = self._folder.path / self._name
        try:
            saved = field(parse_document(read_limited(path)), self._key, dict)
            self._parse(saved)
        except FileError as error:
            self._folder.cope_with(error, self._name, f"The {self._key} file")
            return not os.path.lexists(path)
        self._saved = saved
        return True


def _present(entries: Mapping[str, object]) -> Document:
    return {key: value for key, value in entries.items() if value is not None}


def setups_from_json(games: RecordedGames, source: Document) -> dict[str, Setup]:
    entries = {key: checked(entry, dict, "A setup") for key, entry in source.items()}
    return {
        key: setup_from_json(options_from_json(entry, games), entry)
        for key, entry in entries.items()
    }


def boards_from_json(source: Document) -> dict[str, Board]:
    boards = {}
    for name, rows in source.items():
        try:
            boards[name] = board_from_rows(rows, any_size=True, numbers=SumKind.TIMES.numbers)
        except RuleError as error:
            raise FileError(f"Board {quoted(name)}: {error}") from None
    return boards
