"""A match as a record: the public keys, and all else under one key of our own."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from game.engine.dice import SEED_LIMIT
from game.engine.match import Match, Step
from game.rules.core import FACES, Dice, RuleError, one_of, quoted
from game.saves.documents import Document, checked, document_bytes, field, parse_document
from game.saves.files import FileError, read_limited
from game.saves.notes import Notes, RecordedGames
from game.saves.setups import options_from_json, options_to_json, players_to_json, setup_from_json

OWN_KEY = "roll_and_claim"
YEARS = range(1970, 3000)  # those that every system can turn into local time
DICE_IN_A_ROLL = range(1, 5)


def read_record(path: Path, games: RecordedGames) -> Match:
    return parse_record(read_limited(path), games, file_date(path))


def parse_record(data: bytes, games: RecordedGames, date: datetime | None = None) -> Match:
    """The match in a record, checked whole. `date` stands in if the record gives none."""
    record = parse_document(data)
    options = options_from_json(record, games)
    own = field(record, OWN_KEY, dict, {})
    match = Match(setup_from_json(options, own), started=_started(own) or date)
    _replay(match, field(record, "events", list), own, games[options.game].notes)
    match.rolls_ahead = [_dice(faces) for faces in field(own, "rolls_ahead", list, [])]
    match.seed = field(own, "seed", int) if "seed" in own else _seed_from_content(match)
    return match


def record_bytes(match: Match, games: RecordedGames) -> bytes:
    own = players_to_json(match.setup) | {
        "seed": match.seed,
        "started": match.started.isoformat(),
        **games[match.setup.options.game].notes.to_json(match.steps + match.undone),
        "redo": [str(step.event) for step in match.undone],
        "rolls_ahead": match.rolls_ahead,
    }
    public = options_to_json(match.setup.options) | {"events": list(map(str, match.events))}
    return document_bytes(public | {OWN_KEY: own})


def file_date(path: Path) -> datetime | None:
    with suppress(OSError, ValueError, OverflowError):
        date = datetime.fromtimestamp(int(path.stat().st_mtime), UTC)
        if date.year in YEARS:
            return date
    return None


def _replay(match: Match, events: list[object], own: Document, notes: Notes) -> None:
    """Play the events, and on through the redo line, which is then set back."""
    for number, text in enumerate(events + field(own, "redo", list, []), start=1):
        with _blaming(number, len(events)):
            before = match.state
            event = match.setup.options.parse_event(checked(text, str, "An event"))
            match.extend([Step(event)])
            match.annotate(notes.from_json(own, number, event, before))
    match.undone = match.steps[len(events) :]
    del match.steps[len(events) :], match.states[len(events) + 1 :]


@contextmanager
def _blaming(number: int, events_played: int) -> Iterator[None]:
    try:
        yield
    except (RuleError, FileError) as error:
        if number > events_played:
            raise FileError(f'Event {number - events_played} of "redo": {error}') from None
        raise FileError(f"Event {number}: {error}", number) from None


def _dice(faces: object) -> Dice:
    if not isinstance(faces, list) or len(faces) not in DICE_IN_A_ROLL:
        raise FileError('Each of "rolls_ahead" must be a list of one to four dice.')
    try:
        return tuple(one_of(face, FACES, 'A die in "rolls_ahead" shows 1 to 6') for face in faces)
    except RuleError as error:
        raise FileError(str(error)) from None


def _started(own: Document) -> datetime | None:
    if "started" not in own:
        return None
    text = field(own, "started", str)
    with suppress(ValueError):
        date = datetime.fromisoformat(text)
        if date.year in YEARS:
            return date if date.tzinfo else date.replace(tzinfo=UTC)
    raise FileError(
        f'"started" must be a date from {YEARS[0]} to {YEARS[-1]}, such as '
        f'"2026-05-17T09:30:00+00:00", not {quoted(text)}.'
    )


def _seed_from_content(match: Match) -> int:
    """The same seed for the same game, however its file is spelled."""
    content = [match.setup.options.to_json(), *map(str, match.events)]
    return int(Random(str(content)).random() * SEED_LIMIT)
