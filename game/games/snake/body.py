"""The animal itself, laid over its squares: a head, and a spotted body that tapers to a tail."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.rules.grid import Grid, Square
from game.rules.snake import Snake
from game.sums.board_view import BoardView
from game.ui.canvas import Canvas
from game.ui.colours import INK, WHITE
from game.ui.geometry import Box, Point
from game.ui.motion import clamp, ease_both, phase, swell, towards

SKIN, SPOT, LINE, TONGUE, CHEEK = "#a5ef5a", "#2f9e44", "#14532a", "#ff4d6a", "#ff9d8a"
# As shares of a square: half of the body's width, and how far it winds at rest and on the move.
GIRTH, WINDING, WRIGGLE, HEAD = 0.25, 0.045, 0.07, 1.2
BABY = 0.72  # the size of a snake of one square
SAMPLES = 6  # points along the body, in each square
POSES = 20  # of a slither, since each is a new picture
CURL = ((4, -12), (-28, 24), (24, 27))  # where a snake of one square lies in it


class Slither(NamedTuple):
    """The snake on its way from the squares that it had, into its new ones."""

    before: frozenset[Square]
    progress: float

    @property
    def posed(self) -> "Slither":
        return self._replace(progress=round(self.progress * POSES) / POSES)


def spine(
    grid: Grid, squares: frozenset[Square], claimed: Sequence[Square] = ()
) -> list[list[Square]]:
    """The body from the head to the tail, and then each branch from where it leaves the rest.

    Unless the order in which they were `claimed` places the head, it is at an end off the edges.
    """

    def beside(square: Square) -> frozenset[Square]:
        return grid.neighbours[square] & squares

    def follow(way: list[Square]) -> None:
        ways[way[-1]] = way
        for near in sorted(beside(way[-1]), key=lambda s: (len(beside(s)), s)):
            if near not in ways:
                follow([*way, near])

    ways: dict[Square, list[Square]] = {}
    if squares.issubset(claimed):
        follow([_head_after(grid, [square for square in claimed if square in squares])])
    else:
        follow([max(squares, key=lambda s: (-len(beside(s)), not grid.edges([s]), s))])
    limbs, covered = [], set[Square]()
    for way in sorted(ways.values(), key=len, reverse=True):
        if way[-1] not in covered:
            limbs.append(way[max(0, len(covered.intersection(way)) - 1) :])
            covered.update(way)
    return limbs


def _head_after(grid: Grid, claimed: Sequence[Square]) -> Square:
    """It moves on only into squares that join at the head, so the snake never swaps ends."""
    head, body = claimed[0], frozenset(claimed[:1])
    for count, square in enumerate(claimed, start=1):
        grown = next(group for group in grid.groups(claimed[:count]) if head in group)
        ahead = set(grown - body) if square in grid.neighbours[head] else set()
        while onward := ahead & grid.neighbours[head]:
            head = square if square in onward else min(onward)
            ahead.remove(head)
        body = grown
    return head


def draw_snake(
    canvas: Canvas,
    view: BoardView,
    state: Snake,
    claimed: Sequence[Square],
    slither: Slither | None = None,
) -> None:
    if not state.snake:
        return
    limbs, size = spine(state.options.grid, state.snake, claimed), view.cells[0].width
    old, progress = slither or (state.snake, 1.0)
    lines = [_line_of(view, limb, old, progress) for limb in limbs]
    girth = 1 if len(state.snake) > 1 else BABY
    across, down = zip(*(point for line in lines for point in line), strict=True)
    bounds = Box(min(across), min(down)).union(Box(max(across), max(down)))
    canvas.drawing(_body(lines, size * girth), bounds.inflate(0.7 * size, 0.7 * size))
    (x, y), (neck_x, neck_y) = lines[0][0], lines[0][min(SAMPLES, len(lines[0]) - 1)]
    lean = round((x - neck_x) / size) if abs(x - neck_x) > abs(y - neck_y) else 0
    is_sad = bool(state.outcome and not state.outcome.winners)
    gulp = 1 + round(4 * swell(phase(progress, 0.5, 1))) / 20
    art = head_art(lean, is_sad, is_glad=progress < 1 or bool(state.outcome))
    canvas.sprite(art, (x, y - 0.04 * size), HEAD * size * girth, zoom=gulp)


def _line_of(
    view: BoardView, limb: Sequence[Square], old: frozenset[Square], progress: float
) -> list[Point]:
    """The middle of a limb, which winds. An end in new squares has come only so far into them."""
    size, points = view.cells[0].width, _course(view, tuple(limb))
    reach = size * (WINDING + WRIGGLE * swell(progress)) * (len(limb) > 1)
    wound = [
        _beside(
            points, n, reach * clamp(n / SAMPLES) * math.sin(n * 0.62 - 2 * math.tau * progress)
        )
        for n in range(len(points))
    ]
    had = [n for n, square in enumerate(limb) if square in old] or [0]
    to_come = SAMPLES * (1 - ease_both(phase(progress, 0, 0.7)))
    start, cut = round(had[0] * to_come), round((len(limb) - 1 - had[-1]) * to_come)
    return wound[start : len(wound) - cut]


@lru_cache(maxsize=8)
def _course(view: BoardView, limb: tuple[Square, ...]) -> Sequence[Point]:
    """Through the middles of a limb's squares, with soft corners, and a little past the last."""
    centres = [view.cells[square].center for square in limb]
    if len(limb) == 1:
        centres = [view.spot(view.cells[limb[0]], *place) for place in CURL]
    points = [towards(a, b, n / SAMPLES) for a, b in pairwise(centres) for n in range(SAMPLES)]
    points += [towards(centres[-2], centres[-1], share) for share in (1, 1.15, 1.3)]
    for _ in range(4):
        threes = zip(points, points[1:], points[2:], strict=False)
        inner = (towards(middle, towards(a, b, 0.5), 0.6) for a, middle, b in threes)
        points = [points[0], *inner, points[-1]]
    return points


def _beside(points: Sequence[Point], at: int, distance: float) -> Point:
    (x0, y0), (x1, y1) = points[max(0, at - 1)], points[min(len(points) - 1, at + 1)]
    share = distance / math.hypot(x1 - x0, y1 - y0)
    return points[at][0] - (y1 - y0) * share, points[at][1] + (x1 - x0) * share


def _body(lines: Sequence[Sequence[Point]], size: float) -> str:
    """The dark edges of all the limbs lie under all their skins, so that they are one animal."""
    skins = "".join(
        f'<path d="{_skin(line, size)}"/>'
        f'<circle cx="{line[0][0]:.1f}" cy="{line[0][1]:.1f}" r="{_girth(line, 0, size):.1f}"/>'
        for line in lines
    )
    edge = f'fill="{LINE}" stroke="{LINE}" stroke-width="{size * 0.08:.1f}" stroke-linejoin="round"'
    spots = "".join(spot for line in lines for spot in _spots(line, size))
    return (
        f'<g {edge} transform="translate(0 {size * 0.02:.1f})">{skins}</g>'
        f'<g fill="{SKIN}">{skins}</g><path d="{spots}" fill="{SPOT}"/>'
    )


def _girth(line: Sequence[Point], at: int, size: float) -> float:
    left = clamp((len(line) - 0.7 - at) / (1.5 * SAMPLES))
    return size * GIRTH * math.sin(left * math.pi / 2)


def _skin(line: Sequence[Point], size: float) -> str:
    one, other = (
        [_beside(line, at, way * _girth(line, at, size)) for at in range(len(line))]
        for way in (1, -1)
    )
    outline = [*one, *reversed(other)]
    bends = (f"Q{_pair(a)} {_pair(towards(a, b, 0.5))}" for a, b in pairwise(outline))
    return f"M{_pair(outline[0])}{''.join(bends)}z"


def _spots(line: Sequence[Point], size: float) -> Iterator[str]:
    """Counted from the tail, so that they stay put while the head moves on."""
    for at in range(len(line) - 5, 1, -3):
        half = 0.6 * _girth(line, at, size)
        corners = line[at - 1], _beside(line, at, half), line[at + 1], _beside(line, at, -half)
        yield f"M{'L'.join(map(_pair, corners))}z"


def _pair(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"


@cache
def head_art(lean: int = 0, is_sad: bool = False, is_glad: bool = False) -> str:
    """The face stays upright, and leans to the left or the right if the snake is going there."""
    shift, line = 7 * lean, 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    sockets = "".join(f'<circle cx="{shift + x}" cy="-32" r="26"/>' for x in (-27, 27))
    skull = f'<ellipse cy="6" rx="66" ry="52"/>{sockets}'
    eyes = "".join(
        f'<circle cx="{x}" cy="-31" r="19" fill="{WHITE}"/>'
        f'<circle cx="{x + shift * 0.7}" cy="{-24 if is_sad else -29}" r="11" fill="{INK}"/>'
        f'<circle cx="{x + shift * 0.7 + 4}" cy="{-28 if is_sad else -33}" r="4" fill="{WHITE}"/>'
        f'<ellipse cx="{shift + 1.7 * (x - shift)}" cy="10" rx="11" ry="7" fill="{CHEEK}"/>'
        for x in (shift - 27, shift + 27)
    )
    if is_sad:
        mouth = f'<path d="M-20 34q20-20 40 0" stroke="{INK}" stroke-width="7" {line}/>'
    elif is_glad:
        mouth = (
            f'<path d="M-28 12h56a28 32 0 0 1-56 0z" fill="{INK}"/>'
            f'<ellipse cy="35" rx="14" ry="8" fill="{TONGUE}"/>'
        )
    else:
        mouth = (
            f'<path d="M0 30v30l-10 13m10-13l10 13" stroke="{TONGUE}" stroke-width="9" {line}/>'
            f'<path d="M-28 15q28 28 56 0" stroke="{INK}" stroke-width="7" {line}/>'
        )
    return (
        f'<g fill="{LINE}" stroke="{LINE}" stroke-width="12" transform="translate(0 2)">{skull}</g>'
        f'<g fill="{SKIN}">{skull}</g>{eyes}<g transform="translate({shift} 0)">{mouth}</g>'
    )
