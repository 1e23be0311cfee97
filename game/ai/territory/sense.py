"""Easy and Normal, who judge a move by how the board looks right after it."""

import math
from random import Random

from game.ai.territory.bits import Mask, mask_of, spread
from game.rules.core import Event
from game.rules.grid import NEIGHBOURS, Square
from game.rules.sums import FEWEST_DICE, simplest_sum
from game.rules.territory import Claim, Pass, Territory

LIKELY_NUMBER = 12  # the highest that two dice can make
ROOM_WORTH = 1.0  # points for each likely square that a claim brings within reach
BRIDGE_WORTH = 1.0  # points for a stray that one more likely square would join up
SPOTS_THREE_DICE = 0.35  # how often Easy notices a square that needs three dice


def appeal(state: Territory, move: Event) -> float:
    """What common sense makes of a move, in points. A plain pass is 0."""
    if not isinstance(move, Claim):
        return math.inf if state.pass_ends_game and state.ahead == state.mover else 0
    gain = state.gain(move.square)
    if gain > 0:
        return gain + ROOM_WORTH * (_likely_beside(state, move.square) & ~_edge(state)).bit_count()
    # Waiting is better than a stray, unless it would let the other player end the game and win.
    return BRIDGE_WORTH if _is_bridged(state, move.square) and _is_behind(state) else gain - 1


def normal_move(state: Territory, rng: Random) -> Event:
    return max(state.legal_moves(), key=lambda move: (appeal(state, move), rng.random()))


def easy_move(state: Territory, rng: Random) -> Event:
    """Any gain that it notices, with no plan. It looks again before it gives up and passes."""
    gains = [square for square in state.claimable if state.gain(square) > 0]
    noticed = [
        square for square in gains if _is_plain(state, square) or rng.random() < SPOTS_THREE_DICE
    ]
    if noticed:
        return Claim(rng.choice(noticed))
    if gains and state.ahead != state.mover:
        return Claim(rng.choice(gains))
    return Pass()


def _is_plain(state: Territory, square: Square) -> bool:
    return len(simplest_sum(state.dice, state.options.board[square]).terms) == FEWEST_DICE


def _is_behind(state: Territory) -> bool:
    return state.ahead not in (state.mover, None)


def _is_bridged(state: Territory, square: Square) -> bool:
    return bool(_likely_beside(state, square) & _edge(state))


def _edge(state: Territory) -> Mask:
    return spread(mask_of(state.scores[state.mover - 1].territory))


def _likely_beside(state: Territory, square: Square) -> Mask:
    return mask_of(
        near
        for near in NEIGHBOURS[square]
        if state.owner(near) is None and state.options.board[near] <= LIKELY_NUMBER
    )
