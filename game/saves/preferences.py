"""The settings, the last setups and the named boards: three small files of keys and values."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from typing import Generic

from game.engine.setup import Setup
from game.language.messages import msg
from game.rules.core import RuleError, quoted
from game.rules.grid import Board, board_from_rows
from game.rules.sums import SumKind
from game.saves.data_folder import DataFolder
from game.saves.json_fields import (
    TOO_DEEP,
    Document,
    Value,
    checked,
    document_bytes,
    field,
    is_too_deep,
    parse_document,
)
from game.saves.notes import RecordedGames
from game.saves.records import options_from_json, setup_from_json
from game.saves.text_files import FileError, MissingError, UnavailableError


class PreferenceFile(Generic[Value]):
    """Changes are merged into the file key by key, so two copies of the game lose nothing."""

    def __init__(self, folder: DataFolder, name: str, parse: Callable[[Document], Value]) -> None:
        self.unsaved: Document = {}
        self._folder = folder
        self._name = name
        self._key = name.removesuffix(".json")
        self._parse = parse
        self._saved: Document = {}
        self._value: Value | None = None
        self._was_refused = False

    @property
    def value(self) -> Value:
        return self.reload() if self._value is None else self._value

    def reload(self) -> Value:
        try:
            self._load()
        except FileError as error:
            self._folder.cope_with(error, self._name)
        self._value = self._parse(self.entries)
        return self._value

    @property
    def entries(self) -> Document:
        return _present(self._saved | self.unsaved)

    def change(self, changes: Mapping[str, object]) -> bool:
        """Set keys, where None removes one. What cannot be saved holds, and is tried again."""
        self._parse(_present(changes))  # a caller's mistake must not end up damaging the file
        self.unsaved.update(changes)
        is_written = False
        with suppress(OSError), self._folder.locked():
            if self._may_replace():
                entries = self.entries
                self._folder.write(self._name, document_bytes({self._key: entries}))
                self._saved, self.unsaved, is_written = entries, {}, True
        self._value = self._parse(self.entries)
        return is_written

    def save_all(self) -> None:
        """Try again what failed, and put the file back if it has gone."""
        if not self._folder.storage.info(self._name):
            self.unsaved = self._saved | self.unsaved
        if self.unsaved:
            self.change({})
        elif self._was_refused:
            self.reload()

    def _load(self) -> None:
        self._was_refused = False
        try:
            saved = field(parse_document(self._folder.read(self._name)), self._key, dict)
        except UnavailableError as error:
            self._was_refused = not isinstance(error, MissingError)
            raise
        if is_too_deep(saved):
            raise FileError(TOO_DEEP)
        self._parse(saved)
        self._saved = saved

    def _may_replace(self) -> bool:
        """Read the file as it is now. One that we cannot use must first be out of the way."""
        try:
            self._load()
        except FileError as error:
            if self._was_refused:
                return False
            self._folder.cope_with(error, self._name)
            return not self._folder.storage.info(self._name)
        return True


def _present(entries: Mapping[str, object]) -> Document:
    return {key: value for key, value in entries.items() if value is not None}


def setups_from_json(games: RecordedGames, source: Document) -> dict[str, Setup]:
    entries = {key: checked(entry, dict, msg("A setup")) for key, entry in source.items()}
    return {
        key: setup_from_json(options_from_json(entry, games), entry)
        for key, entry in entries.items()
    }


def free_title(wanted: str, board: Board | None, boards: Mapping[str, Board]) -> str:
    """The name, numbered if another board has it."""
    titles = (wanted if number == 1 else f"{wanted} {number}" for number in count(1))
    return next(title for title in titles if boards.get(title, board) == board)


def boards_beyond(held: Mapping[str, Board], more: Mapping[str, Board]) -> dict[str, Board]:
    """Those of `more` that would add to what is held, each under a name that is free."""
    boards = dict(held)
    for title, board in more.items():
        boards[free_title(title, board, boards)] = board
    return {title: board for title, board in boards.items() if title not in held}


def boards_from_json(source: Document) -> dict[str, Board]:
    boards = {}
    for name, rows in source.items():
        try:
            boards[name] = board_from_rows(rows, any_size=True, numbers=SumKind.TIMES.numbers)
        except RuleError as error:
            faulty = msg("Board {name}: {cause}", name=quoted(name), cause=error.message)
            raise FileError(faulty) from None
    return boards
