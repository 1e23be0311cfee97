"""The one source of dice, for people and computers alike."""

from random import Random, SystemRandom

from game.rules.core import FACES, Dice

SEED_LIMIT = 2**53  # every JSON reader holds a whole number below this exactly


def new_seed() -> int:
    return SystemRandom().randrange(SEED_LIMIT)


def throw(seed: int, purpose: str, number: int, count: int) -> Dice:
    """The numbered throw of a game. Saved games rely on this never changing."""
    stream = Random(f"{seed} {purpose} {number}")
    # Python promises the same sequence in every version for random() alone.
    return tuple(FACES[int(stream.random() * len(FACES))] for _ in range(count))
