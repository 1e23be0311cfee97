"""The JSON form of a match of rounds, as it stood when a record's round began."""

from game.engine.rounds import Rounds
from game.language.messages import msg
from game.rules.core import Options, Player, RuleError, one_of
from game.saves.json_fields import Document, field
from game.saves.text_files import FileError


def rounds_to_json(rounds: Rounds) -> Document:
    written = {
        "id": rounds.id,
        "chosen": rounds.chosen.to_json(),
        "winners": rounds.winners,
        "helped": rounds.helped,
        "rounds_before": rounds.rounds_before,
    }
    return written | ({"has_gone_on": True} if rounds.has_gone_on else {})


def rounds_from_json(source: Document, options: Options) -> Rounds:
    """`options` are those of the record's own round."""
    try:
        return _rounds(source, options)
    except (RuleError, FileError) as error:
        raise FileError(msg('In "rounds": {cause}', cause=error.message)) from None


def _rounds(source: Document, options: Options) -> Rounds:
    def seat(value: object) -> Player:
        return one_of(value, options.seats, msg("There is no seat {value}."))

    rounds = Rounds(
        field(source, "id", int),
        options.from_json(field(source, "chosen", dict)),
        tuple(None if each is None else seat(each) for each in field(source, "winners", list, [])),
        tuple(map(seat, field(source, "helped", list, []))),
        field(source, "rounds_before", int, 0),
        field(source, "has_gone_on", bool, False),
    )
    if options.is_team:
        raise FileError(msg("A team plays no rounds."))
    if rounds.chosen.players != options.players:
        raise FileError(msg("The match and this round must have as many players."))
    if rounds.is_over:
        raise FileError(msg("The match was over before this round."))
    if len(rounds.helped) > len(rounds.winners):
        raise FileError(msg("There are more handicaps than rounds."))
    return rounds
