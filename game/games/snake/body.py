"""The animal itself, laid over its squares: a head, a spotted body and a tail."""

from collections.abc import Mapping
from functools import cache
from math import atan2, degrees

from game.rules.grid import Grid, Square
from game.rules.snake import Ending, Snake
from game.sums.board_view import BoardView, Marks
from game.ui.canvas import Canvas
from game.ui.colours import INK, WHITE, edge_of
from game.ui.geometry import Box, Point, around
from game.ui.motion import between, ease_out, swell

SKIN, SPOT, TONGUE = "#8ce85f", "#3fae45", "#ff5d73"
GIRTH, DEPTH = 0.6, 0.06  # as shares of a square
_SPOT = f'<path d="M0-70L70 0L0 70L-70 0z" fill="{SPOT}" stroke="{SPOT}" stroke-width="40" \
stroke-linejoin="round"/>'


def spine(
    grid: Grid, squares: frozenset[Square], has_crossed: bool = False
) -> dict[Square, Square]:
    """Each square and the one before it, from the head, which is before itself.

    The head is at an end that is off the edges, where the snake will grow, until it has crossed.
    """

    def beside(square: Square) -> frozenset[Square]:
        return grid.neighbours[square] & squares

    def follow(square: Square, previous: Square) -> None:
        before[square] = previous
        for near in sorted(beside(square), key=lambda s: (len(beside(s)), s)):
            if near not in before:
                follow(near, square)

    before: dict[Square, Square] = {}
    head = max(squares, key=lambda s: (-len(beside(s)), bool(grid.edges([s])) == has_crossed, s))
    follow(head, head)
    return before


def draw_snake(canvas: Canvas, view: BoardView, state: Snake, marks: Marks) -> None:
    if not state.snake:
        return
    has_crossed = bool(state.outcome and state.outcome.reason != Ending.BLOCKED)
    before, size = spine(state.options.grid, state.snake, has_crossed), view.cells[0].width
    head, *body = before
    centres = {square: view.cells[square].move(0, -DEPTH * size / 2).center for square in before}
    tail = max(body, key=lambda square: _distance(before, square), default=None)
    mirroring = _heading(centres[body[0]], centres[head]) if body else 90
    is_new = marks.last == head
    if is_new and body:
        centres[head] = _along(centres[body[0]], centres[head], ease_out(marks.arriving))

    def at(square: Square) -> Box:
        return around(centres[square], GIRTH * size)

    for colour, drop in ((edge_of(SKIN), DEPTH * size), (SKIN, 0.0)):
        for square in body:
            joint = at(before[square]).union(at(square)).move(0, drop)
            if square == tail:
                art = _tail(_heading(centres[before[square]], centres[square]), colour)
                canvas.sprite(art, joint.center, 2 * size)
            else:
                canvas.rounded(joint, colour, GIRTH * size / 2)
    for square in body:
        between_them = _along(centres[before[square]], centres[square], 0.5)
        canvas.sprite(_SPOT, between_them, 0.2 * size)
        if square != tail:
            canvas.sprite(_SPOT, centres[square], 0.34 * size)
    is_sad = bool(state.outcome and not state.outcome.winners)
    gulp = 1 + 0.25 * swell(marks.arriving) * is_new
    canvas.sprite(head_art(mirroring, is_sad), centres[head], 1.25 * size, zoom=gulp)


@cache
def head_art(mirroring: int = 90, is_sad: bool = False) -> str:
    """The face stays upright, and leans the way that the snake is going."""
    lean = {0: 7, 180: -7}.get(mirroring, 0)
    eyes = "".join(
        f'<circle cx="{x}" cy="-30" r="25" fill="{SKIN}"/>'
        f'<circle cx="{x}" cy="-29" r="19" fill="{WHITE}"/>'
        f'<circle cx="{x + lean * 0.7}" cy="{-23 if is_sad else -28}" r="10" fill="{INK}"/>'
        for x in (lean - 26, lean + 26)
    )
    line = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
    tongue = (
        f'<path d="M{lean} 30v26l-10 13m10-13l10 13" stroke="{TONGUE}" stroke-width="9" {line}/>'
    )
    mouth = f"M{lean - 22} 32q22-22 44 0" if is_sad else f"M{lean - 32} 12q32 32 64 0"
    return (
        f'<ellipse cy="12" rx="68" ry="54" fill="{edge_of(SKIN)}"/>'
        f'<ellipse cy="3" rx="68" ry="54" fill="{SKIN}"/>{eyes}{"" if is_sad else tongue}'
        f'<path d="{mouth}" stroke="{INK}" stroke-width="7" {line}/>'
    )


@cache
def _tail(heading: int, colour: str) -> str:
    """It is two squares wide, and runs from the middle of one to the far side of the next."""
    outline = "M-55-30C0-30 20-8 55-8Q78-8 92-24Q92 20 50 22C10 24 0 30-55 30a30 30 0 0 1 0-60z"
    return f'<path d="{outline}" fill="{colour}" transform="rotate({heading})"/>'


def _distance(before: Mapping[Square, Square], square: Square) -> int:
    return 0 if before[square] == square else 1 + _distance(before, before[square])


def _heading(start: Point, end: Point) -> int:
    """In degrees, clockwise from the right."""
    return round(degrees(atan2(end[1] - start[1], end[0] - start[0]))) % 360


def _along(start: Point, end: Point, share: float) -> Point:
    return between(start[0], end[0], share), between(start[1], end[1], share)
