"""The keys that a simple player presses next, by their names in xdotool."""

from collections.abc import Iterator
from itertools import combinations
from random import sample

from game.games.territory.prospects import is_pass_risky
from game.rules.claiming import ClaimingState
from game.rules.core import Expects, State
from game.rules.snake import Snake
from game.rules.sums import MOST_DICE
from game.rules.terragon import Place, Terragon
from game.rules.territory import Territory

UNUSED_KEY = "k"  # but any key ends an animation or a pause


def keys_for(state: State) -> list[str]:
    """Each list may be pressed again if the game did not answer it."""
    if state.expects is Expects.ROLL:
        return ["space"]
    if isinstance(state, Territory):
        return _territory_keys(state)
    if isinstance(state, Snake):
        return _snake_keys(state)
    assert isinstance(state, Terragon)
    return _terragon_keys(state)


def duel_guesses() -> Iterator[tuple[str, str]]:
    """Each pair of the left side's dice. The order changes, or one might always meet the frost."""
    pairs = list(combinations("asdf", 2))
    while True:
        yield from sample(pairs, len(pairs))


def _territory_keys(state: Territory) -> list[str]:
    best = max(state.claimable, key=state.gain, default=None)
    if best is None or state.gain(best) < 0:  # a claim that costs points would be questioned
        return ["p", "Tab", "Return"] if is_pass_risky(state) else ["p"]
    return _claim_keys(state, best)


def _snake_keys(state: Snake) -> list[str]:
    """Claim the first square if it grows the snake, or else block the first that does no harm."""
    options, first = state.options, min(state.claimable, default=None)
    if first is None or state.is_apart(first) or state.loss_from(options.claim(first)):
        is_forced = all(map(state.loss_from, state.legal_moves()))
        is_asked = not is_forced and all(state.loss_from(options.block(s)) for s in state.free)
        return ["BackSpace", "b", "Return", *(["Tab", "Return"] if is_asked else [])]
    return _claim_keys(state, first)


def _claim_keys(state: ClaimingState, square: int) -> list[str]:
    first, *rest = state.simplest_for(square).terms
    keys = [*["BackSpace"] * MOST_DICE, str(first)]
    for term in rest:
        keys += ["KP_Add" if term > 0 else "KP_Subtract", str(abs(term))]
    return [*keys, "Return"]


def _terragon_keys(state: Terragon) -> list[str]:
    """A digit picks a colour, and Enter puts it on the first space that takes it."""
    if state.expects is Expects.START:
        return [UNUSED_KEY]  # the game lays the clear tiles itself
    colour = next(move.colour for move in state.legal_moves() if isinstance(move, Place))
    return [str(list(dict.fromkeys(state.hand)).index(colour) + 1), "Return"]
