"""What Terragon's screens say about a turn, in a seven-year-old's words."""

from collections.abc import Sequence
from functools import lru_cache, reduce

from game.games.terragon.feats import Deed, Placing
from game.language.messages import Message, Text, msg, plural, sentences
from game.rules.core import Event, Expects, Player, Reason, Roll, leader
from game.rules.terragon import COLOUR_NAMES, Place, Refusal, Terragon

GOAL = msg("The last player with tiles in hand wins.")
RESHAPE = msg("Before you roll, you may tap a space to move a clear tile.")
_REFUSALS = {
    Refusal.NOT_IN_HAND: msg("You have no {colour}."),
    Refusal.TAKEN: msg("There is a tile there already. Pick an empty space."),
    Refusal.ROCK: msg("There is a rock there. Pick an empty space."),
    Refusal.TOUCHES_NOTHING: msg("A tile must touch another tile."),
    Refusal.NO_REFILLS: msg("“No refills” is on: this space stays empty until the next turn."),
    Refusal.SAME_COLOUR: msg("You cannot put {colour} by {colour}. Pick another colour or space."),
}


def why_not(refusal: Refusal, move: Place, does_another_fit: bool) -> Text:
    if refusal is Refusal.SAME_COLOUR and not does_another_fit:
        return msg("All your colours touch that space. Pick another space.")
    return _REFUSALS[refusal].filled(colour=COLOUR_NAMES[move.colour])


def instruction(state: Terragon, is_first_turn: bool) -> Message:
    """It is still to be given the player's `name`."""
    left = state.to_place
    if left < state.dice[0]:
        return plural("{name}, place {count} more tile", "{name}, place {count} more tiles", left)
    if is_first_turn:
        return plural(
            "{name}, place {count} tile. Don’t run out!",
            "{name}, place {count} tiles. Don’t run out!",
            left,
        )
    return plural("{name}, place {count} tile", "{name}, place {count} tiles", left)


def shout(placing: Placing) -> Text:
    if placing.deed is Deed.SURVIVED:
        # Translators: shouted when a player's last tile captures another, and so saves them.
        return msg("Still in!")
    if placing.run < 2:
        return ""
    if placing == (Deed.DOUBLED, 2):
        return msg("A double capture!")
    return plural("{count} capture!", "{count} captures!", placing.run)


def tell_turn(rolled: Terragon, moves: Sequence[Event], name: Text) -> Text:
    if captured := count_captures(rolled, moves):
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
    if captured := count_captures(rolled, moves):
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


def explain_better(rolled: Terragon, better: Sequence[Event], played: Sequence[Event]) -> Text:
    end, old_end = (reduce(Terragon.apply, moves, rolled) for moves in (better, played))
    if end.outcome and end.outcome.winner == rolled.mover:
        return msg("It wins the game.")
    if end.outcome and not end.outcome.winner:
        return msg("It ends the game in a draw.")
    if old_end.outcome and not end.outcome:
        return msg("It keeps you in the game.")
    more = count_captures(rolled, better) - count_captures(rolled, played)
    gain = plural("It captures {count} tile more.", "It captures {count} tiles more.", more)
    cost = plural(
        "It captures {count} tile fewer now.", "It captures {count} tiles fewer now.", -more
    )
    is_safer = _offers_a_capture(old_end) and not _offers_a_capture(end)
    return sentences(
        gain if more > 0 else cost if more else "",
        msg("It leaves the other player no quick capture.") if is_safer else "",
        msg("Over the whole game, it gives you a better chance to win.") if more <= 0 else "",
    )


def _offers_a_capture(state: Terragon) -> bool:
    """To the player who is about to roll, with their first tile."""
    is_next = state.expects is Expects.ROLL
    return is_next and any(state.captures(m.space) for m in state.apply(Roll((1,))).legal_moves())


def count_captures(state: Terragon, moves: Sequence[Event]) -> int:
    return _captures_in(state, tuple(moves))


@lru_cache(maxsize=4)  # a turn is told again in every frame
def _captures_in(state: Terragon, moves: tuple[Event, ...]) -> int:
    captured = 0
    for move in moves:
        captured += len(state.captures(move.space)) if isinstance(move, Place) else 0
        state = state.apply(move)
    return captured


def hand_warning(state: Terragon, player: Player, is_roll_seen: bool) -> Text:
    if state.outcome:
        if state.outcome.reason is Reason.NO_MOVE and player not in state.outcome.winners:
            return msg("No tile fits!") if is_roll_seen else ""
        return "" if state.hands[player - 1] else msg("No tiles left!")
    if len(state.hands[player - 1]) == 1:
        return msg("Last tile!")
    is_short = state.turn == player and is_roll_seen and state.captures_needed
    return msg("Too few tiles!") if is_short else ""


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
