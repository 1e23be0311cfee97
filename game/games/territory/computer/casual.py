"""Easy and Normal, who judge a move by how the board looks right after it."""

import math
from random import Random

from game.games.territory.computer.bits import Mask, mask_of, spread
from game.rules.core import Event, Player, other
from game.rules.grid import NEIGHBOURS, Square
from game.rules.sums import FEWEST_DICE, simplest_sum
from game.rules.territory import Claim, Pass, Territory

LIKELY_NUMBER = 12  # the highest that two dice can make
BLOCK_WORTH = 1  # points for a square that the other player could have grown into
ROOM_WORTH = 2  # points for each likely square that a claim brings within reach
BRIDGE_WORTH = 0.5  # points for a stray that one more likely square would join up
SPOTS_THREE_DICE = 0.3  # how often Easy notices a square that needs three dice


def appeal(state: Territory, move: Event) -> float:
    """What common sense makes of a move, in points. A plain pass is 0."""
    if not isinstance(move, Claim):
        return math.inf if state.pass_ends_game and state.ahead == state.mover else 0
    gain = state.gain(move.square)
    if gain > 0:
        room = _likely_beside(state, move.square) & ~_edge(state, state.mover)
        blocks = _edge(state, other(state.mover)) >> move.square & 1
        return gain + ROOM_WORTH * room.bit_count() + BLOCK_WORTH * blocks
    # Waiting is better than a stray, except for a player who needs to catch up.
    if state.ahead == other(state.mover) and _is_bridged(state, move.square):
        return BRIDGE_WORTH
    return gain - 1


def normal_move(state: Territory, rng: Random) -> Event:
    return max(state.legal_moves(), key=lambda move: (appeal(state, move), rng.random()))


def easy_move(state: Territory, rng: Random) -> Event:
    """The biggest gain that it notices. Unless it leads, it looks again before it passes."""
    gains = [square for square in state.claimable if state.gain(square) > 0]
    noticed = [
        square for square in gains if _is_plain(state, square) or rng.random() < SPOTS_THREE_DICE
    ]
    if not noticed and state.ahead != state.mover:
        noticed = gains
    if not noticed:
        return Pass()
    return Claim(max(noticed, key=lambda square: (state.gain(square), rng.random())))


def _is_plain(state: Territory, square: Square) -> bool:
    return len(simplest_sum(state.dice, state.options.board[square]).terms) == FEWEST_DICE


def _is_bridged(state: Territory, square: Square) -> bool:
    return bool(_likely_beside(state, square) & _edge(state, state.mover))


def _edge(state: Territory, player: Player) -> Mask:
    return spread(mask_of(state.scores[player - 1].territory))


def _likely_beside(state: Territory, square: Square) -> Mask:
    return mask_of(
        near
        for near in NEIGHBOURS[square]
        if state.owner(near) is None and state.options.board[near] <= LIKELY_NUMBER
    )
