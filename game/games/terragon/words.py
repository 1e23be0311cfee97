"""What Terragon's screens say about a turn, in a seven-year-old's words."""

from collections.abc import Sequence

from game.language.messages import Message, Text, msg, plural
from game.rules.core import Event, Expects, leader
from game.rules.terragon import COLOUR_NAMES, TILES_PER_COLOUR, Place, Refusal, Terragon

_REFUSALS = {
    Refusal.NOT_IN_HAND: msg("You have no {colour}."),
    Refusal.TAKEN: msg("There is a tile there already. Pick an empty space."),
    Refusal.TOUCHES_NOTHING: msg("A tile must touch another tile."),
    Refusal.NO_REFILLS: msg("“No refills” is on: this space stays empty until the next turn."),
    Refusal.SAME_COLOUR: msg("You cannot put {colour} by {colour}. Pick another colour or space."),
}


def why_not(refusal: Refusal, move: Place) -> Text:
    return _REFUSALS[refusal].filled(colour=COLOUR_NAMES[move.colour])


def instruction(state: Terragon, clears_laid: int) -> Message:
    """It is still to be given the player's `name`."""
    left = TILES_PER_COLOUR - clears_laid if state.expects is Expects.START else state.to_place
    if clears_laid:
        return plural(
            "{name}, lay {count} more clear tile", "{name}, lay {count} more clear tiles", left
        )
    if state.expects is Expects.START:
        return plural("{name}, lay {count} clear tile", "{name}, lay {count} clear tiles", left)
    if left < state.dice[0]:
        return plural("{name}, place {count} more tile", "{name}, place {count} more tiles", left)
    return plural("{name}, place {count} tile", "{name}, place {count} tiles", left)


def tell_turn(rolled: Terragon, moves: Sequence[Event], name: Text) -> Text:
    if captured := _captured(rolled, moves):
        return plural(
            "{name} placed {count} tile and captured {captured}.",
            "{name} placed {count} tiles and captured {captured}.",
            len(moves),
            name=name,
            captured=captured,
        )
    count = len(moves)
    return plural("{name} placed {count} tile.", "{name} placed {count} tiles.", count, name=name)


def tell_better(rolled: Terragon, moves: Sequence[Event], name: Text) -> Text:
    if captured := _captured(rolled, moves):
        return plural(
            "{name} could have placed {count} tile and captured {captured}.",
            "{name} could have placed {count} tiles and captured {captured}.",
            len(moves),
            name=name,
            captured=captured,
        )
    return plural(
        "{name} could have placed {count} tile.",
        "{name} could have placed {count} tiles.",
        len(moves),
        name=name,
    )


def _captured(state: Terragon, moves: Sequence[Event]) -> int:
    captured = 0
    for move in moves:
        captured += len(state.captures(move.space)) if isinstance(move, Place) else 0
        state = state.apply(move)
    return captured


def danger(state: Terragon, name: Text) -> Text:
    return plural(
        "{name} must capture {count} tile this turn to stay in!",
        "{name} must capture {count} tiles this turn to stay in!",
        state.captures_needed,
        name=name,
    )


def head_start(state: Terragon, names: Sequence[Text]) -> Text:
    one, two = state.options.tiles
    if not (favoured := leader(one, two)):
        return ""
    return plural(
        "{name} has a head start of {count} tile.",
        "{name} has a head start of {count} tiles.",
        abs(one - two),
        name=names[favoured - 1],
    )
