"""A setup or a puzzle as the parts of a link: a game, and then each `name.value.value`."""

from collections.abc import Mapping, Sequence
from math import isqrt
from typing import Any, TypeAlias

from game.engine.setup import Seat, Setup
from game.language.messages import msg, sentences
from game.links.wrapping import GET_NEWER
from game.play.kit import Game, Linked
from game.play.puzzle import Puzzle
from game.rules.cards import CARDS, Card, through
from game.rules.claiming import ClaimingOptions
from game.rules.core import Options, RuleError, option_among
from game.rules.grid import PUBLISHED_BOARDS, board_rows
from game.rules.sums import Sign
from game.rules.tables import TABLES
from game.saves.json_fields import not_one_of
from game.saves.records import setup_from_json
from game.saves.text_files import FileError
from game.sums.board_codes import board_for, code_of

Values: TypeAlias = Sequence[object]

PERSON = "person"
_TRUTHS = {"true": True, "false": False}
# Lists whose marks cannot stand in a link: those marks, and the letters that stand for them.
_SPELLINGS = {"map": (".#=*", "lwbt"), "rocks": (",", "x")}
_KINDS_OF_CARD = {Sign.TIMES: "times", Sign.PLUS: "plus", Sign.MINUS: "from"}
_CARD_WORDS = {str(card): f"{_KINDS_OF_CARD[card.sign]}-{card.number}" for card in CARDS}


def parts_of(linked: Linked) -> list[str]:
    if isinstance(linked, Puzzle):
        return [linked.game, f"puzzle.{linked.id}"]
    named = _options_named(linked.options) | _seats_named(linked)
    written = (".".join(map(_word, [name, *values])) for name, values in named.items())
    return [linked.options.game, *written]


def linked_by(parts: Sequence[str], games: Mapping[str, Game]) -> Linked:
    """Raises FileError. The check has passed, so what is unknown here is known to a newer game."""
    name, *rest = parts
    named = {key: words for key, *words in (part.split(".") for part in rest)}
    try:
        if name not in games:
            raise not_one_of("game", [f'"{known}"' for known in games], name)
        if "puzzle" in named:
            return _puzzle(games[name], ".".join(named["puzzle"]))
        return _setup(games[name], {key: list(map(_value, named[key])) for key in named})
    except (FileError, RuleError) as error:
        raise FileError(sentences(error.message, GET_NEWER)) from None


def _respelt(values: Values, old: str, new: str) -> list[str]:
    return [str(value).translate(str.maketrans(old, new)) for value in values]


# Writing. Whatever is as usual is left out.


def _options_named(options: Options) -> dict[str, Values]:
    usual = type(options)().with_players(options.players).to_json()
    named: dict[str, Values] = {}
    for name, value in options.to_json().items():
        if value == usual.get(name):
            continue
        if name == "board" and isinstance(options, ClaimingOptions):
            named |= _board_named(options)
        elif name == "card":
            named[name] = [_CARD_WORDS[str(value)]]
        elif name in _SPELLINGS and isinstance(value, list):
            named[name] = _respelt(value, *_SPELLINGS[name])
        else:
            named[name] = _once_if_alike(value) if isinstance(value, list) else [value]
    return named


def _board_named(options: ClaimingOptions) -> dict[str, Values]:
    board = options.board
    if board in PUBLISHED_BOARDS:
        return {"board": [PUBLISHED_BOARDS.index(board) + 1]}
    code = code_of(options.dice_board)
    return {"code": [code]} if code else {"board": board}


def _seats_named(setup: Setup) -> dict[str, Values]:
    named: dict[str, Values] = {"seats": [seat.level or PERSON for seat in setup.seats]}
    helps = [setup.seat(player).sum_help for player in setup.people]
    if set(helps) - {Seat.sum_help}:
        named["help"] = _once_if_alike(helps)
    if setup.real_dice:
        named["real-dice"] = [True]
    if setup.one_game and setup.may_have_rounds:
        named["one-game"] = [True]
    if setup.visits_lands:
        named["lands"] = [True]
    return named


def _once_if_alike(values: Values) -> Values:
    return values[:1] if len(set(values)) == 1 else values


def _word(value: object) -> str:
    return str(value).lower().replace("_", "-")


# Reading. It becomes a record's JSON, whose reader knows what each game allows.


def _value(word: str) -> object:
    return int(word) if word.isdecimal() else _TRUTHS.get(word, word)


def _setup(game: Game, named: dict[str, Values]) -> Setup:
    usual = game.options()
    seats = named.pop("seats", [PERSON] * usual.players)
    helps = iter(_for_each(named.pop("help", [Seat.sum_help]), seats.count(PERSON)))
    players = {
        "seats": [
            {"sum_help": str(next(helps, "")).replace("-", "_")}
            if seat == PERSON
            else {"level": seat}
            for seat in seats
        ],
        "real_dice": _single(named.pop("real-dice", [False])),
        "one_game": _single(named.pop("one-game", [False])),
        "visits_lands": _single(named.pop("lands", [False])),
    }
    given: dict[str, object] = {} if len(seats) == usual.players else {"players": len(seats)}
    card = _card(_single(named["card"])) if "card" in named else None
    for name, values in named.items():
        if name == "card":
            given[name] = str(card)
        elif name == "code":
            given["board"] = board_rows(through(card, board_for(str(_single(values)))))
        elif name == "board":
            given["board"] = _rows(values)
        elif name in _SPELLINGS:
            given[name] = _respelt(values, *reversed(_SPELLINGS[name]))
        else:
            is_for_each_seat = isinstance(vars(usual).get(name), tuple)
            given[name] = _for_each(values, len(seats)) if is_for_each_seat else _single(values)
    return setup_from_json(game.options.from_json(given), players)


def _card(word: object) -> Card:
    for spelling, known in _CARD_WORDS.items():
        if word == known:
            return Card.parse(spelling)
    raise FileError(msg("This version of the game does not have that card."))


def _rows(values: Values) -> object:
    if len(values) == 1:
        number = option_among("board", values[0], range(1, len(PUBLISHED_BOARDS) + 1))
        return board_rows(PUBLISHED_BOARDS[number - 1])
    side = isqrt(len(values)) or 1
    return [values[start : start + side] for start in range(0, len(values), side)]


def _for_each(values: Values, count: int) -> Values:
    return list(values) * count if len(values) == 1 else values


def _single(values: Values) -> object:
    return values[0] if len(values) == 1 else values


def _puzzle(game: Game, id: str) -> Puzzle[Any]:
    if book := game.kit.puzzles:
        every = (puzzle for table in TABLES.values() for puzzle in book.puzzles(table))
        if found := next((puzzle for puzzle in every if puzzle.id == id), None):
            return found
    raise FileError(msg("This version of the game does not have that puzzle."))
