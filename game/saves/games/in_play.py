"""Keeping each match in step with its file."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from heapq import nlargest
from operator import attrgetter
from pathlib import Path
from weakref import WeakKeyDictionary

from game.engine.match import Match
from game.engine.setup import Setup
from game.engine.tasks import Thinking
from game.language.messages import msg
from game.players.roster import Roster
from game.rules.core import Player
from game.saves.data_folder import DataFolder, may_be_game, new_name
from game.saves.games.index import Summaries, Unfinished
from game.saves.games.summary import Summary
from game.saves.notes import RecordedGames
from game.saves.records import as_date, file_date, parse_record, parse_setup, record_bytes
from game.saves.text_files import FileError, MissingError, UnavailableError, read_limited

FORKED = msg("This game was also changed somewhere else. Both are kept in Past games.")
ERASED = msg("This game or its player has been erased, so it is no longer saved.")
NEWCOMERS = 50  # how many files get a look, in case they were put in the folder by hand
CLOCK_SLACK = 10**10  # nanoseconds by which a drive's dates may run ahead


@dataclass
class _Source:
    """A match's file."""

    erasures: int  # the roster's count of them, when the match was opened
    name: str | None = None  # None until the match belongs in the data folder
    revision: int | None = None  # the match's, when it was read or last sent to be saved
    versions: list[int] = field(default_factory=list)  # a hash of each that we saw, in order
    is_kept: bool = False
    needs_summary: bool = False  # it has been written since the index last heard of it


class SavedGames:
    def __init__(
        self, folder: DataFolder, games: RecordedGames, roster: Callable[[], Roster]
    ) -> None:
        self.folder = folder
        self.games = games
        self.unfinished = Unfinished(folder)
        self._roster = roster
        self.unsaved: list[Match] = []  # those whose last save failed, the last played last
        self._played_last: Match | None = None
        self._is_in_play = False
        self._sources: WeakKeyDictionary[Match, _Source] = WeakKeyDictionary()

    def keep(self, match: Match) -> None:
        self.save_changes()
        self._summarise_written()
        self._sources.setdefault(match, _Source(self._roster().erasures)).is_kept = True
        self._played_last, self._is_in_play = match, True
        self._offer_first()
        self.save_all()

    def put_away(self) -> None:
        self.save_all()
        self._summarise_written()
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
            self.unfinished.add([name])
        else:
            self.unfinished.put_first(name)

    def name_of(self, match: Match) -> str | None:
        return source.name if (source := self._sources.get(match)) else None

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
        is_idle = self._is_in_play and match not in self.unsaved
        if match and is_idle and (self._removed_from(match) or self._is_lost(match)):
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

    def latest_unfinished(
        self, is_wanted: Callable[[Match], bool] = bool, may_be: Callable[[Setup], bool] = bool
    ) -> Match | None:
        """`may_be` rules games out by their setup, which is far quicker to read."""
        if self.unsaved:  # then the folder does not know the latest
            for match in (self._played_last, *reversed(self.unsaved)):
                if match and match.can_go_on and is_wanted(match):
                    return match
        found, passed_over = None, set()
        for name in self.unfinished.names():
            with suppress(UnavailableError):  # perhaps not for long, so it keeps its place
                if not self._has_setup(name, may_be):
                    continue
                if not (match := self._load(name)) or not match.can_go_on:
                    passed_over.add(name)
                elif is_wanted(match):
                    found = match
                    break
        if passed_over:
            self.unfinished.drop(passed_over)
        return found

    def find_newcomers(self) -> Thinking[None]:
        """Unfinished games that were put in the folder by hand go after those played here."""
        files = []
        for file in self.folder.files():
            if may_be_game(file.name):
                files.append(file)
            yield
        known, now = set(self.unfinished.names()), time.time_ns() + CLOCK_SLACK
        latest = {*nlargest(NEWCOMERS, files), *nlargest(NEWCOMERS, files, attrgetter("arrived"))}
        found = []
        for file in sorted(latest, key=lambda file: (file.changed <= now, file), reverse=True):
            match = None if file.name in known else self.load(file.name)
            if match and match.can_go_on:
                found.append(file.name)
            yield
        if found:
            self.unfinished.add(found)

    def _has_setup(self, name: str, is_wanted: Callable[[Setup], bool]) -> bool:
        try:
            return is_wanted(parse_setup(self.folder.read(name), self.games))
        except FileError:
            return True  # loading it deals with the fault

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
        self._sources[match] = _Source(self._roster().erasures, name, match.revision, [hash(data)])
        return match

    def _write_unsaved(self, afresh: bool = False) -> None:
        self.unsaved = [match for match in self.unsaved if not self._write(match, afresh)]

    def _offer_first(self) -> None:
        match = self._played_last
        if match and match.can_go_on and (name := self.name_of(match)):
            self.unfinished.put_first(name)

    def _write(self, match: Match, afresh: bool) -> bool:
        source, game = self._sources[match], match.setup.options.game
        name = source.name = source.name or new_name(game)
        try:
            with self.folder.locked():
                if not self._outlives_removals(match):
                    return True
                data = record_bytes(match, self.games)
                if forks := afresh or self._version(name) not in (
                    None,
                    hash(data),
                    *source.versions,
                ):
                    name = new_name(game)
                self.folder.write(name, data)
                if match.can_go_on:
                    self.unfinished.put_first(name)
                else:
                    self.unfinished.drop({name})
        except (OSError, UnavailableError):
            return False
        source.name = name
        source.versions.append(hash(data))
        source.needs_summary = True
        if forks:
            self.folder.tell(FORKED)
        return True

    def _summarise_written(self) -> None:
        """Once a game is left, and not at each move, which would fill the index with old lines."""
        index = Summaries(self.folder)
        for match, source in list(self._sources.items()):
            name, is_saved = source.name, source.is_kept and match not in self.unsaved
            if name and is_saved and source.needs_summary:
                source.needs_summary = False
                with suppress(UnavailableError), self.folder.locked():
                    if self._version(name) == source.versions[-1]:  # or another copy changed it
                        index.note(name, Summary.of(match, self.games))
                        index.flush()

    def _outlives_removals(self, match: Match) -> bool:
        """Take out whoever another running copy has removed. False if the game went with them."""
        source, removed = self._sources[match], self._removed_from(match)
        match.vacate(removed)
        source.revision = match.revision
        is_erased = source.erasures != self._roster().erasures
        if not is_erased and not (removed and match.setup.is_deserted):
            return True
        source.is_kept = False
        self._played_last = None if self._played_last is match else self._played_last
        self.folder.tell(ERASED)
        return False

    def _removed_from(self, match: Match) -> list[Player]:
        return self._roster().removed_seats(match.key, match.setup.seats)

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
