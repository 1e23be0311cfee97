"""A match as a record: the public keys, and all else under one key of our own."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from game.match.dice import SEED_LIMIT
from game.match.match import Attempt, Match, Step
from game.rules.core import FACES, Dice, Event, Roll, RuleError, State, one_of, quoted
from game.rules.grid import NUMBERS
from game.rules.sums import Sum
from game.rules.territory import Claim, Territory
from game.storage.documents import Document, checked, document_bytes, field, parse_document
from game.storage.files import FileError, read_limited
from game.storage.setups import (
    options_from_json,
    options_to_json,
    players_to_json,
    setup_from_json,
)

OWN_KEY = "roll_and_claim"
YEARS = range(1970, 3000)  # those that every system can turn into local time
DICE_IN_A_ROLL = range(1, 5)


def read_record(path: Path) -> Match:
    return parse_record(read_limited(path), file_date(path))


def parse_record(data: bytes, date: datetime | None = None) -> Match:
    """The match in a record, checked whole. `date` stands in if the record gives none."""
    record = parse_document(data)
    options = options_from_json(record)
    own = field(record, OWN_KEY, dict, {})
    match = Match(setup_from_json(options, own), started=_started(own) or date)
    _replay(match, field(record, "events", list), own)
    match.rolls_ahead = [_dice(faces) for faces in field(own, "rolls_ahead", list, [])]
    match.seed = field(own, "seed", int) if "seed" in own else _seed_from_content(match)
    return match


def record_bytes(match: Match) -> bytes:
    numbered = list(enumerate(match.steps + match.undone, start=1))
    own = players_to_json(match.setup) | {
        "seed": match.seed,
        "started": match.started.isoformat(),
        "sums": {number: _sum_text(step.sum) for number, step in numbered if step.sum},
        "attempts": {
            number: [{"sum": _sum_text(tried.sum), "answer": tried.answer} for tried in attempts]
            for number, step in numbered
            if (attempts := step.attempts)
        },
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


def _replay(match: Match, events: list[object], own: Document) -> None:
    """Play the events, and on through the redo line, which is then set back."""
    sums, attempts = field(own, "sums", dict, {}), field(own, "attempts", dict, {})
    for number, text in enumerate(events + field(own, "redo", list, []), start=1):
        with _blaming(number, len(events)):
            before, key = match.state, str(number)
            event = match.setup.options.parse_event(checked(text, str, "An event"))
            made_with = _sum(sums[key]) if key in sums else None
            step = Step(event, made_with, _attempts(attempts[key]) if key in attempts else ())
            match.extend([step])
            if step.sum:
                _check_sum(step.sum, event, before)
            if step.attempts:
                _check_attempts(step.attempts, event, before)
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


def _sum_text(made: Sum) -> str:
    first, *rest = made.terms
    return str(first) + "".join(f"{term:+}" for term in rest)


def _sum(text: object) -> Sum:
    return Sum.parse(checked(text, str, "A sum"))


def _attempts(listed: object) -> tuple[Attempt, ...]:
    entries = (checked(entry, dict, "An attempt") for entry in checked(listed, list, "Attempts"))
    return tuple(
        Attempt(
            _sum(field(entry, "sum", str)),
            one_of(field(entry, "answer", int), NUMBERS, "An answer must be from 1 to 18"),
        )
        for entry in entries
    )


def _check_sum(made: Sum, event: Event, before: State) -> None:
    if not (isinstance(event, Claim) and isinstance(before, Territory)):
        raise FileError("Only a claim can have a sum.")
    _check_dice_make(made, before.dice)
    number = before.options.board[event.square]
    if made.total != number:
        raise FileError(f"The sum {made.equation} does not make the square's {number}.")


def _check_attempts(attempts: tuple[Attempt, ...], event: Event, before: State) -> None:
    if not (isinstance(event, Roll) and isinstance(before, Territory)):
        raise FileError("Only a roll in Territory can have attempts at a sum.")
    for made in dict.fromkeys(attempt.sum for attempt in attempts):
        _check_dice_make(made, event.dice)


def _check_dice_make(made: Sum, dice: Dice) -> None:
    if not made.is_made_from(dice):
        raise FileError(f"The sum {made} cannot be made from the dice {' '.join(map(str, dice))}.")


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
