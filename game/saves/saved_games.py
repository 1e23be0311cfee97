"""Keeping each match in step with its file."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakKeyDictionary

from game.engine.match import Match
from game.saves.files import FileError, MissingError, UnavailableError, read_limited
from game.saves.folder import NOT_SAVING, DataFolder
from game.saves.game_files import is_game, may_be_game, new_name
from game.saves.notes import RecordedGames
from game.saves.records import file_date, parse_record, record_bytes
from game.saves.shortlist import Shortlist

FORKED = "This game was also changed somewhere else. Both are kept in Past games."


@dataclass
class _Source:
    name: str | None = None  # None until the match has a file in the data folder
    data: bytes = b""  # that file, as this copy of the game last saw it


class SavedGames:
    def __init__(self, folder: DataFolder, games: RecordedGames) -> None:
        self._games = games
        self.folder = folder
        self.shortlist = Shortlist(folder)
        self._sources: WeakKeyDictionary[Match, _Source] = WeakKeyDictionary()
        self._unsaved: list[Match] = []  # those whose last save failed, the last played last
        self._out_of_reach: set[str] = set()  # files that the system refused, perhaps not for long

    def keep(self, match: Match) -> None:
        match.on_change = lambda: self._save(match)
        if match not in self._sources:
            self._sources[match] = _Source()
            self._save(match)

    def is_saved(self, match: Match) -> bool:
        return match not in self._unsaved

    def open_file(self, path: Path) -> Match:
        data = read_limited(path)
        match = parse_record(data, self._games, file_date(path))
        self._sources[match] = _Source(path.name if self._holds(path) else None, data)
        return match

    def load(self, name: str) -> Match | None:
        """A game in the folder, or None, with a notice if it is a game that will not open."""
        for match in self._unsaved:
            if self.name_of(match) == name:
                return match
        path = self.folder.path / name
        if path.name != name or "\0" in name or not may_be_game(name):
            return None
        try:
            return self.open_file(path)
        except MissingError:
            return None
        except FileError as error:
            if isinstance(error, UnavailableError):
                self._out_of_reach.add(name)
            if is_game(path):
                self.folder.cope_with(error, name, "A saved game")
            return None

    def latest_unfinished(self) -> Match | None:
        for unsaved in reversed(self._unsaved):
            if not unsaved.state.outcome:
                return unsaved
        found, passed_over = None, set()
        for name in self.shortlist.names():
            match = self.load(name)
            if match and not match.state.outcome:
                found = match
                break
            if match or name not in self._out_of_reach:
                passed_over.add(name)
        if passed_over:
            self.shortlist.drop(passed_over)
        return found

    def name_of(self, match: Match) -> str | None:
        return self._sources.get(match, _Source()).name

    def delete(self, match: Match) -> bool:
        if name := self.name_of(match):
            try:
                self.folder.remove(name)
            except OSError:
                self.folder.tell("The game could not be deleted.")
                return False
            self.shortlist.drop({name})
        self._unsaved = [other for other in self._unsaved if other is not match]
        return True

    def retry(self) -> None:
        self._unsaved = [match for match in self._unsaved if not self._try_writing(match)]

    def forget_unsaved(self) -> None:
        self._unsaved.clear()

    def _holds(self, path: Path) -> bool:
        with suppress(OSError):
            in_folder = path.absolute().parent.samefile(self.folder.path)
            return in_folder and may_be_game(path.name)
        return False

    def _save(self, match: Match) -> None:
        waiting = [other for other in self._unsaved if other is not match]
        if self._try_writing(match):
            self._unsaved = [other for other in waiting if not self._try_writing(other)]
        else:
            self._unsaved = [*waiting, match]
            self.folder.tell_once(NOT_SAVING)

    def _try_writing(self, match: Match) -> bool:
        source, data = self._sources[match], record_bytes(match, self._games)
        try:
            with self.folder.changing():
                forks = self._was_changed_elsewhere(source, data)
                name = (not forks and source.name) or new_name(match.setup.options.game)
                self.folder.write(name, data)
                source.name, source.data = name, data
                if match.state.outcome:
                    self.shortlist.drop({name})
                else:
                    self.shortlist.put_first(name)
        except OSError:
            return False
        if forks:
            self.folder.tell(FORKED)
        return True

    def _was_changed_elsewhere(self, source: _Source, data: bytes) -> bool:
        if source.name is None:
            return False
        try:
            return read_limited(self.folder.path / source.name) not in (source.data, data)
        except FileError as error:
            return not isinstance(error, MissingError)
