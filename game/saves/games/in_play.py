"""Keeping each match in step with its file."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from weakref import WeakKeyDictionary

from game.engine.match import Match
from game.language.messages import msg
from game.platform.storage import FileInfo
from game.saves.data_folder import DataFolder, may_be_game, new_name
from game.saves.notes import RecordedGames
from game.saves.records import as_date, file_date, parse_record, record_bytes
from game.saves.text_files import FileError, MissingError, UnavailableError, read_limited

FORKED = msg("This game was also changed somewhere else. Both are kept in Past games.")


@dataclass
class _Source:
    """A match's file."""

    name: str | None = None  # None until the match belongs in the data folder
    revision: int | None = None  # the match's, when it was read or last sent to be saved
    versions: list[int] = field(default_factory=list)  # a hash of each that we saw, in order
    is_kept: bool = False


class SavedGames:
    def __init__(self, folder: DataFolder, games: RecordedGames) -> None:
        self.folder = folder
        self.games = games
        self.unsaved: list[Match] = []  # those whose last save failed, the last played last
        self._played_last: Match | None = None
        self._is_in_play = False
        self._sources: WeakKeyDictionary[Match, _Source] = WeakKeyDictionary()

    def keep(self, match: Match) -> None:
        self.save_changes()
        self._sources.setdefault(match, _Source()).is_kept = True
        self._played_last, self._is_in_play = match, True
        self._offer_first()
        self.save_all()

    def put_away(self) -> None:
        self.save_all()
        self._is_in_play = False

    def forget(self, name: str | None = None) -> None:
        """Stop saving the game in one file, or every game."""
        for match, source in self._sources.items():
            if name in (None, source.name):
                source.is_kept = False
                self._played_last = None if self._played_last is match else self._played_last
        self.unsaved = [match for match in self.unsaved if self._sources[match].is_kept]

    def offer_again(self, name: str) -> None:
        """A game is back in the folder: "Continue" offers it, unless another was played since."""
        info, latest = self.folder.storage.info, self.latest_unfinished()
        ours, other = info(name), latest and info(self.name_of(latest) or "")
        if ours and other and other.changed > ours.changed:
            self.folder.index.add([name])
        else:
            self.folder.index.put_first(name)

    def name_of(self, match: Match) -> str | None:
        return self._sources.get(match, _Source()).name

    def save_changes(self) -> None:
        for match, source in list(self._sources.items()):
            if source.is_kept and source.revision != match.revision:
                source.revision = match.revision
                self.unsaved = [*(other for other in self.unsaved if other is not match), match]
                self._write_unsaved()

    def save_all(self) -> None:
        """Also try again what failed, and see that the game in play still has its file."""
        self.save_changes()
        match = self._played_last
        if match and self._is_in_play and match not in self.unsaved and self._is_lost(match):
            self.unsaved.append(match)
        if self.unsaved:
            self._write_unsaved()
            self._offer_first()  # a game that is saved late was not played last

    def rescue(self) -> None:
        """The last chance: a second file is better than none, if a game's own is held."""
        self._write_unsaved(afresh=True)

    def open_file(self, path: Path) -> Match:
        data, name = read_limited(path), self.folder.storage.name_of(path)
        if waiting := self._unsaved_named(name):
            return waiting
        match = parse_record(data, self.games, file_date(path))
        return self._opened(match, name if name and may_be_game(name) else None, data)

    def load(self, name: str) -> Match | None:
        """A game in the folder, or None, with a notice if it is a game that will not open."""
        try:
            return self._load(name)
        except UnavailableError:
            return None

    def latest_unfinished(self, is_wanted: Callable[[Match], bool] = bool) -> Match | None:
        if self.unsaved:  # then the folder does not know the latest
            for match in (self._played_last, *reversed(self.unsaved)):
                if match and not match.state.outcome and is_wanted(match):
                    return match
        found, passed_over = None, set()
        for name in self.folder.index.unfinished(self._files):
            with suppress(UnavailableError):  # perhaps not for long, so it keeps its place
                if not (match := self._load(name)) or match.state.outcome:
                    passed_over.add(name)
                elif is_wanted(match):
                    found = match
                    break
        if passed_over:
            self.folder.index.drop(passed_over)
        return found

    def _files(self) -> Iterator[FileInfo]:
        return (file for file in self.folder.files() if may_be_game(file.name))

    def _unsaved_named(self, name: str | None) -> Match | None:
        return next((match for match in self.unsaved if self.name_of(match) == name), None)

    def _load(self, name: str) -> Match | None:
        if waiting := self._unsaved_named(name):
            return waiting
        try:
            data, info = self.folder.read(name), self.folder.storage.info(name)
            date = as_date(info.changed) if info else None
            return self._opened(parse_record(data, self.games, date), name, data)
        except MissingError:
            return None
        except FileError as error:
            if self.folder.is_game(name):
                self.folder.cope_with(error, name)
            if isinstance(error, UnavailableError):
                raise
            return None

    def _opened(self, match: Match, name: str | None, data: bytes) -> Match:
        self._sources[match] = _Source(name, match.revision, [hash(data)])
        return match

    def _write_unsaved(self, afresh: bool = False) -> None:
        self.unsaved = [match for match in self.unsaved if not self._write(match, afresh)]

    def _offer_first(self) -> None:
        match = self._played_last
        if match and not match.state.outcome and (name := self.name_of(match)):
            self.folder.index.put_first(name)

    def _write(self, match: Match, afresh: bool) -> bool:
        source, data = self._sources[match], record_bytes(match, self.games)
        game, index = match.setup.options.game, self.folder.index
        name = source.name = source.name or new_name(game)
        try:
            with index.changing():
                if forks := afresh or self._version(name) not in (
                    None,
                    hash(data),
                    *source.versions,
                ):
                    name = new_name(game)
                self.folder.write(name, data)
                if match.state.outcome:
                    index.drop({name})
                else:
                    index.put_first(name)
        except (OSError, UnavailableError):
            return False
        source.name = name
        source.versions.append(hash(data))
        if forks:
            self.folder.tell(FORKED)
        return True

    def _version(self, name: str) -> int | None:
        """None if there is no file. Raises UnavailableError if the system will not show it."""
        try:
            return hash(self.folder.read(name))
        except MissingError:
            return None
        except UnavailableError:
            raise
        except FileError:
            return 0  # too large to be ours

    def _is_lost(self, match: Match) -> bool:
        """Whether its file is gone, spoilt or an older copy, and not just played on elsewhere."""
        source = self._sources[match]
        if source.name is None:
            return False
        try:
            data = self.folder.read(source.name)
            if hash(data) in source.versions:
                return hash(data) != source.versions[-1]
            parse_record(data, self.games)
        except FileError as error:
            return isinstance(error, MissingError) or not isinstance(error, UnavailableError)
        return False
