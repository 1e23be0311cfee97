"""The saved games and the bin, read a little at a time so that the window never waits."""

import time
from collections import Counter
from contextlib import suppress

from game.engine.match import Match
from game.engine.tasks import Thinking
from game.language.messages import msg
from game.platform.storage import FileInfo
from game.players.roster import Roster
from game.saves.bin import deleted_at, empty_old, put_in_bin, take_from_bin
from game.saves.data_folder import may_be_game
from game.saves.index import RESULTS_A_LINE, result_key
from game.saves.json_fields import Document
from game.saves.saved_games import SavedGames
from game.saves.tallies import Result, Tally, result_from_json, result_of, tally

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

    def __init__(self, games: SavedGames, roster: Roster) -> None:
        super().__init__(games)
        self._roster = roster
        self.bin = GameList(games)
        self.listed = False
        self.tallied = False
        self.tallies: list[Tally] = []
        self._folder = games.folder

    def scan(self) -> Thinking[None]:
        """List the files, after which pages can be read, and then work out the tallies."""
        files = yield from self._list()
        yield
        results = yield from self._count_results(files)
        self.tallies, self.tallied = (yield from tally(results, self._roster)), True

    def delete(self, match: Match) -> None:
        self._games.save_all()  # or not all of it could be brought back
        name = self._games.name_of(match)
        with suppress(OSError):
            if name and match not in self._games.unsaved:
                self.bin.names.insert(0, put_in_bin(self._folder, name))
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
            if not match.state.outcome:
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
        self.names, self.listed = [file.name for file in files], True
        return files

    def _count_results(self, files: list[FileInfo]) -> Thinking[Counter[Result]]:
        """Each game's result, from the index if it is there, and the index brought up to date."""
        index = self._folder.index
        stored = yield from index.results()
        counts: Counter[Result] = Counter()
        results: Document = {}
        fresh: Document = {}
        unfinished = []
        for number, file in enumerate(files, start=1):
            if (key := result_key(file)) in stored:
                results[key] = stored[key]
            else:
                yield
                if not (match := self._games.load(file.name)):
                    self.remove(file.name)
                    continue
                results[key] = fresh[key] = result_of(match)
            if results[key] is None:
                unfinished.append(file.name)
            elif (result := result_from_json(results[key])).game in self._games.games:
                counts[result] += 1
            if len(fresh) == RESULTS_A_LINE:  # so that a scan which is cut short is not wasted
                index.add_results(fresh)
                fresh = {}
            if number % FILES_A_STEP == 0:
                yield
        yield
        if results.keys() != stored.keys():
            yield from index.replace_results(results)
        if unfinished:
            yield
            index.add(unfinished)
        yield
        return counts
