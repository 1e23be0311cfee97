"""The list of saved games, read a little at a time so that the window never waits for it."""

from collections import Counter

from game.engine.match import Match
from game.engine.tasks import Thinking
from game.saves.game_files import GameFile, game_files
from game.saves.result_cache import ResultCache
from game.saves.saved_games import SavedGames
from game.saves.tallies import Result, Tally, result_of, tally

FILES_A_STEP = 150
MATCHES_REMEMBERED = 60
RESULTS_A_SAVE = 500  # so that a first scan which is cut short is not wasted


class PastGames:
    def __init__(self, games: SavedGames) -> None:
        self.listed = False
        self.tallied = False
        self.tallies: list[Tally] = []
        self._games = games
        self._files: list[GameFile] = []  # the last played first
        self._matches: dict[str, Match] = {}  # those shown lately, the latest last
        self._results: dict[str, Result] = {}
        self._result_counts: Counter[Result] = Counter()
        self._deleted: set[str] = set()  # so that a scan under way does not count them

    @property
    def count(self) -> int:
        return len(self._files)

    def scan(self) -> Thinking[None]:
        """List the files, after which pages can be read, and then work out the tallies."""
        yield from self._list()
        yield
        yield from self._tally()

    def page(self, start: int, count: int) -> list[Match]:
        """Files that do not open leave the list, and the games after them move up."""
        matches: list[Match] = []
        while len(matches) < count and start + len(matches) < self.count:
            name = self._files[start + len(matches)].name
            if match := self._matches.pop(name, None) or self._games.load(name):
                self._matches[name] = match
                matches.append(match)
            else:
                del self._files[start + len(matches)]
        for name in list(self._matches)[: -max(count, MATCHES_REMEMBERED)]:
            del self._matches[name]
        return matches

    def delete(self, match: Match) -> None:
        name = self._games.name_of(match)
        if not self._games.delete(match) or name is None:
            return
        self._files = [file for file in self._files if file.name != name]
        self._matches.pop(name, None)
        self._deleted.add(name)
        if result := self._results.pop(name, None):
            self._result_counts[result] -= 1
            if self.tallied:
                self.tallies = tally(self._result_counts)

    def _list(self) -> Thinking[None]:
        files = []
        for file in game_files(self._games.folder):
            files.append(file)
            if len(files) % FILES_A_STEP == 0:
                yield
        files.sort(key=lambda file: file.changed, reverse=True)
        self._files, self._matches, self.listed = files, {}, True

    def _tally(self) -> Thinking[None]:
        self._results, self._result_counts, self.tallied = {}, Counter(), False
        cache = ResultCache(self._games.folder)
        yield from cache.load()
        unfinished = []
        for number, file in enumerate(list(self._files), start=1):
            try:
                result = cache.get(file)
            except KeyError:
                yield
                if not (match := self._games.load(file.name)):
                    self._unlist(file)
                    continue
                cache.put(file, result := result_of(match))
            if result is None:
                unfinished.append(file.name)
            elif file.name not in self._deleted:
                self._results[file.name] = result
                self._result_counts[result] += 1
            if cache.unsaved_count == RESULTS_A_SAVE:
                cache.save()
            if number % FILES_A_STEP == 0:
                yield
        yield
        cache.finish()
        if unfinished:
            yield
            self._games.shortlist.add(unfinished)
        yield
        self.tallies, self.tallied = tally(self._result_counts), True

    def _unlist(self, file: GameFile) -> None:
        if file in self._files:
            self._files.remove(file)
