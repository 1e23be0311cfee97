"""A game's setup as JSON, for records and for the setups that are remembered."""

from game.engine.mind import Level
from game.engine.setup import Seat, Setup, SumHelp
from game.rules.core import Options, RuleError, quoted
from game.saves.documents import Document, checked, field, word_field
from game.saves.files import FileError
from game.saves.notes import RecordedGames


def options_to_json(options: Options) -> Document:
    return {"game": options.game, "options": options.to_json()}


def options_from_json(source: Document, games: RecordedGames) -> Options:
    game = field(source, "game", str)
    if game not in games:
        known = " or ".join(map(quoted, games))
        raise FileError(f'"game" must be {known}, not {quoted(game)}.')
    try:
        return games[game].options.from_json(field(source, "options", dict, {}))
    except RuleError as error:
        raise FileError(str(error)) from None


def players_to_json(setup: Setup) -> Document:
    seats = [
        {"name": seat.name, "level": seat.level, "sum_help": seat.sum_help} for seat in setup.seats
    ]
    return {"seats": seats, "real_dice": setup.real_dice}


def setup_from_json(options: Options, players: Document) -> Setup:
    seats = field(players, "seats", list, [{}, {}])
    if len(seats) != 2:
        raise FileError(f'"seats" must hold two players, not {len(seats)}.')
    one, two = (_seat(checked(seat, dict, "A seat")) for seat in seats)
    return Setup(options, (one, two), field(players, "real_dice", bool, False))


def _seat(source: Document) -> Seat:
    is_person = source.get("level") is None
    return Seat(
        name=field(source, "name", str, ""),
        level=None if is_person else word_field(source, "level", Level.NORMAL),
        sum_help=word_field(source, "sum_help", SumHelp.SHOW_TOTAL),
    )
