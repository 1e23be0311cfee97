"""The saved games and the bin, read a little at a time so that the window never waits."""

import json
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from game.engine.match import Match
from game.engine.tasks import Thinking
from game.language.messages import msg
from game.platform.storage import FileInfo
from game.players.roster import Roster
from game.saves.data_folder import may_be_game
from game.saves.games.bin import deleted_at, empty_old, put_in_bin, take_from_bin
from game.saves.games.in_play import SavedGames
from game.saves.games.index import RESULTS_A_LINE, result_key
from game.saves.games.tallies import Result, Tally, result_from_json, result_of, tally
from game.saves.json_fields import Document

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
        self.share_read = 0.0
        self.tallies: list[Tally] = []
        self._folder = games.folder

    def scan(self) -> Thinking[None]:
        """List the files, after which pages can be read, and then work out the tallies."""
        files = yield from self._list()
        yield
        results: Counter[Result] = Counter()
        summaries = yield from self._summarise(files)
        for number, (stored, _) in enumerate(map(json.loads, summaries), start=1):
            if stored and (result := result_from_json(stored)).game in self._games.games:
                results[result] += 1
            if number % FILES_A_STEP == 0:
                yield
        self.tallies, self.tallied = (yield from tally(results, self._roster)), True

    def read_digests(self) -> Thinking[Iterator[object]]:
        """What each game keeps for the report, or None. `share_read` says how far it has come."""
        summaries = yield from self._summarise((yield from self._list()))
        return (digest for _, digest in map(json.loads, summaries))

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

    def _summarise(self, files: list[FileInfo]) -> Thinking[list[str]]:
        """Each game's result and digest, from the index if there, which is brought up to date.

        They stay as JSON text until used: as lists, they would make the garbage collector stall.
        """
        index = self._folder.index
        stored = yield from index.results()
        summaries: Document = {}
        fresh: Document = {}
        unfinished = []
        for number, file in enumerate(files, start=1):
            self.share_read = number / len(files)
            if (key := result_key(file)) in stored:
                summaries[key] = stored.pop(key)
            else:
                yield
                if not (match := self._games.load(file.name)):
                    self.remove(file.name)
                    continue
                notes = self._games.games[match.setup.options.game].notes
                summaries[key] = fresh[key] = json.dumps(
                    [result_of(match), notes.digest(match)], separators=(",", ":")
                )
            if summaries[key].startswith("[null"):
                unfinished.append(file.name)
            if len(fresh) == RESULTS_A_LINE:  # so that a scan which is cut short is not wasted
                index.add_results(fresh)
                fresh = {}
            if number % FILES_A_STEP == 0:
                yield
        yield
        if stored:  # of files that have changed or gone
            yield from index.replace_results(summaries)
        elif fresh:
            index.add_results(fresh)
        if unfinished:
            yield
            index.add(unfinished)
        yield
        return list(summaries.values())
