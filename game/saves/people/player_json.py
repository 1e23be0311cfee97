"""The JSON forms of the roster and of a player's progress."""

import re
from collections.abc import Mapping

from game.engine.setup import SumHelp
from game.language.messages import msg
from game.players.profile import SETTING
from game.players.progress import Entry, Progress
from game.players.roster import Dated, Facts, Roster
from game.rules.core import described
from game.rules.sums import SumKind
from game.saves.json_fields import (
    TOO_DEEP,
    Document,
    checked,
    date_field,
    field,
    is_too_deep,
    word_field,
)
from game.saves.settings import settings_from_json
from game.saves.text_files import FileError

PLAYER_ID = "[0-9a-f]{16}"  # it goes into a file's name, so it may be nothing else
LONGEST_TEXT = 200
LARGEST_NUMBER = 10**15 - 1
ENTRIES_A_PART = 2_000  # a longer history is written in parts, since one document has its limits


def roster_to_json(roster: Roster) -> Document:
    counts = {"guests": roster.guests, "erasures": roster.erasures}
    return {"players": roster.facts, "removed": roster.removed, **counts}


def roster_from_json(source: Document) -> Roster:
    players = field(source, "players", dict)
    return Roster(
        {checked_id(id): _player(facts) for id, facts in players.items()},
        _facts(field(source, "removed", dict, {})),
        _figure(source.get("guests", 0), "guests"),
        _figure(source.get("erasures", 0), "erasures"),
    )


def progress_to_json(progress: Progress) -> Document:
    entries = {
        id: {"kind": entry.kind, "date": entry.date.isoformat(), "body": entry.body}
        for id, entry in progress.entries.items()
    }
    return {"figures": progress.figures, "counts": progress.counts, "entries": entries}


def progress_from_json(source: Document) -> Progress:
    counts, entries = field(source, "counts", dict, {}), field(source, "entries", dict, {})
    return Progress(
        _figures(field(source, "figures", dict)),
        {key: _figures(field(counts, key, dict)) for key in counts},
        {id: _entry(id, field(entries, id, dict)) for id in entries},
    )


def checked_id(id: str) -> str:
    if not re.fullmatch(PLAYER_ID, id):
        raise FileError(msg("{id} is not a player’s id.", id=described(id)))
    return id


def _player(source: object) -> Facts:
    facts = _facts(checked(source, dict, msg("A player")))
    values: Document = {key: fact.value for key, fact in facts.items()}
    field(values, "name", str)
    for key in ("group", "table", "cards", "listed_as", "colour", "hat"):
        field(values, key, str, "")
    word_field(values, "sum_help", SumHelp.WORK_IT_OUT)
    if values.get("sums") is not None:
        word_field(values, "sums", SumKind.PUBLISHED)
    if own := {k.removeprefix(SETTING): v for k, v in values.items() if k.startswith(SETTING)}:
        settings_from_json(own)
    return facts


def _facts(source: Document) -> Facts:
    return {key: _fact(key, fact) for key, fact in source.items()}


def _fact(key: str, source: object) -> Dated:
    match source:
        case [int(time), str() | int() | None as value]:
            if 0 <= time <= LARGEST_NUMBER and len(str(value)) <= LONGEST_TEXT:
                return Dated(time, value)
    wrong = msg("{key} must be a time and a short value, not {value}.")
    raise FileError(wrong.filled(key=described(key), value=described(source)))


def _figures(source: Document) -> Mapping[str, int]:
    return {key: _figure(value, key) for key, value in source.items()}


def _figure(value: object, key: str) -> int:
    if type(value) is not int or not 0 <= value <= LARGEST_NUMBER:
        wrong = msg("{key} must be a whole number from 0 up, not {value}.")
        raise FileError(wrong.filled(key=described(key), value=described(value)))
    return value


def _entry(id: str, source: Document) -> Entry:
    body = field(source, "body", dict)
    if is_too_deep(body):
        raise FileError(TOO_DEEP)
    return Entry(id, field(source, "kind", str), date_field(source, "date"), body)
