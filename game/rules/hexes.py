"""Six-sided spaces in axial coordinates, and where they lie on a plane."""

import math
import re
from collections.abc import Collection
from functools import lru_cache
from typing import TypeAlias

from game.language.messages import msg
from game.rules.core import UnreadableError, quoted

Space: TypeAlias = tuple[int, int]

DIRECTIONS: tuple[Space, ...] = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))
MIDDLE: Space = (0, 0)
COORDINATE_LIMIT = 1000  # for the opening tiles
ROOT_3 = math.sqrt(3)


@lru_cache(4096)
def neighbours(space: Space) -> tuple[Space, ...]:
    q, r = space
    return tuple((q + dq, r + dr) for dq, dr in DIRECTIONS)


def border(spaces: Collection[Space]) -> list[Space]:
    """The spaces that touch these and are not among them, in a fixed order."""
    return sorted({near for space in spaces for near in neighbours(space) if near not in spaces})


def steps_out(space: Space) -> int:
    """How many steps lead to it from the middle."""
    q, r = space
    return max(abs(q), abs(r), abs(q + r))


def space_name(space: Space) -> str:
    return f"{space[0]},{space[1]}"


def reach(space: tuple[float, float]) -> float:
    """How far the larger coordinate is from zero."""
    return max(map(abs, space))


def parse_space(name: str, drift: int = 0) -> Space:
    """`drift` is how far beyond the limit a game may have wandered."""
    found = re.fullmatch(r"([+-]?[0-9]+),([+-]?[0-9]+)", name.replace("\N{MINUS SIGN}", "-"))
    if not found:
        raise UnreadableError(
            msg("A space is two whole numbers, such as 1,-1, not {name}.", name=quoted(name))
        )
    # As floats, because int() of thousands of digits is slow, and then an error of its own.
    q, r = map(float, found.groups())
    if reach((q, r)) > COORDINATE_LIMIT + drift:
        complaint = (
            msg("A game starts within {limit:,} of zero, so it cannot reach {name}.")
            if drift
            else msg("Coordinates must lie within {limit:,} of zero, and {name} does not.")
        )
        raise UnreadableError(complaint.filled(limit=COORDINATE_LIMIT, name=quoted(name)))
    return int(q), int(r)


def centre(space: Space) -> tuple[float, float]:
    """The middle of a point-up hexagon whose corners are one unit from it."""
    q, r = space
    return ROOT_3 * (q + r / 2), 1.5 * r


def space_at(x: float, y: float) -> Space:
    """The space whose hexagon holds a point: the one with the nearest centre."""
    r = math.floor(y / 1.5)
    q = math.floor(x / ROOT_3 - y / 3)
    around = [(q, r), (q + 1, r), (q, r + 1), (q + 1, r + 1)]
    return min(around, key=lambda space: math.dist(centre(space), (x, y)))
