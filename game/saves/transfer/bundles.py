"""Players, progress and games on their way between computers: an export, or a data folder."""

import json
import os
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import reduce
from operator import or_
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.engine.tasks import Thinking
from game.language.messages import Text, msg
from game.players.progress import Progress
from game.players.roster import Roster
from game.rules.core import described
from game.saves import json_fields
from game.saves.data_folder import looks_like_game, may_be_game
from game.saves.json_fields import NEWEST_FORMAT, Document, parse_document
from game.saves.notes import RecordedGames
from game.saves.people.old_names import OldNames, goes_by_names
from game.saves.people.player_json import (
    PLAYER_ID,
    checked_id,
    progress_from_json,
    progress_to_json,
    roster_from_json,
)
from game.saves.people.players import ROSTER_FILE
from game.saves.people.progress_files import whose_progress
from game.saves.records import parse_record, read_record
from game.saves.text_files import (
    LARGE_LIMIT,
    SIZE_LIMIT,
    FileError,
    read_limited,
    too_large,
    unavailable,
)
from game.saves.transfer.allowance import Allowance
from game.saves.transfer.copies import Copies, Copy

EXPORT_ENDING = ".rollplayers"
EXPORT_LIMIT = 128 * SIZE_LIMIT
EXPORT_MARK = "roll-and-claim players"
CUT_SHORT = msg("The file is not whole. Export it again, or copy it again.")


class Contents(NamedTuple):
    players: int = 0
    games: int = 0
    stars: int = 0
    sums: int = 0  # answered outside a game, as in Practice

    @classmethod
    def of(cls, roster: Roster, progress: Mapping[str, Progress], games: int) -> "Contents":
        own = [
            reduce(or_, (progress.get(id, Progress()) for id in roster.ids_of(player.id)))
            for player in roster.profiles
        ]
        return cls(len(own), games, sum(each.stars for each in own), sum(each.sums for each in own))


@dataclass
class Bundle:
    games: Copies
    roster: Roster = field(default_factory=Roster)
    progress: dict[str, Progress] = field(default_factory=dict)  # by player id
    faults: list[tuple[str, Text]] = field(default_factory=list)  # files left out, and why

    @property
    def contents(self) -> Contents:
        return Contents.of(self.roster, self.progress, len(self.games.all()))

    def absorb(self, other: "Bundle") -> Thinking[None]:
        self.roster |= other.roster
        self.faults += other.faults
        for id, progress in other.progress.items():
            self.progress[id] = self.progress.get(id, Progress()) | progress
            yield
        for copy in other.games.all():
            self.games.add(copy)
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


def read_source(path: Path, games: RecordedGames) -> Thinking[Bundle]:
    """A data folder, an export or one record, none of which is changed. Raises FileError."""
    try:
        if path.is_dir():
            return (yield from _read_folder(path, games))
        if not is_bundle(path):
            return Bundle(Copies(games, [Copy.of(read_record(path, games), games)]))
        if path.stat().st_size > EXPORT_LIMIT:
            raise too_large(EXPORT_LIMIT)
        with path.open("rb") as file:
            return (yield from _read_export(file, games))
    except OSError as error:
        raise unavailable(error) from None


def export_bytes(bundle: Bundle) -> Thinking[bytes]:
    """JSON Lines, so that it can be read a little at a time. Raises FileError if too large."""
    copies = bundle.games.all()
    counts = {"progress": len(bundle.progress), "games": len(copies)}
    allowance = Allowance(max(len(bundle.roster.facts), len(bundle.progress)), len(copies))
    lines = [_line({"export": EXPORT_MARK, **counts, "players": bundle.roster.facts})]
    allowance.take_players(lines[0])
    for id, progress in bundle.progress.items():
        yield
        lines.append(_line({"player_id": id, **progress_to_json(progress)}))
        allowance.take_players(lines[-1])
    for copy in copies:
        yield
        lines.append(copy.data.replace(b"\n  ", b" ").replace(b"\n}", b"}"))
        allowance.check_game(lines[-1])
        allowance.take_game(copy)
    if sum(map(len, lines)) > EXPORT_LIMIT:
        raise too_large(EXPORT_LIMIT)
    return b"".join(lines)


def _line(content: Document) -> bytes:
    text = json.dumps({"format": NEWEST_FORMAT} | content, ensure_ascii=False)
    return text.encode("utf-8", "backslashreplace") + b"\n"


def _read_export(file: BinaryIO, games: RecordedGames) -> Thinking[Bundle]:
    head = parse_document(line := _next_line(file))
    if head.get("export") != EXPORT_MARK:
        raise FileError(msg("This is not a file of players from Roll & Claim."))
    bundle = Bundle(Copies(games), Roster(roster_from_json(head).facts))
    with_progress, with_games = (json_fields.field(head, key, int) for key in ("progress", "games"))
    allowance = Allowance(max(len(bundle.roster.facts), with_progress), with_games)
    allowance.take_players(line)
    for number in range(with_progress + with_games):
        yield
        is_progress = number < with_progress
        line = _next_line(file, allowance.take_players if is_progress else allowance.check_game)
        try:
            if is_progress:
                _add_progress(bundle, parse_document(line))
            else:
                allowance.take_game(copy := Copy.of(parse_record(line, games), games))
                bundle.games.add(copy)
        except FileError as error:
            where = msg("Line {line}: {cause}", line=number + 2, cause=error.message)
            raise FileError(where) from None
    if file.read(SIZE_LIMIT).strip():
        raise FileError(msg("The file goes on after its last game. Export it again."))
    _settle_old_names(bundle, head)
    return bundle


def _settle_old_names(bundle: Bundle, roster: Document) -> None:
    if goes_by_names(roster):
        summaries = (copy.summary for copy in bundle.games.all())
        bundle.roster = OldNames(bundle.roster).settle((s.key, s.seats) for s in summaries)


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


def _add_progress(bundle: Bundle, source: Document) -> None:
    id = checked_id(json_fields.field(source, "player_id", str))
    if id in bundle.progress:
        raise FileError(msg("The key {key} appears twice.", key=described(id)))
    bundle.progress[id] = progress_from_json(source)


def _read_folder(folder: Path, games: RecordedGames) -> Thinking[Bundle]:
    """A game or a player's progress that will not open is left out. A bad roster refuses all."""
    bundle, roster = Bundle(Copies(games)), None
    if (folder / ROSTER_FILE).is_file():
        try:
            roster = parse_document(read_limited(folder / ROSTER_FILE))
            bundle.roster = Roster(roster_from_json(roster).facts)
        except FileError as error:
            named = msg("{file}: {cause}", file=ROSTER_FILE, cause=error.message)
            raise FileError(named) from None
    for path in _files_in(folder):
        yield
        try:
            _read_file(bundle, path, games)
        except FileError as error:
            bundle.faults.append((path.name, error.message))
    bundle.faults.sort(key=lambda fault: fault[0])
    if roster:
        _settle_old_names(bundle, roster)
    return bundle


def _files_in(folder: Path) -> Iterator[Path]:
    with os.scandir(folder) as entries:
        yield from (Path(entry.path) for entry in entries if entry.is_file())


def _read_file(bundle: Bundle, path: Path, games: RecordedGames) -> None:
    if (id := whose_progress(path.name)) and re.fullmatch(PLAYER_ID, id):  # and not a guest's
        more = progress_from_json(parse_document(read_limited(path)))
        bundle.progress[id] = bundle.progress.get(id, Progress()) | more
    elif may_be_game(path.name) and looks_like_game(path.name, lambda: read_limited(path), games):
        bundle.games.add(Copy.of(read_record(path, games), games))
