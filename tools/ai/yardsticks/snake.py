"""Snake's yardstick."""

from collections.abc import Callable
from random import Random

from game.rules.claiming import Claim
from game.rules.core import Event, State


def random_claim(state: State, rng: Random) -> Event:
    """Any claim, or else any block."""
    moves = state.legal_moves()
    return rng.choice([move for move in moves if isinstance(move, Claim)] or moves)


YARDSTICKS: dict[str, Callable[[State, Random], Event]] = {"random": random_claim}
