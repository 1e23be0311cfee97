"""Common sense, which judges a move by how the board looks right after it."""

import math
from random import Random

from game.games.territory.computer.quick_rules import (
    QuickRules,
    allowed_moves,
    event_of,
    position_of,
)
from game.rules.core import Event
from game.rules.grid import Square
from game.rules.sums import FEWEST_DICE
from game.rules.territory import Pass, Territory
from game.sums.computer.masks import mask_of
from game.sums.computer.odds import PASS, Move

# By dice: a square that this share of the rolls makes is likely. As published, that is 1 to 12.
LIKELY = {3: 0.15, 4: 0.4, 5: 0.6}
BLOCK_WORTH = 1  # points for a square that another player could have grown into
ROOM_WORTH = 2  # points for each likely square that a claim brings within reach
BRIDGE_WORTH = 0.5  # points for a stray that one more likely square would join up
USUAL_POINTS = 10  # other scores are scaled, so that a usual square is worth this as if published
SPOTS_THREE_DICE = 0.3  # how often Easy notices a square that needs three dice
SPOTS_ANY = 0.6  # or any square, where all its sums have as many dice


def appeal(state: Territory, rules: QuickRules, move: Move) -> float:
    """What common sense makes of a move, in points. A plain pass is 0."""
    if move == PASS:
        return math.inf if state.pass_ends_game and state.ahead == state.mover else 0
    mine, *_, phase = position_of(state)
    odds, spread = rules.odds[phase], rules.grid.spread
    edge = spread(mask_of(state.scores[state.mover - 1].territory))
    likely = mask_of(
        near
        for near in state.options.neighbours[move]
        if near in state.free and odds.to_make[near] >= LIKELY[odds.dice_count]
    )
    gain: float = rules.holding(mine | (1 << move))[0] - rules.holding(mine)[0]
    if not rules.is_classic:
        gain *= USUAL_POINTS / rules.usual_worth
    if gain > 0:
        rivals = (score for seat, score in enumerate(state.scores, 1) if seat != state.mover)
        blocks = any((spread(mask_of(score.territory)) >> move) & 1 for score in rivals)
        return gain + ROOM_WORTH * (likely & ~edge).bit_count() + BLOCK_WORTH * blocks
    # Waiting is better than a stray, except for a player who needs to catch up.
    if state.mover not in state.leaders and likely & edge:
        return BRIDGE_WORTH
    return gain - 1


def appealing_move(state: Territory, rules: QuickRules, rng: Random) -> Event:
    moves = allowed_moves(state)
    return event_of(state, max(moves, key=lambda move: (appeal(state, rules, move), rng.random())))


def easy_move(state: Territory, rng: Random) -> Event:
    """The biggest gain that it notices."""
    if not (noticed := _noticed_gains(state, rng)):
        return Pass()
    return state.options.claim(max(noticed, key=lambda square: (state.gain(square), rng.random())))


def first_seen_move(state: Territory, rng: Random) -> Event:
    """Any gain that it notices."""
    noticed = _noticed_gains(state, rng)
    return state.options.claim(rng.choice(noticed)) if noticed else Pass()


def _noticed_gains(state: Territory, rng: Random) -> list[Square]:
    """Unless it leads, a player who has noticed nothing looks again."""
    gains = [square for square in state.claimable if state.gain(square) > 0]
    noticed = [square for square in gains if _notices(state, square, rng)]
    return noticed if noticed or state.ahead == state.mover else gains


def _notices(state: Territory, square: Square, rng: Random) -> bool:
    kind = state.sum_kind
    if kind.fewest_dice == kind.most_dice:
        return rng.random() < SPOTS_ANY
    return len(state.simplest_for(square).faces) == FEWEST_DICE or rng.random() < SPOTS_THREE_DICE
