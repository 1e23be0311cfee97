"""Removing one player: their progress, their games, and their name from every other file."""

import json
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from game.engine.setup import Seat
from game.engine.tasks import Thinking
from game.platform.storage import TEMPORARY_ENDING, FileInfo
from game.players.roster import Roster
from game.saves.data_folder import DataFolder, may_be_game, new_name
from game.saves.erasing import BY_PRODUCTS, may_hold_names
from game.saves.games.bin import DELETED_ENDING, deleted_at
from game.saves.games.index import INDEX_FILE
from game.saves.json_fields import NewerFormatError
from game.saves.moving.copies import Copy, without_players
from game.saves.notes import RecordedGames
from game.saves.people.players import PROGRESS_ENDING, Players
from game.saves.records import as_date, parse_record, parse_setup, record_bytes
from game.saves.text_files import FileError, MissingError, UnavailableError


class Removal:
    """The player leaves the roster last, so one whose removal fails can be removed again."""

    def __init__(self, folder: DataFolder, games: RecordedGames, players: Players, id: str) -> None:
        self._folder, self._games, self._players = folder, games, players
        self._roster = players.roster
        self._ids = self._roster.ids_of(id)
        self._names = _name_pattern(self._roster, id)
        self._is_clean = True

    def is_theirs(self, seat: Seat) -> bool:
        owner = self._roster.owner(seat)
        return owner is not None and owner.id in self._ids

    def run(self) -> Thinking[bool]:
        """False if a file that may hold their name could not be read or changed."""
        files, games, seat_keys = [], list[FileInfo](), list[str]()
        try:
            for file in self._folder.storage.listing():
                files.append(file)
                yield
        except OSError:
            return False
        for file in files:
            yield
            self._attempt(lambda file: self._look_at(file, games, seat_keys), file)
        if seat_keys:  # first, since the games will no longer say whose they were
            self._players.mark_removed(seat_keys)
        for file in games:
            yield
            self._attempt(self._leave_game, file)
        self._is_clean &= self._folder.index.forget_results()
        if self._is_clean:
            self._players.remove(self._ids)
        return self._is_clean and not self._players.has_unsaved

    def _attempt(self, action: Callable[[FileInfo], None], file: FileInfo) -> None:
        try:
            action(file)
        except (OSError, FileError) as error:
            self._is_clean &= isinstance(error, MissingError)

    def _look_at(self, file: FileInfo, games: list[FileInfo], seat_keys: list[str]) -> None:
        name, folder = file.name, self._folder
        if name == INDEX_FILE or not may_hold_names(folder, name):
            return
        is_progress = name.partition(PROGRESS_ENDING)[0] in self._ids
        if is_progress or name.startswith(BY_PRODUCTS) or name.endswith(TEMPORARY_ENDING):
            with folder.index.changing():
                folder.storage.remove(name)
        elif may_be_game(name) or deleted_at(name):
            self._look_at_game(file, games, seat_keys)
        elif PROGRESS_ENDING not in name:
            self._blot_out(name)

    def _look_at_game(self, file: FileInfo, games: list[FileInfo], seat_keys: list[str]) -> None:
        data = self._folder.read(file.name)
        try:
            seats = parse_setup(data, self._games).seats
            if any(map(self.is_theirs, seats)):
                copy = Copy.of(parse_record(data, self._games, as_date(file.changed)), self._games)
                games.append(file)
                seat_keys += [
                    copy.seat_key(player)
                    for player, seat in enumerate(seats, start=1)
                    if self.is_theirs(seat) and seat.player_id not in self._ids
                ]
        except NewerFormatError:  # not ours to change
            self._is_clean &= _without(self._names, data) == data
        except FileError:
            self._blot_out(file.name)

    def _leave_game(self, file: FileInfo) -> None:
        folder, name = self._folder, file.name
        match = parse_record(folder.read(name), self._games, as_date(file.changed))
        seats = enumerate(match.setup.seats, start=1)
        left = without_players(match, [player for player, seat in seats if self.is_theirs(seat)])
        if not folder.has_our_name(name):  # one given by hand may be the child's
            in_bin = f".{deleted_at(name)}{DELETED_ENDING}" if deleted_at(name) else ""
            name = new_name(match.setup.options.game) + in_bin
        with folder.index.changing():
            if left:
                folder.write(name, record_bytes(left, self._games), changed=file.changed)
            if not left or name != file.name:
                folder.storage.remove(file.name)
                folder.index.drop({file.name})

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


def _name_pattern(roster: Roster, id: str) -> re.Pattern[str]:
    """Any of the player's names as the end of a JSON string, or cut short by the file's end."""
    names = {unicodedata.normalize("NFC", name) for name in roster.names_of(id)}
    spellings = {
        json.dumps(name, ensure_ascii=each)[1:-1] for name in names for each in (False, True)
    }
    any_name = "|".join(map(re.escape, sorted(spellings)))
    return re.compile(rf'(?<=[":]) *({any_name}) *(?="|$)', re.IGNORECASE)


def _without(names: re.Pattern[str], data: bytes) -> bytes:
    """Damage misleads any guess at the encoding, so the names are looked for in each."""
    for encoding in ("utf-8", "utf-16-le", "utf-16-be", "cp1252"):
        with suppress(UnicodeError):
            text = unicodedata.normalize("NFC", data.decode(encoding, "surrogateescape"))
            if names.search(text):
                data = names.sub("", text).encode(encoding, "surrogateescape")
    return data
