"""The games in this data folder. The index vouches for those that were checked before."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable
from contextlib import suppress
from typing import NamedTuple

from game.engine.tasks import Thinking
from game.language.messages import Text
from game.platform.storage import FileInfo
from game.saves.data_folder import may_be_game
from game.saves.games.bin import deleted_at
from game.saves.games.in_play import SavedGames
from game.saves.games.index import Summaries, version_of
from game.saves.games.summary import Summary
from game.saves.records import as_date, parse_record
from game.saves.text_files import FileError, MissingError, UnavailableError
from game.saves.transfer.copies import Copy, Known, fingerprint, own_line


class Held(NamedTuple):
    file: FileInfo
    summary: Summary
    summary_text: str


class Holdings:
    def __init__(self, saved: SavedGames) -> None:
        self.faults: list[tuple[str, Text]] = []  # files that were passed over, and why
        self._saved, self._folder, self._games = saved, saved.folder, saved.games

    def visit(self, use: Callable[[Held], object]) -> Thinking[None]:
        """Each game, in the bin too. `use` may raise FileError."""
        index = Summaries(self._folder)
        stored = yield from index.read()
        for file in self._folder.files():
            yield
            try:
                if may_be_game(file.name) or deleted_at(file.name):
                    text = stored.pop(version_of(file), None) or self._summarise(file, index)
                    use(Held(file, Summary.from_text(text), text))
            except FileError as error:
                self._note_fault(file.name, error)
        index.flush()

    def known(self) -> Thinking[Known]:
        known: Known = {}

        def note(held: Held) -> None:
            known[fingerprint(self.copy_of(held).data)] = held.summary.key

        yield from self.visit(note)
        return known

    def names_of(self, keys: Container[str]) -> Thinking[dict[str, list[str]]]:
        """The files of these games, by key."""
        found = defaultdict(list)

        def note(held: Held) -> None:
            if held.summary.key in keys:
                found[held.summary.key].append(held.file.name)

        yield from self.visit(note)
        return found

    def copy_of(self, held: Held) -> Copy:
        """With the file's own words, if they will do. Raises FileError."""
        if line := own_line(self._folder.read(held.file.name)):
            return Copy(held.summary.key, held.summary_text, line)
        return self._replay(held.file.name)

    def replayed(self, names: Iterable[str]) -> dict[str, Copy]:
        """Those that open, as this version writes them, which is how merging gives them."""
        copies = {}
        for name in names:
            with suppress(FileError):
                copies[name] = self._replay(name)
        return copies

    def _replay(self, name: str) -> Copy:
        data, file = self._folder.read(name), self._folder.storage.info(name)
        date = as_date(file.changed) if file else None
        return Copy.of(parse_record(data, self._games, date), self._games)

    def _summarise(self, file: FileInfo, index: Summaries) -> str:
        copy = Copy.read(self._folder.read(file.name), self._games, as_date(file.changed))
        if may_be_game(file.name):  # the index leaves out the bin
            index.add(version_of(file), copy.summary_text)
            if copy.summary.can_go_on:
                self._saved.unfinished.add([file.name])
        return copy.summary_text

    def _note_fault(self, name: str, error: FileError) -> None:
        with suppress(UnavailableError):
            is_there = may_be_game(name) and not isinstance(error, MissingError)
            if is_there and self._folder.is_game(name):
                self.faults.append((name, error.message))
