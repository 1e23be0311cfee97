"""A match as a record: the public keys, and all else under one key of our own."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from game.engine.computer import Level
from game.engine.match import Match, NotedRoll, Step
from game.engine.rounds import Rounds
from game.engine.setup import Seat, Setup, SumHelp
from game.language.messages import Text, msg, plural
from game.rules.core import FACES, Dice, Options, Roll, RuleError, described, one_of
from game.saves.json_fields import (
    YEARS,
    Document,
    checked,
    date_field,
    document_bytes,
    field,
    not_one_of,
    parse_document,
    word_field,
)
from game.saves.notes import Notes, RecordedGames
from game.saves.rounds_json import rounds_from_json, rounds_to_json
from game.saves.text_files import FileError, read_limited

OWN_KEY = "roll_and_claim"
SETUP_ENDING = ".rollclaim"  # not .json, which in the data folder is a saved game
DICE_IN_A_ROLL = range(1, 6)
AN_EVENT = msg("An event")


def read_record(path: Path, games: RecordedGames) -> Match:
    return parse_record(read_limited(path), games, file_date(path))


def parse_record(data: bytes, games: RecordedGames, date: datetime | None = None) -> Match:
    """The match in a record, checked whole. `date` stands in if the record gives none."""
    record = parse_document(data)
    options = options_from_json(record, games)
    own = field(record, OWN_KEY, dict, {})
    is_setup = field(own, "is_setup", bool, False)  # each opening of it is a new game
    started = date_field(own, "started") if "started" in own else None if is_setup else date
    match = Match(setup_from_json(options, own), started=started)
    _replay(match, field(record, "events", list), own, games[options.game].notes)
    match.rolls_ahead = [_dice(faces) for faces in field(own, "rolls_ahead", list, [])]
    if "seed" in own:
        match.seed = field(own, "seed", int)
    elif not is_setup:
        match.seed = match.seed_from_content()
    if "rounds" in own:
        match.rounds = rounds_from_json(field(own, "rounds", dict), options)
    elif is_setup and match.setup.has_rounds:  # handed out, as a link is
        match.setup = replace(match.setup, keeps_board=True)
        match.rounds = Rounds(match.seed, options)
    match.dropped = [
        _dropped_roll(entry, options, games[options.game].notes)
        for entry in field(own, "dropped", list, [])
    ]
    return match


def parse_setup(data: bytes, games: RecordedGames) -> Setup:
    """Far quicker than the whole record, whose events it does not check."""
    record = parse_document(data)
    return setup_from_json(options_from_json(record, games), field(record, OWN_KEY, dict, {}))


def record_bytes(match: Match, games: RecordedGames) -> bytes:
    options, steps = match.setup.options, match.steps + match.undone
    notes = games[options.game].notes
    own = players_to_json(match.setup) | {
        "seed": match.seed,
        "started": match.started.isoformat(),
        **notes.to_json(steps),
        "redo": [str(step.event) for step in match.undone],
        "rolls_ahead": match.rolls_ahead,
    }
    if match.rounds:
        own["rounds"] = rounds_to_json(match.rounds)
    if match.dropped:
        own["dropped"] = [
            {"number": number, "seat": seat, "roll": str(step.event), **notes.to_json([step])}
            for number, seat, step in match.dropped
        ]
    public = options_to_json(options) | {"events": list(map(str, match.events))}
    return document_bytes(public | {OWN_KEY: own})


def setup_bytes(setup: Setup) -> bytes:
    """A record of a game that has not begun, and has no dice of its own yet."""
    own = players_to_json(setup.without_names()) | {"is_setup": True}
    record = options_to_json(setup.options) | {"events": [], OWN_KEY: own}
    return document_bytes(record)


def options_to_json(options: Options) -> Document:
    return {"game": options.game, "options": options.to_json()}


def options_from_json(source: Document, games: RecordedGames) -> Options:
    game = field(source, "game", str)
    if game not in games:
        raise not_one_of("game", [f'"{known}"' for known in games], game)
    try:
        return games[game].options.from_json(field(source, "options", dict, {}))
    except RuleError as error:
        raise FileError(error.message) from None


def players_to_json(setup: Setup) -> Document:
    seats = [
        {"name": seat.name, "level": seat.level, "sum_help": seat.sum_help}
        | ({"player_id": seat.player_id} if seat.player_id else {})
        for seat in setup.seats
    ]
    choices = ("one_game", "keeps_board", "visits_lands")
    chosen = {key: True for key in choices if getattr(setup, key)}
    return {"seats": seats, "real_dice": setup.real_dice, **chosen}


def setup_from_json(options: Options, players: Document) -> Setup:
    listed = field(players, "seats", list, [{}] * options.players)
    if len(listed) != options.players:
        miscounted = plural(
            '"seats" must hold {count} player, not {found}.',
            '"seats" must hold {count} players, not {found}.',
            options.players,
        )
        if options.players == 2:
            miscounted = msg('"seats" must hold two players, not {found}.')
        raise FileError(miscounted.filled(found=len(listed)))
    seats = tuple(_seat(checked(seat, dict, msg("A seat"))) for seat in listed)
    return Setup(
        options,
        seats,
        real_dice=field(players, "real_dice", bool, False),
        one_game=field(players, "one_game", bool, False),
        keeps_board=field(players, "keeps_board", bool, False),
        visits_lands=field(players, "visits_lands", bool, False),
    )


def file_date(path: Path) -> datetime | None:
    with suppress(OSError):
        return as_date(path.stat().st_mtime_ns)
    return None


def as_date(nanoseconds: int) -> datetime | None:
    with suppress(OSError, ValueError, OverflowError):
        date = datetime.fromtimestamp(nanoseconds // 10**9, UTC)
        if date.year in YEARS:
            return date
    return None


def _seat(source: Document) -> Seat:
    is_person, id = source.get("level") is None, source.get("player_id")
    return Seat(
        name=field(source, "name", str, ""),
        level=None if is_person else word_field(source, "level", Level.NORMAL),
        sum_help=word_field(source, "sum_help", SumHelp.SHOW_TOTAL),
        player_id=id if is_person and isinstance(id, str) else None,
    )


def _replay(match: Match, events: list[object], own: Document, notes: Notes) -> None:
    """Play the events, and on through the redo line, which is then set back."""
    for number, text in enumerate(events + field(own, "redo", list, []), start=1):
        try:
            before = match.state
            event = match.setup.options.parse_event(checked(text, str, AN_EVENT))
            match.extend([Step(event)])
            if (note := notes.from_json(own, number, event, before)) is not None:
                match.annotate(note)
        except (RuleError, FileError) as error:
            raise _blamed(error.message, number, len(events)) from None
    match.undone = match.steps[len(events) :]
    del match.steps[len(events) :], match.states[len(events) + 1 :]


def _dropped_roll(written: object, options: Options, notes: Notes) -> NotedRoll:
    """Its notes are written as those of a record in which it is the only event."""
    entry = checked(written, dict, msg("A dropped roll"))
    try:
        no_seat = msg("There is no seat {value}.")
        seat = one_of(field(entry, "seat", int), options.seats, no_seat)
        roll = options.parse_event(field(entry, "roll", str))
        if not isinstance(roll, Roll):
            raise FileError(msg("{event} is not a roll.", event=described(str(roll))))
        note = notes.from_json(entry, 1, roll, replace(options.opening(), turn=seat))
        return NotedRoll(field(entry, "number", int), seat, Step(roll, note))
    except (RuleError, FileError) as error:
        raise FileError(msg('In "dropped": {cause}', cause=error.message)) from None


def _blamed(cause: Text, number: int, played: int) -> FileError:
    if number > played:
        return FileError(
            msg('Event {number} of "redo": {cause}', number=number - played, cause=cause)
        )
    return FileError(msg("Event {number}: {cause}", number=number, cause=cause), number)


def _dice(faces: object) -> Dice:
    if not isinstance(faces, list) or len(faces) not in DICE_IN_A_ROLL:
        raise FileError(msg('Each of "rolls_ahead" must be a list of one to five dice.'))
    for face in faces:
        if type(face) is not int or face not in FACES:
            wrong = msg('A die in "rolls_ahead" shows 1 to 6, not {value}.', value=described(face))
            raise FileError(wrong)
    return tuple(faces)
