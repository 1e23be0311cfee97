"""The saved games and the bin, read a little at a time so that the window never waits."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress

from game.engine.match import Match
from game.engine.tasks import Thinking
from game.language.messages import msg
from game.platform.storage import FileInfo
from game.players.roster import Roster
from game.saves.data_folder import may_be_game
from game.saves.games.bin import deleted_at, empty_old, put_in_bin, take_from_bin
from game.saves.games.in_play import SavedGames
from game.saves.games.index import Summaries, version_of
from game.saves.games.summary import Summary
from game.saves.games.tallies import Result, Tally, result_of, tally

FILES_A_STEP = 150
MATCHES_REMEMBERED = 60

NOT_DELETED = msg("The game could not be deleted.")
NOT_BROUGHT_BACK = msg("The game could not be brought back. It is still in the bin.")


class GameList:
    """File names, of which only those on a page are read."""

    def __init__(self, games: SavedGames) -> None:
        self.names: list[str] = []
        self._games = games
        self._matches: dict[str, Match] = {}  # those shown lately, the latest last

    @property
    def count(self) -> int:
        return len(self.names)

    def page(self, start: int, count: int) -> list[Match]:
        """Files that do not open leave the list, and the games after them move up."""
        matches: list[Match] = []
        while len(matches) < count and start + len(matches) < self.count:
            name = self.names[start + len(matches)]
            if match := self._matches.pop(name, None) or self._games.load(name):
                self._matches[name] = match
                matches.append(match)
            else:
                self.remove(name)
        for name in list(self._matches)[: -max(count, MATCHES_REMEMBERED)]:
            del self._matches[name]
        return matches

    def remove(self, name: str) -> None:
        self._matches.pop(name, None)
        if name in self.names:
            self.names.remove(name)


class PastGames(GameList):
    """After deleting or bringing back a game, drop any scan under way and start another."""

    def __init__(
        self, games: SavedGames, roster: Roster, is_wanted: Callable[[Summary], bool] | None = None
    ) -> None:
        super().__init__(games)
        self._roster, self._is_wanted = roster, is_wanted
        self.bin = GameList(games)
        self.listed = False
        self.tallied = False
        self.share_read = 0.0
        self.tallies: list[Tally] = []
        self._folder = games.folder
        self._latest_date = 0

    def scan(self) -> Thinking[None]:
        """List the games, after which pages can be read, and then work out the tallies."""
        files = yield from self._list()
        if not self._is_wanted:  # then no game need be read to know which are on show
            self.names, self.listed = [file.name for file in files], True
        yield
        results: Counter[Result] = Counter()
        wanted = []
        for number, (name, text) in enumerate((yield from self._summarise(files)).items()):
            summary = Summary.from_text(text)
            if summary.game in self._games.games and (self._is_wanted or bool)(summary):
                wanted.append(name)
                if summary.is_over:
                    results[result_of(summary, self._roster)] += 1
            if number % FILES_A_STEP == 0:
                yield
        self.names, self.listed = wanted, True
        self.tallies, self.tallied = (yield from tally(results)), True

    def read_summaries(self) -> Thinking[Iterator[Summary]]:
        """The last played first. `share_read` says how far it has come."""
        summaries = yield from self._summarise((yield from self._list()))
        self.names = list(summaries)
        return map(Summary.from_text, summaries.values())

    def delete(self, match: Match) -> None:
        self._games.save_all()  # or not all of it could be brought back
        name = self._games.name_of(match)
        with suppress(OSError):
            if name and match not in self._games.unsaved:
                self.bin.names.insert(0, put_in_bin(self._folder, name, self._latest_date))
                self._games.forget(name)
                self.remove(name)
                return
        self._folder.tell(NOT_DELETED)

    def bring_back(self, match: Match) -> None:
        binned = self._games.name_of(match) or ""
        try:
            name = take_from_bin(self._folder, binned, match.setup.options.game)
        except OSError:
            self._folder.tell(NOT_BROUGHT_BACK)
        else:
            self.bin.remove(binned)
            if match.can_go_on:
                self._games.offer_again(name)

    def _list(self) -> Thinking[list[FileInfo]]:
        found, binned = {}, []
        for number, file in enumerate(self._folder.files(), start=1):
            if may_be_game(file.name):
                found[file.name] = file
            elif deleted_at(file.name):
                binned.append(file.name)
            if number % FILES_A_STEP == 0:
                yield
        for name in filter(None, map(self._games.name_of, self._games.unsaved)):
            found[name] = FileInfo(now := time.time_ns(), name, 0, now)
        self.bin.names = yield from empty_old(self._folder, binned)
        files = sorted(found.values(), key=lambda file: file.changed, reverse=True)
        self._latest_date = files[0].changed if files else 0
        return files

    def _summarise(self, files: list[FileInfo]) -> Thinking[dict[str, str]]:
        """By file name. Each comes from the index if it is there, which is brought up to date.

        They stay as text until used: as objects, they would make the garbage collector stall.
        """
        index = Summaries(self._folder)
        stored = yield from index.read()
        summaries: dict[FileInfo, str] = {}
        unfinished = []
        for number, file in enumerate(files, start=1):
            self.share_read = number / len(files)
            if (version := version_of(file)) in stored:
                summaries[file] = stored.pop(version)
            else:
                yield
                if not (match := self._games.load(file.name)):
                    self.remove(file.name)
                    continue
                summaries[file] = Summary.of(match, self._games.games).to_text()
                index.add(version, summaries[file])
                if match.can_go_on:
                    unfinished.append(file.name)
            if number % FILES_A_STEP == 0:
                yield
        yield
        if stored:  # of files that have changed or gone
            yield from index.replace((version_of(file), text) for file, text in summaries.items())
        index.flush()
        if unfinished:
            yield
            self._games.unfinished.add(unfinished)
        yield
        return {file.name: text for file, text in summaries.items()}
