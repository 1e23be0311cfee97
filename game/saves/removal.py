"""Removing one player: their progress, their games, and their name from every other file."""

import json
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from game.engine.match import Match
from game.engine.tasks import Thinking
from game.platform.storage import TEMPORARY_ENDING, FileInfo
from game.players.profile import name_key
from game.players.roster import Roster, seat_key
from game.saves.data_folder import DataFolder, may_be_game, new_name
from game.saves.erasing import BY_PRODUCTS, may_hold_names
from game.saves.games.bin import DELETED_ENDING, deleted_at
from game.saves.games.index import UNFINISHED_FILE, Summaries, Unfinished, version_of
from game.saves.games.summary import Summary
from game.saves.json_fields import Document, NewerFormatError
from game.saves.notes import RecordedGames
from game.saves.people.players import Players
from game.saves.people.progress_files import PROGRESS_ENDING
from game.saves.records import as_date, parse_record, parse_setup, record_bytes
from game.saves.text_files import FileError, MissingError, UnavailableError


@dataclass
class Stake:
    """How many saved games a removal touches, and how many it does not."""

    alone: int = 0  # they go
    shared: int = 0  # they stay, without the player
    namesakes: int = 0  # their name was typed in them, but they are not theirs


class Removal:
    """The player leaves the roster last, so one whose removal fails can be removed again."""

    def __init__(self, folder: DataFolder, games: RecordedGames, players: Players, id: str) -> None:
        self._folder, self._games, self._players = folder, games, players
        self._roster, self._id = players.roster, id
        self._ids = self._roster.ids_of(id)
        self._names = _spellings(self._roster, id)
        self._is_clean = True

    def count(self) -> Thinking[Stake]:
        """It changes nothing."""
        stake, names = Stake(), set(map(name_key, self._roster.names_of(self._id)))
        for file in self._folder.files():
            yield
            if not (may_be_game(file.name) or deleted_at(file.name)):
                continue
            with suppress(FileError):
                if match := self._their_game(file):
                    match.vacate(self._roster.seats_of(self._id, match))
                    stake.alone += match.setup.is_deserted
                    stake.shared += not match.setup.is_deserted
                else:
                    seats = parse_setup(self._folder.read(file.name), self._games).seats
                    stake.namesakes += any(
                        name_key(s.name) in names for s in seats if not s.player_id
                    )
        return stake

    def run(self) -> Thinking[bool]:
        """False if a file that may hold their name could not be read or changed."""
        summaries = yield from Summaries(self._folder).read()  # the sweep removes their file
        seen = yield from self._sweep(set())
        if self._is_clean:
            self._players.remove(self._ids)
            # Until just now, another running copy could write them.
            seen = yield from self._sweep(seen)
            yield from self._index_others(summaries, seen)
        return self._is_clean and not self._players.has_unsaved

    def _index_others(self, summaries: Document, files: set[FileInfo]) -> Thinking[None]:
        """Or the next report would have to replay everybody else's games."""
        index = Summaries(self._folder)
        for version in map(version_of, files):
            yield
            text = summaries.get(version)
            if text and not self._roster.may_sit_at(self._id, Summary.from_text(text).seats):
                index.add(version, text)
        index.flush()

    def _sweep(self, done: set[FileInfo]) -> Thinking[set[FileInfo]]:
        files, games, given = set(), list[FileInfo](), list[str]()
        try:
            for file in self._folder.storage.listing():
                files.add(file)
                yield
        except OSError:
            self._is_clean = False
        for file in files - done:
            yield
            self._attempt(lambda file: self._look_at(file, games, given), file)
        if given:  # first, since the games will no longer say whose they were
            self._players.mark_removed(given)
        for file in games:
            yield
            self._attempt(self._leave_game, file)
        return files

    def _attempt(self, action: Callable[[FileInfo], None], file: FileInfo) -> None:
        try:
            action(file)
        except (OSError, FileError) as error:
            self._is_clean &= isinstance(error, MissingError)

    def _look_at(self, file: FileInfo, games: list[FileInfo], given: list[str]) -> None:
        name, folder = file.name, self._folder
        if name == UNFINISHED_FILE or not may_hold_names(folder, name):
            return
        is_progress = PROGRESS_ENDING in name and name.partition(".")[0] in self._ids
        if is_progress or name.startswith(BY_PRODUCTS) or name.endswith(TEMPORARY_ENDING):
            folder.remove(name)
        elif may_be_game(name) or deleted_at(name):
            self._look_at_game(file, games, given)
        elif PROGRESS_ENDING not in name:
            self._blot_out(name)

    def _look_at_game(self, file: FileInfo, games: list[FileInfo], given: list[str]) -> None:
        try:
            if match := self._their_game(file):
                games.append(file)
                given += [
                    seat_key(match.key, player)
                    for player in self._roster.seats_of(self._id, match)
                    if match.setup.seat(player).player_id not in self._ids
                ]
        except UnavailableError:
            raise
        except NewerFormatError:  # not ours to change
            data = self._folder.read(file.name)
            self._is_clean &= _without(self._names, data) == data
        except FileError:
            self._blot_out(file.name)

    def _their_game(self, file: FileInfo) -> Match | None:
        data = self._folder.read(file.name)
        if not self._roster.may_sit_at(self._id, parse_setup(data, self._games).seats):
            return None
        match = parse_record(data, self._games, as_date(file.changed))
        return match if self._roster.seats_of(self._id, match) else None

    def _leave_game(self, file: FileInfo) -> None:
        folder, name = self._folder, file.name
        if not (match := self._their_game(file)):
            return
        match.vacate(self._roster.seats_of(self._id, match))
        if not folder.has_our_name(name):  # one given by hand may be the child's
            in_bin = f".{deleted_at(name)}{DELETED_ENDING}" if deleted_at(name) else ""
            name = new_name(match.setup.options.game) + in_bin
        with folder.locked():
            if not match.setup.is_deserted:
                folder.write(name, record_bytes(match, self._games), changed=file.changed)
            if match.setup.is_deserted or name != file.name:
                folder.remove(file.name)
                Unfinished(folder).drop({file.name})

    def _blot_out(self, name: str) -> None:
        """A damaged file may yet be mended for another child, so only the names go."""
        try:
            data = self._folder.read(name)
        except FileError as error:
            if isinstance(error, UnavailableError):
                raise
            return  # too large to be one of ours
        if (blotted := _without(self._names, data)) != data:
            self._folder.write(name, blotted)


def _spellings(roster: Roster, id: str) -> set[str]:
    """Each of the player's names, as JSON may hold it."""
    names = {unicodedata.normalize("NFC", name) for name in roster.names_of(id)}
    return {json.dumps(name, ensure_ascii=each)[1:-1] for name in names for each in (False, True)}


def _without(names: set[str], data: bytes) -> bytes:
    """Damage misleads any guess at the encoding, so the names are looked for in each."""
    any_name = "|".join(map(re.escape, sorted(names)))
    whole = re.compile(rf'(?<=[":]) *({any_name}) *(?="|$)', re.IGNORECASE)
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "cp1252"):
        with suppress(UnicodeError):
            text = unicodedata.normalize("NFC", data.decode(encoding, "surrogateescape"))
            if (blotted := _without_cut_name(names, whole.sub("", text))) != text:
                data = blotted.encode(encoding, "surrogateescape")
    return data


def _without_cut_name(names: set[str], text: str) -> str:
    """A file may end in the middle of a name, or even of one of its letters."""
    start, quote, end = text.rpartition('"')
    begun = re.sub("[\udc80-\udcff]", "", end).strip().casefold()
    is_cut = quote and begun and any(name.casefold().startswith(begun) for name in names)
    return start + quote if is_cut else text
