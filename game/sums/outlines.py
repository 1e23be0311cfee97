"""The outline of squares that merge into one shape, with every corner rounded."""

from collections.abc import Collection, Iterator, Sequence
from typing import TypeAlias

from game.ui.geometry import Point

Place: TypeAlias = tuple[int, int]  # a column and a row; of a corner, the square below and right
INNER_CORNER = 0.6  # the radius of a corner that turns outwards, as a share of the others'


def outline_of(
    places: Collection[Place], origin: Point, pitch: float, inset: float, radius: float
) -> str:
    """An SVG path, `inset` inside the lines of a grid whose first corner is at `origin`."""
    return "".join(_rounded(loop, origin, pitch, inset, radius) for loop in corner_loops(places))


def corner_loops(places: Collection[Place]) -> Iterator[list[Place]]:
    """The corners of each shore, with the land on the right. Touching corners stay apart."""
    sides = {
        ((x + across, y + down), (dx, dy))
        for x, y in places
        for across, down, dx, dy in ((0, 0, 1, 0), (1, 0, 0, 1), (1, 1, -1, 0), (0, 1, 0, -1))
        if (x + dy, y - dx) not in places
    }
    left = set(sides)
    while left:
        side, corners = min(left), []
        while side in left:
            left.remove(side)
            (x, y), (dx, dy) = side
            end = (x + dx, y + dy)
            side = next(s for way in ((-dy, dx), (dx, dy), (dy, -dx)) if (s := (end, way)) in sides)
            if side[1] != (dx, dy):
                corners.append(end)
        yield corners


def _rounded(
    loop: Sequence[Place], origin: Point, pitch: float, inset: float, radius: float
) -> str:
    steps = []
    for number, corner in enumerate(loop):
        (in_x, in_y) = _way(loop[number - 1], corner)
        (out_x, out_y) = _way(corner, loop[(number + 1) % len(loop)])
        turns_right = in_x * out_y > in_y * out_x
        r = radius if turns_right else radius * INNER_CORNER
        x = origin[0] + corner[0] * pitch - (in_y + out_y) * inset
        y = origin[1] + corner[1] * pitch + (in_x + out_x) * inset
        steps.append(
            f"{x - in_x * r:.1f} {y - in_y * r:.1f}"
            f"A{r:.1f} {r:.1f} 0 0 {turns_right:d} {x + out_x * r:.1f} {y + out_y * r:.1f}"
        )
    return f"M{'L'.join(steps)}z"


def _way(start: Place, end: Place) -> tuple[int, int]:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])
