"""Players, progress and games on their way between computers: an export, or a data folder."""

import json
import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial, reduce
from itertools import chain
from operator import or_
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.engine.setup import Seat
from game.engine.tasks import Thinking
from game.language.messages import Text, msg
from game.players.progress import Progress
from game.players.roster import Roster
from game.rules.core import described
from game.rules.grid import Board, board_rows
from game.saves import json_fields
from game.saves.data_folder import has_our_name, looks_like_game, may_be_game
from game.saves.games.summary import Summary
from game.saves.json_fields import (
    NEWEST_FORMAT,
    TOO_MANY_VALUES,
    Document,
    is_too_large,
    parse_document,
)
from game.saves.notes import RecordedGames
from game.saves.people.old_names import OldNames, goes_by_names
from game.saves.people.player_json import (
    ENTRIES_A_PART,
    PLAYER_ID,
    checked_id,
    progress_from_json,
    progress_to_json,
    roster_from_json,
)
from game.saves.people.players import ROSTER_FILE
from game.saves.people.progress_files import whose_progress
from game.saves.preferences import boards_beyond, boards_from_json
from game.saves.records import file_date, parse_setup
from game.saves.text_files import (
    LARGE_LIMIT,
    SIZE_LIMIT,
    FileError,
    read_limited,
    too_large,
    unavailable,
)
from game.saves.transfer.allowance import Allowance
from game.saves.transfer.copies import Copies, Copy, Known, fingerprint, one_line
from game.saves.transfer.shelf import Shelf

EXPORT_ENDING = ".rollplayers"
EXPORT_LIMIT = 128 * SIZE_LIMIT
EXPORT_MARK = "roll-and-claim players"
GUEST = "guest"  # stands for a player's id, beside the progress of a family's guest
CUT_SHORT = msg("The file is not whole. Export it again, or copy it again.")


class Contents(NamedTuple):
    players: int = 0
    games: int = 0
    stars: int = 0
    sums: int = 0  # answered outside a game, as in Practice
    boards: int = 0


@dataclass
class Bundle:
    """Its games and progress are on shelves, so whatever fills one may raise NoRoomError."""

    games: Copies
    roster: Roster = field(default_factory=Roster)
    progress: Shelf[Progress] = field(default_factory=Shelf)  # by player id
    faults: list[tuple[str, Text]] = field(default_factory=list)  # files left out, and why
    passed_over: set[str] = field(default_factory=set)  # the keys of games that were known
    boards: dict[str, Board] = field(default_factory=dict)
    guest_table: str = ""
    guest_cards: str = ""

    @property
    def contents(self) -> Contents:
        stars = sums = 0
        for ids in [*(self.roster.ids_of(player.id) for player in self.roster.profiles), [GUEST]]:
            own = reduce(or_, (self.progress.get(id, Progress()) for id in ids))
            stars, sums = stars + own.stars, sums + own.sums
        games = len(self.games) + sum(key not in self.games for key in self.passed_over)
        return Contents(len(self.roster.profiles), games, stars, sums, len(self.boards))

    def add_progress(self, id: str, more: Progress) -> None:
        self.progress[id] = self.progress[id] | more if id in self.progress else more


class Intake:
    """Several sources, read into one bundle. No record is replayed twice, or if it is `known`."""

    def __init__(self, games: RecordedGames, known: Known) -> None:
        self.bundle = Bundle(Copies(games))
        self.rosters: list[Roster] = []  # one for each source that was taken
        self._games, self._known = games, known

    def read(self, path: Path) -> Thinking[None]:
        """A source that will not open is left out whole, and is among the bundle's faults."""
        try:
            source = yield from read_source(path, self._games, self._known)
            self.rosters.append(source.roster)
            yield from self._absorb(source)
        except FileError as error:
            self.bundle.faults.append((path.name, error.message))

    def _absorb(self, source: Bundle) -> Thinking[None]:
        bundle = self.bundle
        bundle.roster |= source.roster
        bundle.faults += source.faults
        bundle.passed_over |= source.passed_over
        bundle.guest_table = bundle.guest_table or source.guest_table
        bundle.guest_cards = bundle.guest_cards or source.guest_cards
        bundle.boards |= boards_beyond(bundle.boards, source.boards)
        for id, progress in source.progress.items():
            bundle.add_progress(id, progress)
            yield
        for copy in source.games:
            bundle.games.add(copy)
            self._known[fingerprint(copy.data)] = copy.key
            yield


def is_bundle(path: Path) -> bool:
    """Whether it is a folder or an export, though perhaps a damaged one."""
    try:
        if path.is_dir() or path.suffix.lower() == EXPORT_ENDING:
            return True
        if not path.is_file():
            return False
        with path.open("rb") as file:
            return f'"export": "{EXPORT_MARK}"'.encode() in file.read(100)
    except OSError:
        return False


def read_source(
    path: Path,
    games: RecordedGames,
    known: Known | None = None,
    summarised: Mapping[str, str] | None = None,
) -> Thinking[Bundle]:
    """A data folder, an export or one record, none of which is changed. Raises FileError.

    A folder's games are left out if the caller has them `summarised`, by their files' names.
    """
    reader = _Reader(games, known or {})
    try:
        if path.is_dir():
            yield from reader.read_folder(path, summarised or {})
        elif not is_bundle(path):
            reader.add_game(read_limited(path), file_date(path))
        elif path.stat().st_size > EXPORT_LIMIT:
            raise too_large(EXPORT_LIMIT)
        else:
            with path.open("rb") as file:
                yield from reader.read_export(file)
    except OSError as error:
        raise unavailable(error) from None
    return reader.settled()


def is_plain_folder(path: Path, games: RecordedGames) -> bool:
    """Whether it is a folder, and no copy's data folder."""
    with suppress(OSError):
        names = (each.name for each in path.iterdir())
        return not any(name == ROSTER_FILE or has_our_name(name, games) for name in names)
    return False


def export_lines(bundle: Bundle) -> Iterator[bytes]:
    """JSON Lines, so that it can be read a little at a time. Raises FileError if too large."""
    size = 0
    for line in _allowed_lines(bundle):
        if (size := size + len(line)) > EXPORT_LIMIT:
            raise too_large(EXPORT_LIMIT)
        yield line


def _allowed_lines(bundle: Bundle) -> Iterator[bytes]:
    parts = sum(1 for _ in _progress_parts(bundle))
    counts = {"progress": parts, "games": len(bundle.games)}
    allowance = Allowance(max(len(bundle.roster.facts), parts), len(bundle.games))
    head = {"export": EXPORT_MARK, **counts, "players": bundle.roster.facts}
    boards = {title: board_rows(board) for title, board in bundle.boards.items()}
    own = {"boards": boards, "guest_table": bundle.guest_table, "guest_cards": bundle.guest_cards}
    head |= {key: value for key, value in own.items() if value}
    for line in map(_line, chain([head], _progress_parts(bundle))):
        if is_too_large(line):  # it would never be read again
            raise FileError(TOO_MANY_VALUES)
        allowance.take_players(line)
        yield line
    for copy in bundle.games:
        allowance.check_game(copy.data)
        allowance.take_game(copy)
        yield copy.data


def _progress_parts(bundle: Bundle) -> Iterator[Document]:
    for id, own in bundle.progress.items():
        for part in own.in_parts(ENTRIES_A_PART):
            yield {"player_id": id, **progress_to_json(part)}


def _line(content: Document) -> bytes:
    text = json.dumps({"format": NEWEST_FORMAT} | content, ensure_ascii=False)
    return text.encode("utf-8", "backslashreplace") + b"\n"


class _Reader:
    """Fills a bundle from one source."""

    def __init__(self, games: RecordedGames, known: Known) -> None:
        self._games, self._known = games, known
        self._bundle = Bundle(Copies(games))
        self._goes_by_names = False
        self._seats: list[tuple[str, Sequence[Seat]]] = []  # if so, of each game by its key
        self._goes_on = ""  # the id of a player whose last line of progress was full

    def settled(self) -> Bundle:
        if self._goes_by_names:
            self._bundle.roster = OldNames(self._bundle.roster).settle(self._seats)
        return self._bundle

    def read_export(self, file: BinaryIO) -> Thinking[None]:
        head = parse_document(line := _next_line(file))
        if head.get("export") != EXPORT_MARK:
            raise FileError(msg("This is not a file of players from Roll & Claim."))
        self._take_roster(head)
        self._bundle.boards = boards_from_json(json_fields.field(head, "boards", dict, {}))
        self._bundle.guest_table = json_fields.field(head, "guest_table", str, "")
        self._bundle.guest_cards = json_fields.field(head, "guest_cards", str, "")
        progress, games = (json_fields.field(head, key, int) for key in ("progress", "games"))
        allowance = Allowance(max(len(self._bundle.roster.facts), progress), games)
        allowance.take_players(line)
        for number in range(progress + games):
            yield
            is_progress = number < progress
            line = _next_line(file, allowance.take_players if is_progress else None)
            try:
                if is_progress:
                    self._add_progress(parse_document(line))
                else:
                    self.add_game(line, allowance=allowance)
            except FileError as error:
                where = msg("Line {line}: {cause}", line=number + 2, cause=error.message)
                raise FileError(where) from None
        if file.read(SIZE_LIMIT).strip():
            raise FileError(msg("The file goes on after its last game. Export it again."))

    def read_folder(self, folder: Path, summarised: Mapping[str, str]) -> Thinking[None]:
        """A game or progress that will not open is left out. A bad roster refuses all."""
        if (folder / ROSTER_FILE).is_file():
            try:
                self._take_roster(parse_document(read_limited(folder / ROSTER_FILE)))
            except FileError as error:
                named = msg("{file}: {cause}", file=ROSTER_FILE, cause=error.message)
                raise FileError(named) from None
        histories = defaultdict(list)
        for path in _files_in(folder):
            yield
            if (id := whose_progress(path.name)) and re.fullmatch(PLAYER_ID, id):  # not a guest's
                histories[id].append(path)
            elif path.name not in summarised:
                with self._leaving_out(path):
                    self._read_game(path)
            elif self._goes_by_names:
                summary = Summary.from_text(summarised[path.name])
                self._seats.append((summary.key, summary.seats))
        for id, paths in histories.items():
            yield from self._read_history(id, paths)
        self._bundle.faults.sort(key=lambda fault: fault[0])

    def add_game(
        self, record: bytes, date: datetime | None = None, allowance: Allowance | None = None
    ) -> None:
        if key := self._known.get(fingerprint(one_line(record))):
            self._bundle.passed_over.add(key)
        else:
            if allowance:
                allowance.check_game(record)
            copy = Copy.read(record, self._games, date)
            if allowance:
                allowance.take_game(copy)
            self._bundle.games.add(copy)
            key = copy.key
        if self._goes_by_names:
            self._seats.append((key, parse_setup(record, self._games).seats))

    def _take_roster(self, source: Document) -> None:
        self._bundle.roster = Roster(roster_from_json(source).facts)
        self._goes_by_names = goes_by_names(source)

    def _add_progress(self, source: Document) -> None:
        if (id := json_fields.field(source, "player_id", str)) != GUEST:
            checked_id(id)
        if id in self._bundle.progress and id != self._goes_on:
            raise FileError(msg("The key {key} appears twice.", key=described(id)))
        self._bundle.add_progress(id, part := progress_from_json(source))
        self._goes_on = id if len(part.entries) == ENTRIES_A_PART else ""

    def _read_history(self, id: str, paths: list[Path]) -> Thinking[None]:
        """It is shelved once, since a shelf keeps every value that it was ever given."""
        allowance, whole = Allowance(players=1, games=0), Progress()
        for path in sorted(paths):
            yield
            with self._leaving_out(path):
                allowance.take_players(data := read_limited(path))
                whole |= progress_from_json(parse_document(data))
        if whole != Progress():
            self._bundle.add_progress(id, whole)

    def _read_game(self, path: Path) -> None:
        read = partial(read_limited, path)
        if may_be_game(path.name) and looks_like_game(path.name, read, self._games):
            self.add_game(read(), file_date(path))

    @contextmanager
    def _leaving_out(self, path: Path) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self._bundle.faults.append((path.name, error.message))


def _next_line(file: BinaryIO, weigh: Callable[[bytes], None] | None = None) -> bytes:
    """`weigh` may refuse the line before anything parses it."""
    line = file.readline(LARGE_LIMIT)
    if len(line) == LARGE_LIMIT:
        raise FileError(msg("A line of the file is too long."))
    if weigh:
        weigh(line)
    if not line.endswith(b"\n"):  # an editor may drop the last line end, and nothing else
        try:
            parse_document(line)
        except FileError:
            raise FileError(CUT_SHORT) from None
    return line


def _files_in(folder: Path) -> Iterator[Path]:
    with os.scandir(folder) as entries:
        yield from (Path(entry.path) for entry in entries if entry.is_file())
